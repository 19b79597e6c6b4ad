package store

import (
	"bytes"
	"maps"
)

// Menu is the changes made in the menus, by key. It is the same type as config.Menu.
type Menu = map[string]struct {
	Value     string `json:"value"`
	FileValue string `json:"file_value"`
	InFile    bool   `json:"in_file"`
}

type settings struct {
	Menu     Menu      `json:"menu"`
	PadSeats [2]string `json:"pad_seats"`
}

func (v settings) checked() (settings, bool) { return v, true }

func (v settings) rebased(base, theirs settings) settings {
	return settings{
		Menu:     rebaseMap(v.Menu, base.Menu, theirs.Menu),
		PadSeats: pick(v.PadSeats, base.PadSeats, theirs.PadSeats),
	}
}

// Menu returns the stored menu changes.
func (s *Store) Menu() Menu {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.givenMenu = s.settings.value.Menu
	return maps.Clone(s.givenMenu)
}

// SetMenu stores the menu changes. It writes nothing if they are as they were.
func (s *Store) SetMenu(menu Menu) {
	s.settings.update(s, func(v *settings) bool {
		// Only what the caller changed is a change: another copy of the game may have added keys since.
		same := maps.Equal(menu, s.givenMenu)
		v.Menu, s.givenMenu = rebaseMap(menu, s.givenMenu, v.Menu), maps.Clone(menu)
		return !same
	})
}

// PadSeats returns the device path of the pad that each seat last had, or "".
func (s *Store) PadSeats() [2]string { return s.settings.get(s).PadSeats }

// SetPadSeats stores the device path of each seat's pad.
func (s *Store) SetPadSeats(paths [2]string) {
	s.settings.update(s, func(v *settings) bool {
		same := v.PadSeats == paths
		v.PadSeats = paths
		return !same
	})
}

type goodConfig struct {
	Bytes []byte `json:"base64"`
}

func (v goodConfig) checked() (goodConfig, bool) { return v, true }

func (v goodConfig) rebased(base, theirs goodConfig) goodConfig {
	if bytes.Equal(v.Bytes, base.Bytes) {
		return theirs
	}
	return v
}

// LastGoodConfig returns the contents of the config file that last loaded. Empty stands for the defaults.
func (s *Store) LastGoodConfig() []byte { return bytes.Clone(s.config.get(s).Bytes) }

// SetLastGoodConfig stores the contents of a config file that has loaded.
func (s *Store) SetLastGoodConfig(data []byte) {
	s.config.update(s, func(v *goodConfig) bool {
		same := bytes.Equal(v.Bytes, data)
		v.Bytes = bytes.Clone(data)
		return !same
	})
}
