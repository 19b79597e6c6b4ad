package kiosk

import (
	"os"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
)

// logoFile keeps the venue's logo up to date with its file, without the frame loop ever waiting for that.
type logoFile struct {
	path func() string
	warn func(problem string)

	shown   logoReading
	reading chan logoReading // nil unless the disk is being asked
}

type logoReading struct {
	path     string
	size     int64
	modified time.Time
	logo     *pages.Logo
	problem  string
}

// refresh has the file read again if it has changed.
func (l *logoFile) refresh() {
	path, last := l.path(), l.shown
	if l.reading != nil || path == "" && last.path == "" {
		return
	}
	reading := make(chan logoReading, 1)
	l.reading = reading
	go func() { reading <- readLogo(path, last) }()
}

func readLogo(path string, last logoReading) logoReading {
	r := logoReading{path: path}
	if info, err := os.Stat(path); err == nil {
		r.size, r.modified = info.Size(), info.ModTime()
	}
	if path == "" {
		return r
	}
	if last.logo != nil && path == last.path && r.size == last.size && r.modified.Equal(last.modified) {
		return last
	}
	var err error
	if r.logo, err = pages.LoadLogo(path); err != nil {
		r.problem = text.Explain(err)
	}
	return r
}

// collect takes what has been read, and reports whether the logo is another.
func (l *logoFile) collect() bool {
	select {
	case r := <-l.reading:
		last := l.shown
		if l.shown, l.reading = r, nil; r.path != l.path() {
			l.refresh()
		} else if r.problem != "" && r.problem != last.problem {
			l.warn(text.Format("%s; the attract loop goes on without it", r.problem))
		}
		return r.logo != last.logo
	default:
		return false
	}
}
