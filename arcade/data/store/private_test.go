//go:build unix

package store

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func wantPrivate(t *testing.T, path string, private bool) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if (info.Mode().Perm()&0o077 == 0) != private {
		t.Errorf("%s has the mode %v", path, info.Mode())
	}
}

func TestAllThatIsWrittenIsPrivate(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	s := Open(filepath.Join(t.TempDir(), "data"))
	touchAll(s)
	s.SaveReplay(someReplay())
	s.SaveScreenshot(image.NewGray(image.Rect(0, 0, 1, 1)))
	fmt.Fprintln(s.Log(), "a line")
	_, err := s.SaveClip([]byte("GIF"))
	must(t, errors.Join(err, s.Flush(), os.Chmod(s.path("settings.json"), 0o644)))
	writeFile(t, "pin: 1234", s.path("settings.json"))
	must(t, s.Close())
	wantPrivate(t, s.path("settings.json"+damagedInfix+"1"), true)
	must(t, filepath.WalkDir(s.Dir(), func(path string, _ fs.DirEntry, err error) error {
		wantPrivate(t, path, true)
		return err
	}))
}

func TestWhatTheLastReleaseLeftBecomesPrivate(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	files := filesIn(t, savedFolder(t))
	for _, name := range []string{"last-good-config.json.damaged-1", "settings.json.bak.damaged-2", logName, "isodrop-2026-12-25T06-00-00.000.log", "notes.txt"} {
		files[name] = "pin: 1234"
	}
	dir := folderOf(t, files)
	must(t, os.Symlink(filepath.Join(dir, "notes.txt"), filepath.Join(dir, "books.json.damaged-1")))
	must(t, Open(dir).Close())
	for name := range files {
		wantPrivate(t, filepath.Join(dir, name), name != "notes.txt")
	}
}

func TestPipesInPlaceOfFilesHoldUpNothing(t *testing.T) {
	dir := savedFolder(t)
	for _, name := range []string{BooksFile, ScoresFile + copySuffix, ScoresFile + ".damaged-1", logName, runningPrefix + "abc", "replays/pipe.replay"} {
		must(t, errors.Join(os.RemoveAll(filepath.Join(dir, name)), syscall.Mkfifo(filepath.Join(dir, name), 0o600)))
	}
	if faults := Check(dir); len(faults) != 4 {
		t.Errorf("the faults are %+v", faults)
	}
	s := Open(dir)
	fmt.Fprintln(s.Log(), "a line")
	must(t, s.Close())
	wantTouched(t, OpenReadOnly(dir))
}

func TestTheLockIsOpenedForWritingAsNFSNeeds(t *testing.T) {
	// A pipe shows how it is open: it has no end for as long as someone has it open for writing.
	path := filepath.Join(t.TempDir(), lockName)
	must(t, syscall.Mkfifo(path, 0o600))
	pipe, err := syscall.Open(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer func() { must(t, syscall.Close(pipe)) }()
	lock := newLock(path)
	writer, err := os.OpenFile(path, os.O_WRONLY, 0) // or a lock that only reads would wait for one
	must(t, err)
	locked, err := lock.TryLock()
	must(t, writer.Close())
	if !locked {
		t.Skip("this system cannot lock a pipe:", err)
	}
	defer func() { must(t, lock.Unlock()) }()
	if _, err := syscall.Read(pipe, make([]byte, 1)); !errors.Is(err, syscall.EAGAIN) {
		t.Error("nobody has the lock's file open for writing:", err)
	}
}
