package config

import (
	"fmt"
	"maps"
	"slices"

	"isodrop/arcade/data/saved"
)

// MenuChange is a value chosen in the menus, with what it replaced, so that a later edit of the file shows.
// It is an alias so that the store can hold the same type without either package importing the other.
type MenuChange = struct {
	Value     string `json:"value"`
	FileValue string `json:"file_value"`
	InFile    bool   `json:"in_file"` // FileValue was stated in the file, and not just the default
}

// Menu is the changes made in the menus, by key.
type Menu = map[string]MenuChange

// Menu returns the changes made in the menus, with those that are masked in this run.
// Store them after SetMenu, Change and Reload.
func (s *Settings) Menu() Menu { return s.Choices().Menu }

// SetMenu is [Settings.SetChoices] for changes that were all made under the file in force.
func (s *Settings) SetMenu(stored Menu) (warnings []string) {
	files := map[string]map[string]saved.Said{}
	for key, change := range stored {
		files[key] = map[string]saved.Said{s.file.id: {Value: change.FileValue, InFile: change.InFile}}
	}
	return s.SetChoices(saved.Choices{Menu: stored, Files: files})
}

// Choices returns [Settings.Menu] with the files that each change was made under.
func (s *Settings) Choices() saved.Choices {
	c := saved.Choices{Menu: Menu{}, Files: map[string]map[string]saved.Said{}}
	maps.Copy(c.Menu, s.choices.Menu)
	maps.Copy(c.Files, s.choices.Files)
	return c
}

// SetChoices puts stored menu changes in force, beneath the flags. It never fails. A change is dropped, with a warning,
// only if a file that it was made under has since given its key another value. One that cannot be used is masked.
func (s *Settings) SetChoices(stored saved.Choices) (warnings []string) {
	s.choices = stored
	s.choices, s.menu = s.Choices(), map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(stored.Menu)) {
		if schema().Settings[key] == nil {
			continue // a later release's, kept for it
		}
		change := stored.Menu[key]
		_, value, problem := cleanPair(key, change.Value)
		if problem != nil {
			warnings = append(warnings, notUsed(key, problem.Cause))
			continue
		}
		files := maps.Clone(stored.Files[key])
		if !knowsOrigin(files, change) {
			files = s.file.guessOrigin(key, change)
		}
		s.choices.Files[key] = files
		switch s.file.judge(key, files) {
		case applies:
			s.menu[key] = value
			if now := s.file.says(key); now.InFile && s.file.isAmong(files) {
				files[s.file.id] = now
				s.choices.Menu[key] = MenuChange{Value: value, FileValue: now.Value, InFile: true}
			}
		case overruled:
			s.forget(key)
			warnings = append(warnings, fmt.Sprintf("the menu's choice for %s is dropped: the config file has changed it since", key))
		case masked:
		}
	}
	maps.Copy(s.menu, s.forThisRun)
	return slices.Concat(warnings, s.maskClashes(), s.lostGuards())
}

func notUsed(key, reason string) string {
	return fmt.Sprintf("the menu's choice for %s is kept, but not used in this run: %s", key, reason)
}

func (s *Settings) forget(key string) {
	delete(s.choices.Menu, key)
	delete(s.choices.Files, key)
}

// maskClashes takes menu changes out of force until no control has two jobs.
func (s *Settings) maskClashes() (warnings []string) {
	for {
		found, clashes := s.build()
		if !clashes {
			return warnings
		}
		key := kioskEnabledKey
		for _, side := range found.keys {
			_, chosen := s.menu[side]
			if _, flagged := s.flags[side]; chosen && !flagged {
				key = side
			}
		}
		if _, chosen := s.menu[key]; !chosen {
			return warnings
		}
		delete(s.menu, key)
		warnings = append(warnings, notUsed(key, fmt.Sprintf("%s would be both %s and %s", found.control, found.keys[0], found.keys[1])))
	}
}
