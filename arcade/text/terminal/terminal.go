// Package terminal keeps file names and other people's text from giving orders to a terminal.
package terminal

import (
	"fmt"
	"io"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Escape spells out the control characters of a text, other than tabs and line feeds, and the bytes that are not UTF-8.
// It writes them as JSON does, so JSON keeps its meaning.
func Escape(text []byte) []byte {
	safe := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		switch {
		case r == utf8.RuneError && size == 1:
			safe = fmt.Appendf(safe, `\x%02x`, text[0])
		case r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			safe = fmt.Appendf(safe, `\u%04x`, r)
		default:
			safe = append(safe, text[:size]...)
		}
		text = text[size:]
	}
	return safe
}

// Writer passes all that it is given through [Escape]. It is safe for concurrent use.
type Writer struct {
	mu      sync.Mutex
	out     io.Writer
	partial []byte // the start of a character whose end comes with the next write
}

// NewWriter returns a writer to out.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

func (w *Writer) Write(p []byte) (int, error) {
	if _, err := w.out.Write(Escape(w.wholeCharacters(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// wholeCharacters holds the lock by itself, so that a stopped terminal holds up only those who write to it.
func (w *Writer) wholeCharacters(p []byte) []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	text, end := slices.Concat(w.partial, p), 0
	for utf8.FullRune(text[end:]) {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	w.partial = slices.Clone(text[end:])
	return text[:end]
}
