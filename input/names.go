package input

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

var (
	separators   = regexp.MustCompile(`[\s_]+|\b-\b`)
	keypadPrefix = regexp.MustCompile(`^(kp|numpad|num)`)
)

// foldName drops what does not tell two names apart: case, width, spaces and joining marks.
func foldName(name string) string {
	// Every start folds a thousand names, and most are plain.
	if !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' || r == '_' || r == '-' }) {
		return strings.ReplaceAll(strings.ToLower(name), " ", "")
	}
	return separators.ReplaceAllString(strings.ToLower(norm.NFKC.String(name)), "")
}

var controlsByName = sync.OnceValue(func() (index [Families]map[string]Control) {
	for family := range index {
		index[family] = map[string]Control{}
	}
	for c := NoControl + 1; c < controlCount; c++ {
		names := []string{c.String()}
		switch c.Family() {
		case Keyboard:
			names = append(append(names, "key"+c.String(), "digit"+c.String()), keyNames[c]...)
		case Gamepad:
			names = append(names, c.ShortName(), padNames[c-firstPadButton][1])
		case Joystick:
		}
		for _, name := range names {
			if name != "" {
				index[c.Family()][foldName(name)] = c
			}
		}
	}
	return index
})

// ParseControl reads the name of one of a family's controls, or a common alias of it, in any letter case.
func ParseControl(family Family, name string) (Control, bool) {
	index, folded := controlsByName()[family], foldName(name)
	c, ok := index[folded]
	if !ok {
		c, ok = index[keypadPrefix.ReplaceAllString(folded, "keypad")]
	}
	return c, ok
}

// ParseAnyControl is [ParseControl] for a control of any family. Where a name could be both, it is a key's.
func ParseAnyControl(name string) (Control, bool) {
	for family := range Family(Families) {
		if c, ok := ParseControl(family, name); ok {
			return c, true
		}
	}
	return NoControl, false
}

// ControlNames lists a family's names and then their aliases, to suggest one in place of a misspelling.
func ControlNames(family Family) []string {
	var names, aliases []string
	for c := NoControl + 1; c < controlCount; c++ {
		if name := c.String(); c.Family() == family && name != "" && !strings.HasPrefix(name, unnamedKey) {
			names = append(names, name)
		}
		if others := keyNames[c]; family == Keyboard && len(others) > 1 {
			aliases = append(aliases, others[1:]...)
		}
	}
	return append(names, aliases...)
}
