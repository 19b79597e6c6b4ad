package store

import (
	"maps"

	"isodrop/arcade/data/saved"
)

// Menu is the changes made in the menus, by key. It is the same type as config.Menu.
type Menu = map[string]struct {
	Value     string `json:"value"`
	FileValue string `json:"file_value"`
	InFile    bool   `json:"in_file"`
}

type settings struct {
	Menu      Menu                             `json:"menu"`
	MenuFiles map[string]map[string]saved.Said `json:"menu_files,omitempty"`
	PadSeats  padSeats                         `json:"pad_seats"`
	Window    Window                           `json:"window,omitzero"`
}

func (v settings) checked() (settings, bool) { return v, true }

func (v settings) rebased(base, theirs settings) settings {
	return settings{
		Menu:      rebaseMap(v.Menu, base.Menu, theirs.Menu),
		MenuFiles: rebaseMapFunc(v.MenuFiles, base.MenuFiles, theirs.MenuFiles, maps.Equal),
		PadSeats:  v.PadSeats.rebased(base.PadSeats, theirs.PadSeats),
		Window:    pick(v.Window, base.Window, theirs.Window),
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

// Choices returns the stored menu changes, with the config files that they were made under.
func (s *Store) Choices() saved.Choices {
	v := s.settings.get(s)
	return saved.Choices{Menu: v.Menu, Files: v.MenuFiles}
}

// ChangeChoices stores the difference between two states of the menu changes, so that what another copy of the game
// has stored meanwhile stays. It writes nothing if there is none.
func (s *Store) ChangeChoices(before, after saved.Choices) {
	s.settings.update(s, func(v *settings) bool {
		v.Menu = rebaseMap(after.Menu, before.Menu, v.Menu)
		v.MenuFiles = rebaseMapFunc(after.Files, before.Files, v.MenuFiles, maps.Equal)
		return !maps.Equal(before.Menu, after.Menu) || !maps.EqualFunc(before.Files, after.Files, maps.Equal)
	})
}
