package store

import (
	"errors"
	"io/fs"
	"syscall"

	"isodrop/arcade/text"
)

const maxProblems = 32

var errClosed = text.Errorf("the game has stopped saving")

// Problems delivers each thing that goes wrong, once, for a toast and the log.
// Receive from it without waiting; it is never closed.
func (s *Store) Problems() <-chan error { return s.problems }

func (s *Store) report(problem error) {
	select {
	case s.problems <- problem:
	default:
	}
}

// reportSave says what became of the saving of a file, and reports a failure unless it is the same as last time.
func (s *Store) reportSave(name string, err error) error {
	if err == nil {
		delete(s.writer.reported, name)
		return nil
	}
	err = cannotSave(name, err)
	if s.writer.reported[name] != err.Error() {
		s.writer.reported[name] = err.Error()
		s.report(err)
	}
	return err
}

func cannotSave(name string, err error) error {
	return text.Errorf("cannot save to %s: %s", name, cause(err))
}

func cannotRead(path string, err error) error {
	return text.Errorf("cannot read %s: %s", path, cause(err))
}

// cause leaves out the paths around an error of the system.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		return file.Err
	}
	return err
}
