package config

import (
	"maps"
	"slices"

	"isodrop/arcade/data/saved"
)

// Change sets keys as a menu does, over any flag. It changes all of them or, with an error, none.
// Values that are worked out from other settings go through [Settings.ChangeFrom].
func (s *Settings) Change(values map[string]string) error {
	values, err := s.cleanAll(values)
	if err != nil {
		return err
	}
	next := s.editable()
	for key, value := range values {
		next.choose(key, value)
		delete(next.flags, key)
		next.menu[key] = value
	}
	return s.become(next)
}

// ChangeFrom makes a change that depends on other settings, such as a swap of two keys. It asks twice: what
// [Settings.Saved] gives is saved, and what the settings in force give holds for this run. So a flag's value is never saved.
func (s *Settings) ChangeFrom(change func(from *Settings) map[string]string) error {
	lasting := s.Saved()
	asked := change(lasting)
	toSave, err := s.cleanAll(asked)
	if err != nil {
		return err
	}
	toUse, err := s.cleanAll(change(s))
	if err != nil {
		return err
	}
	if err := lasting.Change(asked); err != nil {
		return err
	}
	for key := range toSave {
		if _, changes := toUse[key]; !changes {
			toUse[key] = s.value(key)
		}
	}
	next := s.editable()
	next.choices = lasting.choices
	for key, value := range toUse {
		if kept, chosen := toSave[key]; chosen && value == kept {
			delete(next.flags, key)
			next.menu[key] = value
		} else {
			next.flags[key] = value
		}
	}
	return s.become(next)
}

// Saved returns a snapshot of the settings as the player keeps them: without the flags.
func (s *Settings) Saved() *Settings {
	lasting := *s
	lasting.flags = nil
	lasting.SetChoices(s.choices)
	return &lasting
}

// cleanAll checks a change, and returns it under the keys that it is kept by.
func (s *Settings) cleanAll(values map[string]string) (map[string]string, error) {
	clean := map[string]string{}
	for _, written := range slices.Sorted(maps.Keys(values)) {
		key, value, problem := cleanPair(written, values[written])
		if problem != nil {
			return nil, errorIn("", problem)
		}
		own := s.ownKey(key)
		clean[own] = carried(value, key, own)
	}
	return clean, nil
}

// editable returns a copy whose layers may be changed in place.
func (s *Settings) editable() *Settings {
	next := *s
	next.menu, next.flags, next.choices.Menu = map[string]string{}, map[string]string{}, saved.Menu{}
	maps.Copy(next.menu, s.menu)
	maps.Copy(next.flags, s.flags)
	maps.Copy(next.choices.Menu, s.choices.Menu)
	next.choices.Files = maps.Clone(s.choices.Files)
	return &next
}

// choose notes a change for saving. Going back to the file's value undoes it.
func (s *Settings) choose(key, value string) {
	delete(s.choices.Files, key)
	if value == s.file.value(key) {
		delete(s.choices.Menu, key)
		return
	}
	_, stated := s.file.values[key]
	s.choices.Menu[key] = saved.Change{Value: value, FileValue: s.file.value(key), InFile: stated}
}

// become takes over changed settings, unless they clash.
func (s *Settings) become(next *Settings) error {
	if found, clashes := next.build(); clashes {
		other, blamed := found.keys[0], found.keys[1]
		if next.Get(blamed) == s.Get(blamed) {
			other, blamed = blamed, other
		}
		return errorIn("", found.blame(blamed, other))
	}
	*s = *next
	return nil
}
