package home

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// This is how people take turns on the ready screen: each side steps through the saved players, and a spare pad takes a seat.

func (r *readyScreen) hasChoice(side engine.Seat) bool {
	plan := r.lineup.Plan()
	return plan.Humans().Has(side) && len(r.profiles.Choices(side, plan.SeveralPeople())) > 1
}

// offerPlayers says how to change player. Against a computer it is by hold, since up and down set its level.
func (r *readyScreen) offerPlayers() {
	offered := false
	for side := range engine.BySeat(r.page.Cards) {
		r.page.Cards[side].Arrows = r.hasChoice(side) && r.opponent() == engine.NoSeat
		offered = offered || r.hasChoice(side)
	}
	if !offered {
		return
	}
	prompt := r.kit.Keys.UpDown("Change player")
	if computer := r.opponent(); computer != engine.NoSeat {
		hold := r.lineup.Router.Bindings[1-computer][r.kit.Keys.Family][engine.Hold]
		if len(hold) == 0 {
			return
		}
		prompt = pages.Prompt{Caps: r.kit.Keys.Caps(hold[0]), Text: prompt.Text}
	}
	r.page.Prompts = append(r.page.Prompts, prompt)
}

func (r *readyScreen) changePlayer(s *input.Signal) {
	_, step := ui.Direction(s)
	if r.opponent() != engine.NoSeat {
		if step != 0 || s.Kind != input.ControlDown || !s.Plays || s.Button != engine.Hold {
			return
		}
		step = 1
	}
	side := s.Seat
	if side == engine.NoSeat && s.Device == input.TheKeyboard {
		side = 0 // arrows that nobody has bound
	}
	if step != 0 && side != engine.NoSeat && r.hasChoice(side) {
		r.kit.Sound.Play(sound.MenuChange)
		r.profiles.Step(side, r.lineup.Plan().SeveralPeople(), step)
	}
}

// offerSeat asks a pad that finds every seat taken which one it wants, and reports whether the signal was such a pad's.
func (r *readyScreen) offerSeat(s *input.Signal) bool {
	humans := r.lineup.Plan().Humans()
	if s.Kind != input.ControlDown || s.Device == input.TheKeyboard || s.Seat != engine.NoSeat || humans == 0 {
		return false
	}
	if s.Control.OnStick() {
		return true // it may only be drifting
	}
	var choices []ui.Item
	device, runner := s.Device, r.seating.runner
	for side := range engine.AllSeats {
		if humans.Has(side) {
			choices = append(choices, ui.Button(text.Format("Play as %s", r.lineup.Name(side)), "", func() {
				r.kit.Sound.Play(sound.Join)
				runner.SeatPad(side, device)
			}))
		}
	}
	r.kit.Ask("seat", text.T("Another pad"), text.T("It takes the place of that side's pad."), append(choices, ui.Button(text.T("Cancel"), "", nil))...)
	return true
}
