package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Check lists all that would keep the game from reading or writing a data folder, which need not exist yet.
// It leaves the folder as it was.
func Check(dir string) []Fault {
	s := OpenReadOnly(dir)
	faults := s.Faults()
	note := func(name, format string, err error) {
		if err != nil {
			faults = append(faults, Fault{File: name, Problem: fmt.Sprintf(format, s.path(name), cause(err)), Lost: true})
		}
	}
	err := tryFolder(dir)
	if note(".", "cannot write in %s: %v", err); err == nil {
		for _, folder := range []string{s.replays.folder, s.shots.folder, clipFolder} {
			note(folder, "cannot write in %s: %v", tryFolder(s.path(folder)))
		}
		for _, name := range []string{lockName, logName} {
			note(name, "cannot write to %s: %v", tryFile(s.path(name)))
		}
	}
	for _, file := range s.Replays() {
		note(filepath.Join(replayFolder, file.Name), "cannot read %s: %v", cmp.Or(errors.Unwrap(file.Err), file.Err))
	}
	return faults
}

// tryFolder lists and writes in the folder or, if that is yet to be made, writes in the nearest one above it.
func tryFolder(folder string) error {
	existing := folder
	for existing != filepath.Dir(existing) {
		if _, err := os.Lstat(existing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		existing = filepath.Dir(existing)
	}
	probe, err := os.CreateTemp(existing, ".isodrop-check-")
	if err != nil {
		return err
	}
	_, err = probe.WriteString("a full disk still takes an empty file")
	if err = cmp.Or(err, probe.Close(), os.Remove(probe.Name())); err == nil && existing == folder {
		_, err = os.ReadDir(folder)
	}
	return err
}

func tryFile(path string) error {
	if _, err := regularSize(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return errors.New("it is not a plain file")
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}
