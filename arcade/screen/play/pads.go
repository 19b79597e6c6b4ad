package play

import (
	"slices"
	"time"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// padsRows is the pause menu's way to the seats' pads.
func (r *Runner) padsRows(house House) []ui.Item {
	if r.FixedPads || len(r.Router.Pads()) == 0 || r.Router.Humans == 0 {
		return nil
	}
	return []ui.Item{ui.Button(text.T("Pads"), "", func() {
		r.Kit.OpenMenu(ui.MenuPage{Name: "pads", Title: "Pads", Items: func() []ui.Item { return r.seatRows(house) }})
	})}
}

func (r *Runner) seatRows(house House) []ui.Item {
	if people := r.Router.Humans.List(); len(people) > 1 {
		var rows []ui.Item
		for _, side := range people {
			rows = append(rows, r.seatRow(side, text.Name(house.Arrange().Names[side])))
		}
		if len(people) == 2 {
			rows = append(rows, ui.Button(text.T("Swap pads"), text.T("Each player gets the other's pad."), func() { r.SwapPads(people[0], people[1]) }))
		}
		return rows
	}
	// Both seats' pads drive a lone player's board.
	return []ui.Item{r.seatRow(0, text.T("First pad")), r.seatRow(1, text.T("Second pad"))}
}

// seatRow steps through no pad, and every pad that no other seat has.
func (r *Runner) seatRow(side engine.Seat, label string) ui.Item {
	pads := r.Router.Pads()
	own, pad := r.Router.PadAt(side)
	value := text.T("No pad")
	if pad != nil {
		value = text.Format("%d: %s", slices.Index(pads, own)+1, pad.Name)
	}
	choices := append(slices.DeleteFunc(pads, func(d input.Device) bool { return d != own && r.Router.Seated(d) }), input.TheKeyboard)
	return ui.Spinner(label, value, text.T("A pad that loses its seat stays out of this match. The keyboard always works."), func(step int) {
		chosen := choices[ui.Wrap(slices.Index(choices, own)+step, len(choices))]
		r.SeatPad(side, chosen)
		if chosen != input.TheKeyboard {
			r.Rumble(r.Router.BoardOf(side, input.Gamepad), 0.5, 180*time.Millisecond)
		}
	})
}
