package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"syscall"
)

const (
	// copySuffix names the copy of a JSON file, which is written after it with the same bytes.
	copySuffix       = ".bak"
	maxDocumentBytes = 16 << 20
)

var errRemoved = errors.New("it is missing")

// regularSize takes anything but a regular file for damage: opening a pipe would wait for ever.
func regularSize(path string) (int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if !info.Mode().IsRegular() {
		return 0, errDamaged
	}
	return info.Size(), nil
}

func readBounded(path string) ([]byte, error) {
	if size, err := regularSize(path); err != nil || size > maxDocumentBytes {
		return nil, cmp.Or(err, errDamaged)
	}
	return os.ReadFile(path)
}

func readFile[T contents[T]](path, name string) reading[T] {
	text, err := readBounded(path)
	switch {
	case err == nil:
		return decode[T](name, text)
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		err = errRemoved
	case errors.Is(err, syscall.EIO):
		err = errDamaged
	}
	return reading[T]{err: err}
}

// leftAlone reports whether a file that was read with this error must not be written over.
func leftAlone(err error) bool {
	return err != nil && !errors.Is(err, errDamaged) && !errors.Is(err, errRemoved)
}

// pair is a file and its copy, and the best that can be made of the two.
type pair[T contents[T]] struct {
	file, copy reading[T]
	value      T
	whole      bool // nothing is known to be missing from the value
}

func (p *pair[T]) absent() bool {
	return errors.Is(p.file.err, errRemoved) && errors.Is(p.copy.err, errRemoved)
}

// readPair prefers the file, which is never older than its copy, whenever something vouches for it.
func readPair[T contents[T]](dir, name string) (p pair[T]) {
	// In the opposite order to the writing, or a reader without the lock could meet a first copy with no file.
	p.copy = readFile[T](filepath.Join(dir, name+copySuffix), name)
	if p.copy.err == nil && p.copy.trust != checksummed {
		p.copy.err = errDamaged
	}
	p.file = readFile[T](filepath.Join(dir, name), name)
	switch file, goodCopy := &p.file, p.copy.trust == checksummed; {
	case errors.Is(file.err, errNewer):
	case file.trust == checksummed:
		p.value, p.whole = file.value, true
	case file.trust == oldLayout && goodCopy && (file.partial || name == BooksFile): // that release drops the open plays
		p.value, p.whole = p.filledFromCopy(), !file.partial
	case goodCopy && file.trust != oldLayout:
		p.value, p.whole, file.err = p.copy.value, !file.cutOld, cmp.Or(file.err, errDamaged)
	case file.err != nil && errors.Is(p.copy.err, errNewer):
		file.err = errNewer
	case file.trust != unusable:
		p.value, p.whole = file.value, file.err == nil || file.trust == oldLayout && !file.partial
	default:
		p.value = p.copy.value
	}
	return p
}

// filledFromCopy is what an older release wrote, with whatever it does not know of, or has lost, from the earlier copy.
func (p *pair[T]) filledFromCopy() T {
	var members, earlier map[string]json.RawMessage
	if json.Unmarshal(p.file.data, &members) == nil && json.Unmarshal(p.copy.data, &earlier) == nil {
		maps.Copy(earlier, members)
		data, _ := json.Marshal(earlier) // it has all just been parsed
		if value, ok := decodeData[T](data); ok {
			return value
		}
	} else if p.file.partial {
		var nothing T
		return p.file.value.rebased(nothing, p.copy.value)
	}
	return p.file.value
}

// Fault is something wrong with a file in the data folder.
type Fault struct {
	File    string // its name in the folder
	Problem string // a sentence that names it
	// Lost says that the store may lack some of what the file held, or was to hold.
	// If not, the game repairs it at its next start.
	Lost bool
}

// faults lists what is wrong with the two. A missing copy is no fault: an older release makes none.
func (p *pair[T]) faults(dir, name string) (faults []Fault) {
	add := func(name string, err error, lost bool, remark string) {
		problem := "cannot read " + filepath.Join(dir, name) + ": " + cause(err).Error() + remark
		faults = append(faults, Fault{File: name, Problem: problem, Lost: lost})
	}
	switch err := p.file.err; {
	case err == nil, p.absent():
	case leftAlone(err):
		add(name, err, true, "")
	case p.whole:
		add(name, err, false, ", but all of it can be restored")
	default:
		add(name, err, true, ", and not all of it can be restored")
	}
	if err := p.copy.err; err != nil && !errors.Is(err, errRemoved) {
		add(name+copySuffix, err, leftAlone(err), "")
	}
	return faults
}

// Faults lists what was wrong with the JSON files when the store was opened.
func (s *Store) Faults() []Fault { return append([]Fault(nil), s.faults...) }
