package store

import (
	"time"

	"isodrop/arcade/text"
)

// Mark stands for all the changes made up to a moment. The zero Mark is always saved.
type Mark uint64

// Status says whether changes have reached the disk.
type Status uint8

// The statuses.
const (
	Pending Status = iota // not tried yet
	Saved                 // a power cut cannot lose them
	Failed                // held in memory and tried again, so this may still become Saved
)

type progress struct {
	made, tried, saved Mark
	err                error         // of the last pass
	passEnded          chan struct{} // closed and replaced after each pass
}

// changed wakes the writer. The caller holds the mutex.
func (s *Store) changed() {
	s.progress.made++
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) requestPass() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changed()
}

// Mark returns a mark for every change so far.
func (s *Store) Mark() Mark {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.progress.made
}

// Status says how far the changes up to a mark have got, in all files.
func (s *Store) Status(mark Mark) Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status(mark, s.progress.saved)
}

// StatusOf is [Store.Status] for one JSON file, whatever becomes of the others.
func (s *Store) StatusOf(file string, mark Mark) Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.documents {
		if d.fileName() == file {
			return s.status(mark, d.savedUpTo())
		}
	}
	return Failed
}

func (s *Store) status(mark, saved Mark) Status {
	switch {
	case mark <= saved:
		return Saved
	case mark <= s.progress.tried || s.readOnly:
		return Failed
	}
	return Pending
}

// flushPatience keeps a disk that hangs from keeping the game from quitting.
const flushPatience = 10 * time.Second

// Flush waits until every change so far has been tried, and returns what kept any from the disk.
func (s *Store) Flush() error {
	if s.readOnly {
		return nil
	}
	patience := time.NewTimer(flushPatience)
	defer patience.Stop()
	s.mu.Lock()
	if s.progress.err != nil {
		s.changed() // try again now
	}
	mark := s.progress.made
	s.mu.Unlock()
	for {
		s.mu.Lock()
		now := s.progress
		s.mu.Unlock()
		if now.tried >= mark {
			return now.err
		}
		select {
		case <-now.passEnded:
		case <-s.done:
			return errClosed
		case <-patience.C:
			return text.Errorf("the disk does not answer")
		}
	}
}
