//go:build unix

package fonts

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestAPipeOrAHugeFileIsNoFont(t *testing.T) {
	dir := t.TempDir()
	good, huge := filepath.Join(dir, "good.ttf"), filepath.Join(dir, "huge.ttf")
	err := errors.Join(syscall.Mkfifo(filepath.Join(dir, "pipe.ttf"), 0o600),
		os.WriteFile(good, nil, 0o600), os.WriteFile(huge, nil, 0o600), os.Truncate(huge, maxFontMB<<20+1))
	if found := filesIn([]string{dir}); err != nil || len(found) != 1 || found[0].path != good {
		t.Errorf("%d fonts, %v", len(found), err)
	}
}
