package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"isodrop/arcade/text"
	"isodrop/engine/plainfile"
)

// Check lists all that would keep the game from reading or writing a data folder, which need not exist yet.
// It leaves the folder as it was.
func Check(dir string) []Fault {
	s := OpenReadOnly(dir)
	faults := s.Faults()
	note := func(name string, message text.Message, err error) {
		if err != nil {
			faults = append(faults, Fault{name, text.Errorf(message, s.path(name), cause(err)), true})
		}
	}
	err := tryFolder(dir)
	note(".", "cannot write in %s: %s", err)
	if err == nil {
		for _, folder := range []string{s.replays.folder, s.shots.folder, clipFolder} {
			note(folder, "cannot write in %s: %s", tryFolder(s.path(folder)))
		}
		for _, name := range []string{lockName, logName} {
			note(name, "cannot write to %s: %s", tryFile(s.path(name)))
		}
	}
	for _, file := range s.Replays() {
		note(filepath.Join(replayFolder, file.Name), "cannot read %s: %s", cmp.Or(errors.Unwrap(file.Err), file.Err))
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
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return plainfile.ErrNotPlain
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return f.Close()
}
