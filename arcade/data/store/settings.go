package store

import (
	"maps"

	"isodrop/arcade/data/saved"
)

// Menu is the changes made in the menus, by key.
type Menu = saved.Menu

type settings struct {
	Menu      Menu                             `json:"menu"`
	MenuFiles map[string]map[string]saved.Said `json:"menu_files,omitempty"`
	SeatOrder saved.Order                      `json:"seat_order,omitzero"`
	MadePIN   string                           `json:"made_pin,omitempty"`
	PadSeats  padSeats                         `json:"pad_seats"`
	Window    Window                           `json:"window,omitzero"`
}

func (v settings) checked() (settings, bool) { return v, true }

func (v settings) rebased(base, theirs settings) settings {
	return settings{
		Menu:      rebaseMap(v.Menu, base.Menu, theirs.Menu),
		MenuFiles: rebaseMapFunc(v.MenuFiles, base.MenuFiles, theirs.MenuFiles, maps.Equal),
		SeatOrder: pick(v.SeatOrder, base.SeatOrder, theirs.SeatOrder),
		MadePIN:   pick(v.MadePIN, base.MadePIN, theirs.MadePIN),
		PadSeats:  v.PadSeats.rebased(base.PadSeats, theirs.PadSeats),
		Window:    pick(v.Window, base.Window, theirs.Window),
	}
}

// Menu returns the stored menu changes.
func (s *Store) Menu() Menu { return s.Choices().Menu }

// Choices returns the stored menu changes, the order of the seats and the made PIN.
func (s *Store) Choices() saved.Choices {
	v := s.settings.get(s)
	return saved.Choices{Menu: v.Menu, Files: v.MenuFiles, Order: v.SeatOrder, PIN: v.MadePIN}
}

// ChangeChoices stores the difference between two states of the menu changes, so that what another copy of the game
// has stored meanwhile stays. It writes nothing if there is none.
func (s *Store) ChangeChoices(before, after saved.Choices) {
	s.settings.update(s, func(v *settings) bool {
		v.Menu = rebaseMap(after.Menu, before.Menu, v.Menu)
		v.MenuFiles = rebaseMapFunc(after.Files, before.Files, v.MenuFiles, maps.Equal)
		v.SeatOrder, v.MadePIN = pick(after.Order, before.Order, v.SeatOrder), pick(after.PIN, before.PIN, v.MadePIN)
		return before.Order != after.Order || before.PIN != after.PIN ||
			!maps.Equal(before.Menu, after.Menu) || !maps.EqualFunc(before.Files, after.Files, maps.Equal)
	})
}
