//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestADataFolderThatIsAFileFailsEveryListing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	mustDo(t, os.WriteFile(file, nil, 0o600))
	for _, args := range []string{"scores", "scores --json", "players", "players --json", "books", "books --csv", "replay list", "replay verify best", "config show"} {
		for _, dir := range []string{file, filepath.Join(file, "below")} {
			r := command(dir, "", strings.Fields(args)...)
			if r.expect(t, exitFailed, dir, "not a directory"); r.stdout != "" {
				t.Errorf("%s prints %q", args, r.stdout)
			}
		}
	}
}

func TestWhatHasNoEndIsRefused(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "pipe.replay")
	mustDo(t, syscall.Mkfifo(pipe, 0o600))
	for _, path := range []string{pipe, "/dev/zero"} {
		command(dir, "", "replay", "verify", path).expect(t, exitFailed, "a pipe or a device")
	}
	command(dir, strings.Repeat("x", (maxSkippedMB+2)<<20), "place").expect(t, exitFailed, "the rest is not read")
}
