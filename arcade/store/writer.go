package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// writer is the state of the goroutine that uses the disk.
type writer struct {
	replace    func(path string, data []byte) (replaced bool, err error)
	retryAfter time.Duration
	tidied     bool
	reported   map[string]string // the standing problem of each file
}

func (s *Store) keepWriting() {
	defer close(s.done)
	var retry <-chan time.Time
	for {
		select {
		case <-s.stop:
			return
		case <-s.wake:
		case <-retry:
		}
		mark := s.Mark()
		err := s.writeAll()
		s.endPass(mark, err)
		if retry = nil; err != nil {
			retry = time.After(s.writer.retryAfter)
		}
	}
}

func (s *Store) endPass(mark Mark, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := &s.progress
	if p.tried, p.err = mark, err; err == nil {
		p.saved = mark
	}
	close(p.passEnded)
	p.passEnded = make(chan struct{})
}

// writeAll goes on past a failure, so that one bad file costs no other.
// Coins come first, and a replay comes before the score that points to it.
func (s *Store) writeAll() error {
	unlock, err := s.lock()
	if s.outcome(s.dir, err) != nil {
		return cannotSave(s.dir, err)
	}
	defer unlock()
	if !s.writer.tidied {
		s.writer.tidied = true
		for _, folder := range []string{"", s.replays.folder, s.shots.folder} {
			removeTemporaries(s.path(folder))
		}
	}
	// One moment for all, so that no score is written whose replay came too late for this pass.
	s.mu.Lock()
	saveBooks, saveScores := s.books.snapshot(s), s.scores.snapshot(s)
	saveSettings, saveConfig := s.settings.snapshot(s), s.config.snapshot(s)
	s.mu.Unlock()

	books := s.outcome(s.books.name, saveBooks())
	newReplays, err := s.replays.save(s)
	replays := s.outcome(s.replays.folder, err)
	scores := s.outcome(s.scores.name, saveScores())
	settings := s.outcome(s.settings.name, saveSettings())
	config := s.outcome(s.config.name, saveConfig())
	newShots, err := s.shots.save(s)
	shots := s.outcome(s.shots.folder, err)
	if newReplays {
		s.pruneReplays()
	}
	if newShots {
		s.shots.prune(s, func(string) bool { return false })
	}
	return cmp.Or(books, replays, scores, settings, config, shots)
}

// outcome words a failure, and reports it unless it is the same as last time.
func (s *Store) outcome(name string, err error) error {
	if err == nil {
		delete(s.writer.reported, name)
		return nil
	}
	err = cannotSave(name, err)
	if s.writer.reported[name] != err.Error() {
		s.writer.reported[name] = err.Error()
		s.report(err.Error())
	}
	return err
}

func cannotSave(name string, err error) error {
	return fmt.Errorf("cannot save to %s: %w", name, cause(err))
}

// cause leaves out the paths around an error of the system.
func cause(err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	return err
}

// lock keeps other copies of the game out of the folder. The system lets go of it if we are killed.
func (s *Store) lock() (unlock func(), err error) {
	if err := makeFolder(s.dir); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	lock := flock.New(s.path(".lock"), flock.SetPermissions(filePermissions))
	switch _, err := lock.TryLockContext(ctx, 2*time.Millisecond); {
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return func() {}, nil // on a network drive with no locks, saving unguarded is better than not saving
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errors.New("another copy of the game is holding it")
	case err != nil:
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}
