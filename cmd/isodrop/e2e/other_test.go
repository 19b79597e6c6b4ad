//go:build e2e && !linux

package e2e

import "testing"

func TestEndToEnd(t *testing.T) {
	t.Skip("the end-to-end tests need Xvfb and LD_PRELOAD, so they run only on Linux")
}
