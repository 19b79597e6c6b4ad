package config

import (
	"bytes"
	"os"
)

// diskFile is what stood in the place of the config file at one moment.
type diskFile struct {
	path, place string // as in [File]
	data        []byte
	err         error
}

func (o Options) readDisk() diskFile {
	s := diskFile{path: o.Locate()}
	if s.path != "" {
		s.data, s.err = readFile(s.path)
		if isRegular(s.path) { // a pipe has another name every time
			s.place = placeOf(s.path)
		}
	}
	return s
}

func (s diskFile) same(t diskFile) bool {
	return s.path == t.path && bytes.Equal(s.data, t.data) && (s.err == nil) == (t.err == nil)
}

func (s diskFile) parse() (*File, error) {
	if s.err != nil {
		return nil, s.err
	}
	file, err := parseFile(s.path, s.data)
	if err == nil {
		file.place = s.place
	}
	return file, err
}

// Options returns what the command line said.
func (s *Settings) Options() Options { return s.options }

// Watcher notices edits of the config file. It shares nothing with its Settings, so it can run on another goroutine.
type Watcher struct {
	options        Options
	reported, last diskFile
}

// Watch returns a watcher that starts from the file as it was when the settings were loaded.
func (s *Settings) Watch() *Watcher {
	return &Watcher{options: s.options, reported: s.loaded, last: s.loaded}
}

// Poll reads the disk, and returns a file for [Settings.Reload] or its mistake, once for each edit.
// Otherwise both are nil. An edit counts when two polls in a row see it, so that a half-saved file never does.
func (w *Watcher) Poll() (*File, error) {
	if info, err := os.Stat(w.options.File); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, nil // a pipe can be read only once
	}
	now, before := w.options.readDisk(), w.last
	w.last = now
	if !now.same(before) || now.same(w.reported) {
		return nil, nil
	}
	w.reported = now
	return now.parse()
}
