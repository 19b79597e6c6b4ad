package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"isodrop/arcade/text"
)

// writer is the state of the goroutine that uses the disk.
type writer struct {
	replace               func(path string, data []byte) (replaced bool, err error)
	overwrite             func(path string, data []byte) error
	retryAfter, lookEvery time.Duration
	tidied                bool
	deletionNoticed       bool              // and not all of it is written again yet
	reported              map[string]string // the standing problem of each file
	running               runningLock
}

// sectorBytes is as much as any disk writes whole or not at all.
const sectorBytes = 512

// write replaces a file of some size. On a full disk, it writes over the file where it lies, which needs no room, if
// that is safe from a power cut: with a good spare, or within a sector. So coins are still saved.
func (w *writer) write(path string, data []byte, size int, hasSpare bool) (replaced bool, err error) {
	if replaced, err = w.replace(path, data); replaced || !diskFull(err) {
		return replaced, err
	}
	for _, form := range [][]byte{data, squeezed(data, size)} {
		if (hasSpare || max(len(form), size) <= sectorBytes) && w.overwrite(path, form) == nil {
			return true, nil
		}
	}
	return false, err
}

// squeezed is a JSON file with its white space moved to the end, as room for the books to gain days in.
func squeezed(data []byte, size int) []byte {
	var tight bytes.Buffer
	if json.Compact(&tight, data) != nil {
		return data
	}
	return append(tight.Bytes(), bytes.Repeat([]byte{' '}, max(0, size-tight.Len()))...)
}

func (s *Store) keepWriting() {
	defer close(s.done)
	defer s.writer.running.release()
	look := time.NewTicker(s.writer.lookEvery)
	defer look.Stop()
	var retry <-chan time.Time
	for {
		select {
		case <-s.stop:
			return
		case <-s.wake:
		case job := <-s.jobs:
			job()
		case <-retry:
		case <-look.C:
			if retry != nil || !s.lookAtDocuments() && len(s.deadRunners()) == 0 {
				continue
			}
		}
		mark, err := s.writeAll()
		s.endPass(mark, err)
		retry = nil
		if err != nil {
			retry = time.After(s.writer.retryAfter)
		}
	}
}

func (s *Store) lookAtDocuments() (touched bool) {
	for _, d := range s.documents {
		touched = d.look(s) || touched
	}
	s.lookAtVisitor()
	return touched
}

func (s *Store) endPass(mark Mark, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := &s.progress
	p.tried, p.err = mark, err
	if err == nil {
		p.saved = mark
	}
	close(p.passEnded)
	p.passEnded = make(chan struct{})
}

// writeAll goes on past a failure, so that one bad file costs no other.
// Coins come first, and a replay comes before the score that points to it.
func (s *Store) writeAll() (Mark, error) {
	mark := s.Mark()
	unlock, err := s.lock()
	if s.reportSave(s.dir, err) != nil {
		return mark, cannotSave(s.dir, err)
	}
	defer unlock()
	s.tidy()
	// One moment for all, so that no score is written whose replay came too late for this pass.
	s.mu.Lock()
	mark = s.progress.made
	select {
	case <-s.wake: // this pass answers it
	default:
	}
	saves := make([]func() error, len(s.documents))
	for i, d := range s.documents {
		if d != s.named { // the numbered folders save that, just before their files
			saves[i] = d.snapshot(s)
		}
	}
	watched := s.books.value.hasPlaysOf(s.runner) || s.visit.value.Runner == s.runner // by other games, for its end
	s.mu.Unlock()

	if watched {
		s.writer.running.hold(s.runningPath(s.runner))
	}
	var errs []error
	for i, d := range s.documents {
		if saves[i] != nil {
			errs = append(errs, s.reportSave(d.fileName(), saves[i]()))
		}
		if d == s.books {
			errs = append(errs, s.replays.save(s)...)
		}
	}
	err = cmp.Or(append(errs, s.shots.save(s)...)...)
	s.replays.tidy(s)
	s.shots.tidy(s)
	return mark, err
}

// tidy puts right what crashes and other programs have done since the last pass. It needs the lock.
func (s *Store) tidy() {
	if slices.ContainsFunc(s.documents, func(d storedFile) bool { return d.vanished(s) }) {
		s.noticeDeletion()
	} else {
		s.writer.deletionNoticed = false
	}
	s.lookAtDocuments()
	s.refundCutShort()
	s.dropRemoved()
	if !s.writer.tidied {
		s.writer.tidied = true
		for _, folder := range []string{"", s.replays.folder, s.shots.folder} {
			removeTemporaries(s.path(folder))
		}
		s.removeRunningLocks()
		s.makeOldFilesPrivate()
	}
}

// noticeDeletion follows the loss of a file together with its copy, which mostly means of the whole folder.
func (s *Store) noticeDeletion() {
	if !s.writer.deletionNoticed {
		s.writer.deletionNoticed = true
		s.replays.bringBack(s)
		s.shots.bringBack(s)
		s.report(text.Errorf("Files were deleted from the data folder, and are written again from memory."))
	}
}
