package config

import (
	"fmt"

	"isodrop/arcade/data/config/internal/mistake"
)

// Error is a mistake in the settings. Commands answer it with exit status 2.
type Error struct {
	Source string // a file or the command line; empty for a change in the menus
	Line   int    // 0 where there is none
	Cause  string
	Mend   string
}

// Error reads FILE:LINE: cause; fix.
func (e *Error) Error() string {
	switch {
	case e.Source == "":
		return e.Cause + "; " + e.Mend
	case e.Line == 0:
		return fmt.Sprintf("%s: %s; %s", e.Source, e.Cause, e.Mend)
	}
	return fmt.Sprintf("%s:%d: %s; %s", e.Source, e.Line, e.Cause, e.Mend)
}

// errorIn names the place of a mistake.
func errorIn(source string, m *mistake.Mistake) error {
	return &Error{Source: source, Line: m.Line, Cause: m.Cause, Mend: m.Fix}
}
