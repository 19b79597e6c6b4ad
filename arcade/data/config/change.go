package config

import (
	"maps"
	"slices"

	"isodrop/arcade/data/saved"
)

// Change sets keys as a menu does, over any flag. It changes all of them or, with an error, none.
// Values that are worked out from other settings go through [Settings.ChangeFrom].
func (s *Settings) Change(values map[string]string) error {
	values, err := cleanAll(values)
	if err != nil {
		return err
	}
	next := s.editable()
	for key, value := range values {
		next.choose(key, value)
		next.putInForce(key, value)
	}
	return s.become(next)
}

// ChangeFrom makes a change that copies or rearranges settings, such as a swap. It asks twice: what [Settings.Saved]
// gives is saved, and what the settings in force give holds for this run. So a flag's value is never saved,
// and a masked change is never lost.
func (s *Settings) ChangeFrom(change func(from *Settings) map[string]string) error {
	lasting := s.Saved()
	toSave, err := cleanAll(change(lasting))
	if err != nil {
		return err
	}
	toUse, err := cleanAll(change(s))
	if err != nil {
		return err
	}
	if err := lasting.Change(toSave); err != nil {
		return err
	}
	for key := range toSave {
		if _, changes := toUse[key]; !changes {
			toUse[key] = s.Get(key)
		}
	}
	next := s.editable()
	next.choices = lasting.choices
	for key, value := range toUse {
		next.putInForce(key, value)
		if _, chosen := toSave[key]; !chosen || value != lasting.Get(key) {
			next.menu[key], next.forThisRun[key] = value, value
		}
	}
	return s.become(next)
}

// Saved returns a snapshot of the settings as the player keeps them: without the flags,
// and with the menu changes that this run's file masks.
func (s *Settings) Saved() *Settings {
	lasting := *s
	lasting.flags, lasting.forThisRun, lasting.menu = nil, nil, map[string]string{}
	for key, change := range s.choices.Menu {
		if known, value, problem := cleanPair(key, change.Value); problem == nil && known == key && !s.file.hasRemoved(key, s.choices.Files[key]) {
			lasting.menu[key] = value
		}
	}
	lasting.maskClashes()
	return &lasting
}

// hasRemoved reports whether the file has lost the line that a change replaced.
func (f *File) hasRemoved(key string, files map[string]saved.Said) bool {
	return f.isAmong(files) && f.judge(key, files) == masked
}

func cleanAll(values map[string]string) (map[string]string, error) {
	clean := map[string]string{}
	for _, written := range slices.Sorted(maps.Keys(values)) {
		key, value, problem := cleanPair(written, values[written])
		if problem != nil {
			return nil, errorIn("", problem)
		}
		clean[key] = value
	}
	return clean, nil
}

// editable returns a copy whose layers may be changed in place.
func (s *Settings) editable() *Settings {
	next := *s
	next.choices, next.flags = s.Choices(), maps.Clone(s.flags)
	next.menu, next.forThisRun = map[string]string{}, map[string]string{}
	maps.Copy(next.menu, s.menu)
	maps.Copy(next.forThisRun, s.forThisRun)
	return &next
}

// choose notes a change for saving. Going back to the file's value undoes it, unless it was also made under another file.
func (s *Settings) choose(key, value string) {
	now := s.file.says(key)
	files := map[string]saved.Said{}
	maps.Copy(files, s.choices.Files[key])
	if files[s.file.id] = now; value == now.Value && len(files) == 1 {
		s.forget(key)
		return
	}
	s.choices.Menu[key], s.choices.Files[key] = MenuChange{Value: value, FileValue: now.Value, InFile: now.InFile}, files
}

func (s *Settings) putInForce(key, value string) {
	delete(s.flags, key)
	delete(s.forThisRun, key)
	s.menu[key] = value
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
