package config

import (
	"strconv"

	"isodrop/arcade/data/config/internal/mistake"
	catalogue "isodrop/arcade/text"
)

// errorIn makes a problem that reads FILE:LINE: cause; fix. The source is a file or the command line,
// and empty for a change in the menus.
func errorIn(source string, m *mistake.Mistake) error {
	problem := catalogue.Errorf("%s; %s", m.Cause, m.Fix)
	if source == "" {
		return problem
	}
	if m.Line > 0 {
		source += ":" + strconv.Itoa(m.Line)
	}
	return catalogue.Errorf("%s: %s", source, problem)
}
