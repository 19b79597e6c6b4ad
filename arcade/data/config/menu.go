package config

import (
	"maps"
	"slices"
	"strings"

	"isodrop/arcade/data/hours"
	"isodrop/arcade/data/saved"
	catalogue "isodrop/arcade/text"
)

// Choices returns what the menus have changed, whether or not it is in force. Store it after every change.
func (s *Settings) Choices() saved.Choices { return s.choices }

// Chosen reports whether a key's value in force was chosen in a menu.
func (s *Settings) Chosen(key string) bool {
	_, chosen := s.menu[s.ownKey(key)]
	return chosen && !s.Flagged(key)
}

// SetChoices puts stored menu changes in force, beneath the flags. It never fails, and never deletes one.
func (s *Settings) SetChoices(stored saved.Choices) (warnings []error) {
	s.choices, s.menu = stored, map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(stored.Menu)) {
		if schema().Settings[key] == nil || s.file.overrules(key, stored) {
			continue // a key that we do not know is a later release's
		}
		_, value, problem := cleanPair(key, restated(key, stored.Menu[key].Value))
		if problem != nil {
			warnings = append(warnings, notUsed(key, problem.Cause))
			continue
		}
		s.menu[key] = value
	}
	return append(warnings, s.setClashesAside()...)
}

// overrules reports whether the file gives a key another value than it did when a menu changed that key.
func (f *File) overrules(key string, choices saved.Choices) bool {
	now, stated := f.values[key]
	if !stated {
		return false
	}
	then := []string{choices.Menu[key].FileValue}
	for _, said := range choices.Files[key] {
		then = append(then, said.Value)
	}
	return !slices.ContainsFunc(then, func(stored string) bool {
		if stored == now {
			return true
		}
		_, value, _ := cleanPair(key, stored) // a release may spell the same value in another way
		return value != "" && value == now
	})
}

// restated returns a stored value as it would be typed.
func restated(key, stored string) string {
	if strings.HasSuffix(key, "hours") {
		return hours.FromMenu(stored)
	}
	return stored
}

func notUsed(key string, reason error) error {
	return catalogue.Errorf("the menu's choice for %s is kept, but not used in this run: %s", key, reason)
}

// setClashesAside takes menu changes out of force until no control has two jobs.
func (s *Settings) setClashesAside() (warnings []error) {
	for {
		found, clashes := s.build()
		if !clashes {
			return warnings
		}
		key := kioskEnabledKey
		for _, side := range found.keys {
			if s.Chosen(side) {
				key = s.ownKey(side)
			}
		}
		if _, chosen := s.menu[key]; !chosen {
			return warnings
		}
		delete(s.menu, key)
		warnings = append(warnings, notUsed(key, catalogue.Errorf("%s would be both %s and %s", found.control.String(), found.keys[0], found.keys[1])))
	}
}
