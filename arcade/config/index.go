package config

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// index finds settings and sections by name.
type index struct {
	keys     []string // in the order of the file
	byKey    map[string]*setting
	children map[string][]string // the names in each section; the top one is ""
}

var schema = sync.OnceValue(func() *index {
	x := &index{byKey: map[string]*setting{}, children: map[string][]string{}}
	for _, s := range settingsOf(new(Config)) {
		x.keys, x.byKey[s.key] = append(x.keys, s.key), &s
		section := ""
		for name := range strings.SplitSeq(s.key, ".") {
			if !slices.Contains(x.children[section], name) {
				x.children[section] = append(x.children[section], name)
			}
			section = join(section, name)
		}
	}
	return x
})

func join(section, name string) string {
	if section == "" {
		return name
	}
	return section + "." + name
}

func lastName(key string) string { return key[strings.LastIndexByte(key, '.')+1:] }

// find returns the key of the setting or section that a dotted path, however spelt, names within a section.
func (x *index) find(section, path string) (string, *complaint) {
	for written := range strings.SplitSeq(path, ".") {
		name, ok := matchWord(written, x.children[section])
		if !ok {
			return "", x.unknown(section, written)
		}
		section = join(section, name)
	}
	return section, nil
}

func (x *index) unknown(section, written string) *complaint {
	c := &complaint{cause: "unknown setting " + quote(written)}
	if section != "" {
		c.cause += " in " + section
	}
	names := x.children[section]
	homes := x.homesOf(written, section)
	switch guess, near := nearest(written, names); {
	case x.byKey[section] != nil:
		c.mend = section + " takes a value, and has no settings of its own"
	case len(homes) > 0:
		c.mend = "it belongs in " + orList(homes) + ", so check its place and its indentation"
	case near:
		c.mend = fmt.Sprintf("did you mean %s?", guess)
	default:
		c.mend = "use " + orList(names)
	}
	return c
}

// homesOf lists the sections that do have a name and are closest to the one that it was found in.
func (x *index) homesOf(written, found string) []string {
	var homes []string
	best := 0
	for section, names := range x.children {
		if _, ok := matchWord(written, names); !ok {
			continue
		}
		shared := 0
		for shared < min(len(section), len(found)) && section[shared] == found[shared] {
			shared++
		}
		if section == "" {
			section = "the top level"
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
