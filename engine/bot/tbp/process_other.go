//go:build !unix

package tbp

import "os/exec"

func isolate(cmd *exec.Cmd) (kill func()) {
	return func() { _ = cmd.Process.Kill() }
}
