package store

import (
	"bytes"

	"isodrop/arcade/text"
)

// save writes the file and then its copy, so whenever it is cut short one of them holds all that was called saved.
func (d *document[T]) save(s *Store, base, mine T, edited bool) (merged T, replaced bool, err error) {
	found := readPair[T](s.dir, d.name)
	switch {
	case leftAlone(found.file.err) && !edited:
		return merged, false, nil
	case leftAlone(found.file.err):
		return merged, false, found.file.err
	case found.absent() && !edited && !d.baseWhole:
		return merged, false, nil
	case found.file.err != nil:
		if err := d.clearForRestoring(s, &found, base); err != nil {
			return merged, false, err
		}
	}
	merged = mine.rebased(base, found.value)
	raw, err := encode(d.name, merged)
	if err != nil {
		return merged, false, err
	}
	if d.unsynced || !bytes.Equal(raw, found.file.raw) {
		hasSpare := found.copy.verified && !d.copyBehind
		replaced, err = s.writer.write(s.path(d.name), raw, len(found.file.raw), hasSpare)
		if !replaced {
			return merged, false, err
		}
	}
	d.baseWhole, d.restoring, d.unsynced = true, false, err != nil
	if err == nil {
		err = d.saveCopy(s, &found.copy, raw)
	}
	d.copyBehind = err != nil
	return merged, true, err
}

func (d *document[T]) saveCopy(s *Store, found *reading[T], raw []byte) error {
	path := s.path(d.name + copySuffix)
	switch {
	case leftAlone(found.err):
		return text.Errorf("its copy %s: %s", d.name+copySuffix, found.err)
	case damaged(found.err):
		aside, err := setAside(path)
		if err != nil {
			return err
		}
		s.report(text.Errorf("The copy of %s was damaged, and is set aside as %s", d.name, aside))
	case bytes.Equal(raw, found.raw) && !d.copyBehind:
		return nil
	}
	replaced, err := s.writer.write(path, raw, len(found.raw), found.err == nil && !d.restoring)
	if replaced {
		*found = decode[T](d.name, raw)
	}
	return err
}

// clearForRestoring chooses what a damaged or missing file is restored from, gets it out of the way, and says so.
func (d *document[T]) clearForRestoring(s *Store, found *pair[T], base T) error {
	if found.absent() && !d.baseWhole {
		return nil // it is being written for the first time
	}
	if d.baseWhole && (d.copyBehind || !found.whole) {
		found.value, found.whole = base, true
	}
	switch {
	case damaged(found.file.err):
		// What was read from the damaged file must be safe elsewhere before that is moved.
		raw, err := encode(d.name, base.rebased(base, found.value))
		if err != nil {
			return err
		}
		d.restoring = true
		if err := d.saveCopy(s, &found.copy, raw); err != nil {
			return err
		}
		aside, err := setAside(s.path(d.name))
		if err != nil {
			return err
		}
		if found.whole {
			s.report(text.Errorf("%s was damaged, and is set aside as %s. All of it is restored.", d.name, aside))
		} else {
			s.report(text.Errorf("%s was damaged, and is set aside as %s. Not all of it could be restored.", d.name, aside))
		}
	case found.absent():
		s.noticeDeletion() // it may have come in the middle of this pass
	case d.restoring: // it has been reported
	case found.whole:
		s.report(text.Errorf("%s was missing. All of it is restored.", d.name))
	default:
		s.report(text.Errorf("%s was missing. Not all of it could be restored.", d.name))
	}
	d.restoring, found.file.raw = true, nil
	return nil
}
