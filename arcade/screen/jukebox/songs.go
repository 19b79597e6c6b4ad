package jukebox

import (
	"errors"
	"io/fs"
	"path/filepath"

	"isodrop/arcade/text"
	"isodrop/engine"
)

// Decoder turns a file into the samples that the mixer plays as [sound.OwnSong].
type Decoder interface {
	// Ready reports whether there is a sound device.
	Ready() bool
	// Load replaces the song with a file that is not empty. It alone may take long.
	Load(file []byte, tracker bool) error
	// HasSong turns false at the song's end, and when the device is lost.
	HasSong() bool
	// Run starts or pauses the decoding.
	Run(on bool)
}

// ErrNoDevice is the error of a [Decoder] that is not ready.
var ErrNoDevice = errors.New("no sound device")

// Times in ticks.
const (
	startUpTicks = engine.TicksPerSecond / 2  // for which the folder is left alone
	shortestSong = engine.TicksPerSecond / 10 // a file that ends sooner has nothing after its header
	longestGap   = 2 * engine.TicksPerSecond  // between songs, before the game's own music fills it
)

// songs keeps one of the player's songs in the decoder, and the next in memory.
// Reading and loading run on goroutines, which hand back what the frame loop is to do next.
type songs struct {
	parts    *Parts
	folder   string
	optional bool
	shelf    *shelf // the reading goroutine's, while there is one

	reading, loading chan func()
	next, current    *song
	fresh            bool // current has not been started
	named            bool // current has been announced
	dry              bool // the folder has nothing more to try
	damaged          []string
	complained       bool
	age, heard, gap  int
}

func (s *songs) change(folder string, optional bool, parts *Parts) {
	loading := s.loading // two loads at once could end in either order
	*s = songs{parts: parts, folder: folder, optional: optional, shelf: &shelf{folder: folder}, age: s.age, loading: loading}
}

func background(work func() (then func())) chan func() {
	done := make(chan func(), 1)
	go func() { done <- work() }()
	return done
}

func finish(work *chan func()) {
	select {
	case then := <-*work:
		*work = nil
		then()
	default:
	}
}

func (s *songs) playable() bool { return s.current != nil }
func (s *songs) awaited() bool {
	return s.gap < longestGap && (!s.dry || s.next != nil || s.loading != nil)
}

// lookAgain finds files that were added to a folder that had none.
func (s *songs) lookAgain() { s.dry = false }

func (s *songs) skip() {
	if !s.fresh {
		s.current = nil
	}
}

func (s *songs) tick(audible bool) {
	if s.age++; s.shelf == nil || s.age < startUpTicks {
		return
	}
	decoder := s.parts.Decoder
	finish(&s.reading)
	finish(&s.loading)
	if s.current != nil && !decoder.HasSong() {
		if decoder.Ready() && (s.fresh || s.heard < shortestSong) {
			s.reject(s.current)
		}
		s.current = nil
	}
	running := audible && s.current != nil && !s.fresh
	if decoder.Run(running); running {
		s.heard, s.gap = s.heard+1, 0
	} else if audible && decoder.Ready() {
		s.gap++
	}
	s.fetchNext()
}

// fetchNext starts whichever step the next song needs, if it is time for it.
func (s *songs) fetchNext() {
	switch {
	case s.loading != nil:
	case s.next != nil && s.current == nil && s.parts.Decoder.Ready():
		s.load()
	case s.next == nil && s.reading == nil && !s.dry && (s.current == nil || s.named && !s.fresh):
		s.read()
	}
}

func (s *songs) read() {
	shelf, damaged := s.shelf, s.damaged
	s.damaged = nil
	s.reading = background(func() func() {
		next, err := shelf.take(damaged)
		return func() {
			s.next, s.dry = next, next == nil
			if err != nil && (next != nil || !s.optional || !errors.Is(err, fs.ErrNotExist)) {
				s.complain(err)
			}
		}
	})
}

func (s *songs) load() {
	shelf, next, decoder := s.shelf, s.next, s.parts.Decoder
	s.next = nil
	s.loading = background(func() func() {
		err := decoder.Load(next.file, kinds[extension(next.path)] == tracker)
		return func() {
			switch {
			case s.shelf != shelf:
			case errors.Is(err, ErrNoDevice):
				s.next = next
			case err != nil:
				s.reject(next)
			default:
				s.current, s.fresh = next, true
			}
		}
	})
}

func (s *songs) reject(damaged *song) {
	s.damaged = append(s.damaged, damaged.path)
	s.complain(notMusic(damaged.path))
}

func notMusic(path string) error {
	return text.Errorf("%s is damaged or is not music, and is left out", printable(filepath.Base(path)))
}

// complain tells of a folder's first problem alone: it may hold thousands of bad files.
func (s *songs) complain(problem error) {
	if !s.complained {
		s.complained = true
		s.parts.Report(problem)
	}
}
