package document

import (
	"slices"
	"strings"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/parse"
	"isodrop/arcade/data/config/internal/words"
)

// Shape is how a value is written, as far as that changes the reading of YAML.
type Shape uint8

// The shapes.
const (
	Word   Shape = iota // a number, a switch or a choice
	Text                // may hold punctuation
	Name                // text that may be "null", and that a # must not cut short
	Colour              // text that may start with #
	List                // of controls
	Lines               // text that may be given as a list of its parts
)

func (s Shape) isText() bool { return s == Text || s == Name || s == Colour || s == Lines }

// Setting is how to read the value of one key.
type Setting struct {
	Shape Shape
	Parse parse.Func

	NeverEmpty bool // an empty value leaves it to the default
}

// Schema finds settings and sections by name.
type Schema struct {
	Keys     []string // in the order of the file
	Settings map[string]*Setting
	Children map[string][]string // the names in each section; the top one is ""
}

// Add puts a setting after those that the schema has.
func (x *Schema) Add(key string, s Setting) {
	if x.Keys == nil {
		x.Settings, x.Children = map[string]*Setting{}, map[string][]string{}
	}
	x.Keys, x.Settings[key] = append(x.Keys, key), &s
	section := ""
	for name := range strings.SplitSeq(key, ".") {
		if !slices.Contains(x.Children[section], name) {
			x.Children[section] = append(x.Children[section], name)
		}
		section = Join(section, name)
	}
}

// Join returns the key of a name in a section.
func Join(section, name string) string {
	if section == "" {
		return name
	}
	return section + "." + name
}

// Find returns the key of the setting or section that a dotted path, however spelt, names within a section.
func (x *Schema) Find(section, path string) (string, *mistake.Mistake) {
	for written := range strings.SplitSeq(path, ".") {
		name, ok := words.Match(written, x.Children[section])
		if !ok {
			return "", x.unknown(section, written)
		}
		section = Join(section, name)
	}
	return section, nil
}

func (x *Schema) unknown(section, written string) *mistake.Mistake {
	problem := mistake.Errorf("unknown setting %s", words.QuoteHidingPIN(written))
	if section != "" {
		problem = mistake.Errorf("unknown setting %s in %s", words.QuoteHidingPIN(written), section)
	}
	names := x.Children[section]
	homes := x.homesOf(written, section)
	switch guess, near := words.Nearest(written, names); {
	case x.Settings[section] != nil:
		return problem.Advise("%s takes a value, and has no settings of its own", section)
	case slices.Contains(homes, ""):
		return problem.Advise("it belongs at the top level, so check its place and its indentation")
	case len(homes) > 0:
		return problem.Advise("it belongs in %s, so check its place and its indentation", mistake.OneOf(homes))
	case near:
		return problem.Advise("did you mean %s?", guess)
	}
	return problem.Advise("use %s", mistake.OneOf(names))
}

// homesOf lists the sections that do have a name and are closest to the one that it was found in.
func (x *Schema) homesOf(written, found string) []string {
	var homes []string
	best := 0
	for section, names := range x.Children {
		if _, ok := words.Match(written, names); !ok {
			continue
		}
		shared := 0
		for shared < min(len(section), len(found)) && section[shared] == found[shared] {
			shared++
		}
		if shared > best {
			best, homes = shared, nil
		}
		if shared == best {
			homes = append(homes, section)
		}
	}
	slices.Sort(homes)
	return homes
}
