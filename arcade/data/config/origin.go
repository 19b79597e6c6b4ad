package config

import (
	"maps"
	"slices"
	"strings"

	"isodrop/arcade/data/saved"
)

// verdict is what a file means for a menu change.
type verdict uint8

const (
	applies   verdict = iota
	masked            // the file wins in this run
	overruled         // the file wins for good
)

// judge decides between the file and a change, from what was said by the files that the change was made under.
func (f *File) judge(key string, files map[string]saved.Said) verdict {
	now := f.says(key)
	// A key that is added with its default value counts, unless the file has every key:
	// that is a fresh copy of the defaults, not a choice.
	agrees := func(then saved.Said) bool {
		return now.Value == then.Value && (then.InFile || !now.InFile || len(f.values) == len(schema().Keys))
	}
	if !f.isAmong(files) {
		if now.InFile && !slices.ContainsFunc(slices.Collect(maps.Values(files)), agrees) {
			return masked
		}
		return applies
	}
	switch then := files[f.id]; {
	case agrees(then), !now.InFile && slices.Contains(priceAndPIN, key): // the default would be free play, open to all
		return applies
	case !now.InFile, (f.endsWithin(key) || f.endsWithList(key)) && strings.HasPrefix(then.Value, now.Value):
		return masked // the file may only have been cut short
	}
	return overruled
}

// endsWithList reports whether a key is a list that comes last, so that items on lines of their own may be missing.
func (f *File) endsWithList(key string) bool {
	return Describe(key).Kind == Controls && f.lines[key] == slices.Max(slices.Collect(maps.Values(f.lines)))
}

func (f *File) isAmong(files map[string]saved.Said) bool {
	_, found := files[f.id]
	return found && f.id != ""
}

// knowsOrigin is false for what an earlier release stored, which leaves the files out or as they were.
func knowsOrigin(files map[string]saved.Said, change MenuChange) bool {
	if _, unknown := files[""]; unknown && len(files) == 1 {
		return false
	}
	return slices.ContainsFunc(slices.Collect(maps.Values(files)), func(then saved.Said) bool { return then.Value == change.FileValue })
}

// guessOrigin is for a change that was stored without its file. It is taken for this file's only if this file states
// just what the change replaced.
func (f *File) guessOrigin(key string, change MenuChange) map[string]saved.Said {
	then := saved.Said{Value: change.FileValue, InFile: change.InFile}
	if then.InFile && then == f.says(key) {
		return map[string]saved.Said{f.id: then}
	}
	return map[string]saved.Said{"": then}
}
