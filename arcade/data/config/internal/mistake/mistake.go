// Package mistake describes what is wrong with a config, and what to do about it.
package mistake

import "isodrop/arcade/data/config/internal/words"

// Mistake is something wrong or doubtful, in a file that has yet to be named.
type Mistake struct {
	Cause, Fix string
	Line       int // 0 where there is none
}

// New returns a mistake on no line.
func New(cause, fix string) *Mistake { return &Mistake{Cause: cause, Fix: fix} }

// BadValue returns the mistake of a value that its setting does not take.
func BadValue(text, fix string) *Mistake { return New("cannot be "+words.Quote(text), fix) }

// OnLine places the mistake.
func (m Mistake) OnLine(line int) *Mistake {
	m.Line = line
	return &m
}

// About puts the key before the cause.
func (m Mistake) About(key string) *Mistake {
	m.Cause = key + " " + m.Cause
	return &m
}
