//go:build unix

package plainfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestOnlyAPlainFileWithinTheLimitIsRead(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	err := errors.Join(os.WriteFile(in("full"), make([]byte, MB), 0o600), os.WriteFile(in("over"), make([]byte, MB+1), 0o600),
		syscall.Mkfifo(in("pipe"), 0o600), os.Symlink(in("full"), in("link")), os.Symlink(os.DevNull, in("device")))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]error{
		"full": nil, "link": nil, "over": TooLargeError{1}, "pipe": ErrNotPlain, "device": ErrNotPlain, ".": syscall.EISDIR, "none": fs.ErrNotExist,
	} {
		data, err := Read(in(name), 1)
		if !errors.Is(err, want) || (len(data) == MB) != (want == nil) || err != nil && !strings.Contains(err.Error(), in(name)) {
			t.Errorf("%s: %d bytes and %v, want %v", name, len(data), err, want)
		}
	}
}
