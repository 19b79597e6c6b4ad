package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"

	"isodrop/arcade/text"
	"isodrop/engine/plainfile"
)

// copySuffix names the copy of a JSON file, which is written after it with the same bytes.
const copySuffix = ".bak"

// Why a JSON file is not taken as it is.
var (
	errDamaged = text.Errorf("it is damaged")
	errMissing = text.Errorf("it is missing")
	errNewer   = text.Errorf("it is from a newer version of the game, and is left alone")
)

func readFile[T contents[T]](path, name string) reading[T] {
	raw, err := plainfile.Read(path, maxDocumentMB)
	switch {
	case err == nil:
		return decode[T](name, raw)
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return reading[T]{err: errMissing}
	}
	return reading[T]{err: cause(err)}
}

// damaged reports whether a file that was read with this error is to be set aside.
func damaged(err error) bool {
	_, tooLarge := errors.AsType[plainfile.TooLargeError](err)
	return tooLarge || errors.Is(err, errDamaged) || errors.Is(err, plainfile.ErrNotPlain) || errors.Is(err, syscall.EISDIR) || errors.Is(err, syscall.EIO)
}

// leftAlone reports whether a file that was read with this error must not be written over: it is newer, or not ours to read.
func leftAlone(err error) bool { return err != nil && !damaged(err) && !errors.Is(err, errMissing) }

// pair is a file and its copy, and the best that can be made of the two.
type pair[T contents[T]] struct {
	file, copy reading[T]
	value      T
	whole      bool // nothing is known to be missing from the value
}

func (p *pair[T]) absent() bool {
	return errors.Is(p.file.err, errMissing) && errors.Is(p.copy.err, errMissing)
}

// readPair takes the file if its checksum holds, else its copy, else what parses without a checksum.
// The loser is given an error, by which the next save sets it aside.
func readPair[T contents[T]](dir, name string) (p pair[T]) {
	// In the opposite order to the writing, or a reader without the lock could meet a first copy with no file.
	p.copy = readFile[T](filepath.Join(dir, name+copySuffix), name)
	p.file = readFile[T](filepath.Join(dir, name), name)
	if !p.copy.verified {
		p.copy.err = cmp.Or(p.copy.err, errDamaged)
	}
	switch {
	case errors.Is(p.file.err, errNewer):
	case p.file.verified:
		p.value, p.whole = p.file.value, true
	case p.copy.verified:
		p.value, p.whole, p.file.err = p.copy.value, true, cmp.Or(p.file.err, errDamaged)
	case p.file.err != nil && errors.Is(p.copy.err, errNewer):
		p.file.err = errNewer
	case p.file.parsed:
		p.value, p.whole = p.file.value, p.file.err == nil
	default:
		p.value = p.copy.value
	}
	return p
}

// Fault is something wrong with a file in the data folder.
type Fault struct {
	File    string // its name in the folder
	Problem error  // which names it
	// Lost says that the store may lack some of what the file held, or was to hold.
	// If not, the game repairs it at its next start.
	Lost bool
}

// faults lists what is wrong with the two. A missing copy is no fault, since a file is edited by removing that.
func (p *pair[T]) faults(dir, name string) (faults []Fault) {
	path := filepath.Join(dir, name)
	switch err := p.file.err; {
	case err == nil, p.absent():
	case leftAlone(err):
		faults = append(faults, Fault{name, cannotRead(path, err), true})
	case p.whole:
		faults = append(faults, Fault{name, text.Errorf("%s, but all of it can be restored", cannotRead(path, err)), false})
	default:
		faults = append(faults, Fault{name, text.Errorf("%s, and not all of it can be restored", cannotRead(path, err)), true})
	}
	if err := p.copy.err; err != nil && !errors.Is(err, errMissing) {
		faults = append(faults, Fault{name + copySuffix, cannotRead(path+copySuffix, err), leftAlone(err)})
	}
	return faults
}

// Faults lists what was wrong with the JSON files when the store was opened.
func (s *Store) Faults() []Fault { return append([]Fault(nil), s.faults...) }
