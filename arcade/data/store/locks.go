package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"isodrop/arcade/text"
)

const (
	lockName      = ".lock"
	runningPrefix = ".running-"
)

// lockFlags open a lock's file for writing, without which NFS gives no exclusive lock.
const lockFlags = os.O_CREATE | os.O_RDWR

func newLock(path string) *flock.Flock {
	return flock.New(path, flock.SetFlag(lockFlags), flock.SetPermissions(filePermissions))
}

// lock keeps other copies of the game out of the folder. The system lets go of it if we are killed.
func (s *Store) lock() (unlock func(), err error) {
	if err := makeFolder(s.dir); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	lock := newLock(s.path(lockName))
	switch _, err := lock.TryLockContext(ctx, 2*time.Millisecond); {
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return func() {}, nil // on a network drive with no locks, saving unguarded is better than not saving
	case errors.Is(err, context.DeadlineExceeded):
		return nil, text.Errorf("another copy of the game is holding it")
	case err != nil:
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}

func (s *Store) runningPath(runner string) string { return s.path(runningPrefix + runner) }

// runningLock is held by a game from the first play that it sells, or room that it visits, until it ends, however it ends.
// By that, other copies tell one that is going on from one that was cut short.
type runningLock struct{ file *flock.Flock }

// hold takes the lock, anew if its file has been removed. If it cannot, the play is sold all the same.
func (r *runningLock) hold(path string) {
	if _, err := os.Stat(path); err == nil && r.file != nil && r.file.Locked() {
		return
	}
	r.release()
	r.file = newLock(path)
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_, _ = r.file.TryLockContext(ctx, time.Millisecond) // another copy may be testing it
}

func (r *runningLock) release() {
	if r.file != nil {
		_ = r.file.Unlock()
		_ = os.Remove(r.file.Path()) // or else the next start does
	}
}

// hasEnded reports whether a run of the game is over. Where no lock can tell, that is assumed only at our own start.
func (s *Store) hasEnded(runner string) bool {
	free, err := s.probeRunner(runner)
	if err != nil {
		return !s.writer.tidied && !errors.Is(err, fs.ErrPermission)
	}
	return free
}

func (s *Store) probeRunner(runner string) (free bool, err error) {
	probe := flock.New(s.runningPath(runner), flock.SetFlag(os.O_RDONLY|syscall.O_NONBLOCK)) // a pipe would wait
	free, err = probe.TryRLock()
	_ = probe.Unlock()
	return free, err
}

// removeRunningLocks removes those of games that have ended, once their plays have been given back in memory.
func (s *Store) removeRunningLocks() {
	for _, name := range namesIn(s.dir) {
		if runner, ok := strings.CutPrefix(name, runningPrefix); ok && s.hasEnded(runner) {
			_ = os.Remove(s.path(name)) // one that stays does no harm
		}
	}
}
