package store

import "os"

// contents is what one JSON file holds. A value is replaced and never changed, so a copy is a snapshot.
type contents[T contents[T]] interface {
	// checked returns the value in good order, or false if it cannot be one that the game wrote.
	checked() (T, bool)
	// rebased makes to theirs the changes that were made to base to give this value. It returns no nil map or slice.
	rebased(base, theirs T) T
}

// Without these, the linter takes the methods for unused.
var (
	_ contents[ledger]     = ledger{}
	_ contents[scores]     = scores{}
	_ contents[settings]   = settings{}
	_ contents[goodConfig] = goodConfig{}
	_ contents[namedFiles] = namedFiles{}
)

// storedFile is a document of any contents, as the writer sees it.
type storedFile interface {
	fileName() string
	savedUpTo() Mark
	look(s *Store) (touched bool)
	vanished(s *Store) bool
	snapshot(s *Store) (save func() error)
}

// document is one JSON file and its copy. Saving merges our changes into what is on disk, so two copies of the
// game can share it.
type document[T contents[T]] struct {
	name   string
	base   T    // as last seen on disk
	value  T    // base with our changes
	edited bool // there are such changes
	dirty  bool // the disk needs a visit
	saved  Mark

	// Only the writer touches these.
	seen       [2]os.FileInfo // the file and its copy, as the last visit found them
	baseWhole  bool           // base is all that the file held, so the file can be restored from it
	unsynced   bool           // the file may not last a power cut
	copyBehind bool           // the copy is older than base
	restoring  bool           // the file is away, and that has been reported
}

// openDocument reads a JSON file, and from then on has it saved, copied, restored and checked.
func openDocument[T contents[T]](s *Store, name string) *document[T] {
	found := readPair[T](s.dir, name)
	d := &document[T]{name: name, base: found.value, value: found.value, baseWhole: found.whole, dirty: true}
	for _, fault := range found.faults(s.dir, name) {
		s.faults = append(s.faults, fault)
		// The rest is for the writer to repair, under the lock, and report.
		if s.readOnly || fault.File == name && leftAlone(found.file.err) {
			s.report(fault.Problem)
		}
	}
	s.documents = append(s.documents, d)
	return d
}

func (d *document[T]) fileName() string { return d.name }
func (d *document[T]) savedUpTo() Mark  { return d.saved }

func (d *document[T]) get(s *Store) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return d.value
}

// update calls edit with a shallow copy of the value, and keeps that if edit says that it changed it.
func (d *document[T]) update(s *Store, edit func(*T) bool) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	next := d.value
	if edit(&next) {
		d.value, d.edited, d.dirty = next, true, true
		s.changed()
	}
	return d.value
}

func (d *document[T]) stat(s *Store) (now [2]os.FileInfo) {
	for i, name := range [2]string{d.name, d.name + copySuffix} {
		now[i], _ = os.Stat(s.path(name))
	}
	return now
}

// look notices that someone has written, damaged or removed the file or its copy.
func (d *document[T]) look(s *Store) (touched bool) {
	for i, now := range d.stat(s) {
		if was := d.seen[i]; was == nil || now == nil {
			touched = touched || was != now
		} else {
			touched = touched || !os.SameFile(was, now) || was.Size() != now.Size() || !was.ModTime().Equal(now.ModTime())
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	d.dirty = d.dirty || touched
	return touched
}

// vanished reports whether the file has gone together with its copy.
func (d *document[T]) vanished(s *Store) bool { return d.baseWhole && d.stat(s) == [2]os.FileInfo{} }

// snapshot returns what saves the document as it now stands. The caller holds the mutex,
// and must call the result with the folder's lock and without the mutex.
func (d *document[T]) snapshot(s *Store) (save func() error) {
	base, mine, edited, dirty, mark := d.base, d.value, d.edited, d.dirty, s.progress.made
	d.edited, d.dirty = false, false
	if !edited {
		d.saved = mark
	}
	if !dirty {
		return func() error { return nil }
	}
	return func() error {
		// Before the reading, or damage done meanwhile would pass for seen. So our own write is read back once.
		d.seen = d.stat(s)
		merged, replaced, err := d.save(s, base, mine, edited)
		s.mu.Lock()
		defer s.mu.Unlock()
		if replaced {
			d.base, d.value = merged, d.value.rebased(mine, merged)
		}
		if replaced && !d.unsynced {
			d.saved = mark
		} else {
			d.edited = d.edited || edited
		}
		d.dirty = d.dirty || err != nil
		return err
	}
}
