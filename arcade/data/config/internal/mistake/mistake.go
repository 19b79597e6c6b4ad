// Package mistake describes what is wrong with a config, and what to do about it.
package mistake

import (
	"strings"

	"isodrop/arcade/data/config/internal/words"
	"isodrop/arcade/text"
)

// Mistake is something wrong, in a file that has yet to be named. It has no language until it is shown.
type Mistake struct {
	Cause, Fix error
	Line       int // 0 where there is none
}

// New returns a mistake on no line.
func New(cause, fix text.Message) *Mistake { return Errorf(cause).Advise(fix) }

// Errorf returns a mistake that still needs [Mistake.Advise].
func Errorf(cause text.Message, values ...any) *Mistake { //nolint:forbidigo // format arguments
	return &Mistake{Cause: text.Errorf(cause, values...)}
}

// BadValue returns the mistake of a value that its setting does not take.
func BadValue(value string, fix text.Message, values ...any) *Mistake { //nolint:forbidigo // format arguments
	return Errorf("cannot be %s", words.Quote(value)).Advise(fix, values...)
}

// Advise gives the fix. Pass a number as text: with its thousands marked, a config would not take it.
func (m Mistake) Advise(fix text.Message, values ...any) *Mistake { //nolint:forbidigo // format arguments
	m.Fix = text.Errorf(fix, values...)
	return &m
}

// Because adds a reason to the cause.
func (m Mistake) Because(reason error) *Mistake {
	m.Cause = text.Errorf("%s: %s", m.Cause, reason)
	return &m
}

// OnLine places the mistake.
func (m Mistake) OnLine(line int) *Mistake {
	m.Line = line
	return &m
}

// About puts the key before the cause.
func (m Mistake) About(key string) *Mistake {
	m.Cause = text.Errorf("%s %s", key, m.Cause)
	return &m
}

// OneOf is a value for a message that reads "a, b or c".
func OneOf(choices []string) error {
	last := len(choices) - 1
	if last < 1 {
		return text.Errorf("%s", strings.Join(choices, ""))
	}
	return text.Errorf("%s or %s", strings.Join(choices[:last], ", "), choices[last])
}
