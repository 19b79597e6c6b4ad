package config

import "fmt"

// Error is a mistake in the settings. Commands answer it with exit status 2.
type Error struct {
	Source string // a file or the command line; empty for a change in the menus
	Line   int    // 0 where there is none
	Cause  string
	Mend   string
}

// Error reads FILE:LINE: cause; mend.
func (e *Error) Error() string {
	switch {
	case e.Source == "":
		return e.Cause + "; " + e.Mend
	case e.Line == 0:
		return fmt.Sprintf("%s: %s; %s", e.Source, e.Cause, e.Mend)
	}
	return fmt.Sprintf("%s:%d: %s; %s", e.Source, e.Line, e.Cause, e.Mend)
}

// complaint is a mistake whose place is not yet known.
type complaint struct{ cause, mend string }

func (c *complaint) at(source string, line int) error {
	return &Error{Source: source, Line: line, Cause: c.cause, Mend: c.mend}
}

// about puts the key before the cause.
func (c *complaint) about(key string) *complaint {
	return &complaint{cause: key + " " + c.cause, mend: c.mend}
}

func badValue(text, mend string) *complaint {
	return &complaint{cause: "cannot be " + quote(text), mend: mend}
}
