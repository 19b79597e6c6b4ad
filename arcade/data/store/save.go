package store

import (
	"bytes"
	"errors"
	"fmt"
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
	text, err := encode(d.name, merged)
	if err != nil {
		return merged, false, err
	}
	if d.unsynced || !bytes.Equal(text, found.file.text) {
		hasTwin := found.copy.trust == checksummed && !d.copyBehind
		if replaced, err = s.writer.write(s.path(d.name), text, len(found.file.text), hasTwin); !replaced {
			return merged, false, err
		}
	}
	d.baseWhole, d.restoring, d.unsynced = true, false, err != nil
	if err == nil {
		err = d.saveCopy(s, &found.copy, text)
	}
	d.copyBehind = err != nil
	return merged, true, err
}

func (d *document[T]) saveCopy(s *Store, found *reading[T], text []byte) error {
	path := s.path(d.name + copySuffix)
	switch {
	case leftAlone(found.err):
		return fmt.Errorf("its copy %s: %w", d.name+copySuffix, found.err)
	case errors.Is(found.err, errDamaged):
		aside, err := setAside(path)
		if err != nil {
			return err
		}
		s.report(fmt.Sprintf("The copy of %s was damaged, and is set aside as %s", d.name, aside))
	case bytes.Equal(text, found.text) && !d.copyBehind:
		return nil
	}
	replaced, err := s.writer.write(path, text, len(found.text), found.err == nil && !d.restoring)
	if replaced {
		*found = decode[T](d.name, text)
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
	result := "All of it is restored"
	if !found.whole {
		result = "Not all of it could be restored"
	}
	switch {
	case errors.Is(found.file.err, errDamaged):
		// What was read from the damaged file must be safe elsewhere before that is moved.
		text, err := encode(d.name, base.rebased(base, found.value))
		if err != nil {
			return err
		}
		d.restoring = true
		if err := d.saveCopy(s, &found.copy, text); err != nil {
			return err
		}
		aside, err := setAside(s.path(d.name))
		if err != nil {
			return err
		}
		s.report(fmt.Sprintf("%s was damaged, and is set aside as %s. %s.", d.name, aside, result))
	case found.absent():
		s.noticeDeletion() // it may have come in the middle of this pass
	case !d.restoring:
		s.report(fmt.Sprintf("%s was missing. %s.", d.name, result))
	}
	d.restoring, found.file.text = true, nil
	return nil
}
