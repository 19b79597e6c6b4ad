// Package fonts gets outlines from the system's fonts, for the letters that the game's own lack.
// It touches no file until it is asked for one.
package fonts

import (
	"sync"

	"github.com/adrg/xdg"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Em is the size of every outline.
const Em = 1024

// Outline is a character or a shaped word. It starts at the left of its baseline, and y grows downwards.
type Outline struct {
	Segments sfnt.Segments
	Advance  fixed.Int26_6
	Pictures [][]byte // colour emoji as PNG files, which stand side by side in place of the segments
}

func (o *Outline) blank() bool { return o == nil || len(o.Segments) == 0 && len(o.Pictures) == 0 }

// Request is a character, or a word whose letters join or run from right to left.
type Request struct {
	Text string
	Bold bool
}

// Library is the fonts in some folders. It is safe for concurrent use.
type Library struct {
	mu       sync.Mutex // never held while a file is read
	outlines map[Request]packedOutline
	pending  map[Request]bool
	covered  map[string]bool

	reading sync.Mutex
	finder  finder
}

// System is the fonts that are installed. Tests may replace it.
var System = In(xdg.FontDirs...)

// In returns the fonts in some folders and below them.
func In(folders ...string) *Library {
	return &Library{
		outlines: map[Request]packedOutline{}, pending: map[Request]bool{}, covered: map[string]bool{},
		finder: finder{folders: folders},
	}
}

// Outline waits for the disk. It returns nil for a character that no font has. In a word, such a one is a box.
func (l *Library) Outline(r Request) *Outline { return l.fetch(r).unpack() }

// ReadAhead waits for the disk, so that [Library.TryOutline] will find the outline ready.
func (l *Library) ReadAhead(r Request) { l.fetch(r) }

func (l *Library) fetch(r Request) packedOutline {
	const most = 8192 // several times what a language needs
	l.mu.Lock()
	outline, known := l.outlines[r]
	l.mu.Unlock()
	if known {
		return outline
	}

	l.reading.Lock()
	outline = pack(l.finder.outline(r))
	l.reading.Unlock()

	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.outlines) >= most {
		clear(l.outlines)
	}
	l.outlines[r] = outline
	delete(l.pending, r)
	return outline
}

// TryOutline never waits. An outline that is not ready is fetched meanwhile, for a later call.
func (l *Library) TryOutline(r Request) (outline *Outline, ready bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	packed, ready := l.outlines[r]
	if !ready && !l.pending[r] {
		l.pending[r] = true
		go l.ReadAhead(r)
	}
	return packed.unpack(), ready
}

// Covers waits for the disk, and reports whether every letter is in some font.
func (l *Library) Covers(letters string) bool {
	if l.KnownToCover(letters) {
		return true
	}
	l.reading.Lock()
	defer l.reading.Unlock()
	if l.KnownToCover(letters) { // another caller found out during the wait
		return true
	}
	for i, r := range letters {
		// A font may list letters that it cannot draw, as one of bitmaps does. Drawing them all would take too long.
		if i == 0 && l.finder.outline(Request{Text: string(r)}) == nil || !l.finder.lists(r) {
			return false
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.covered[letters] = true
	return true
}

// KnownToCover never waits. It reports whether [Library.Covers] has said yes.
func (l *Library) KnownToCover(letters string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return letters == "" || l.covered[letters]
}
