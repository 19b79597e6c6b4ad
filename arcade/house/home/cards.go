package home

import (
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// This is how each person changes their own card on the ready screen, all at the same time. People try their keys
// there, so no key changes a card until hold has put a cursor on it.

// cardCursor is a part of a card. The zero value is none.
type cardCursor struct {
	card engine.Seat
	part pages.CardPart
}

func (c cardCursor) open() bool { return c.part != pages.NoPart }

// stops lists what a person can change: their own card, and then those of the computers.
func (r *readyScreen) stops(person engine.Seat) (stops []cardCursor) {
	plan := r.lineup.Plan()
	addTeam := func(card engine.Seat) {
		if plan.ChoosesTeams() {
			stops = append(stops, cardCursor{card, pages.TeamPart})
		}
	}
	if len(r.profiles.Choices(person, plan.SeveralPeople())) > 1 {
		stops = append(stops, cardCursor{person, pages.PlayerPart})
	}
	addTeam(person)
	for card := range plan.Sides() {
		if plan.Seats[card].Level() > 0 && (plan.Sides() > 2 || plan.HasBoss()) {
			stops = append(stops, cardCursor{card, pages.PlayerPart})
			addTeam(card)
		}
	}
	return stops
}

// showCursors marks the cards, and returns the prompts that go with that.
func (r *readyScreen) showCursors() (prompts []pages.Prompt) {
	keys, plan := r.kit.Keys, r.lineup.Plan()
	for side := range engine.BySeat(r.page.Cards) {
		r.page.Cards[side].JoinedAt = r.joinedAt[side]
	}
	for _, cursor := range r.cursors {
		if cursor.open() && cursor.card < plan.Sides() {
			r.page.Cards[cursor.card].Focus = cursor.part
			prompts = []pages.Prompt{keys.Sideways("Change"), keys.UpDown("Move"), keys.Confirm(text.T("Done"))}
		}
	}
	return prompts
}

// holdPrompt says how to get a cursor, to anyone who has something to change.
func (r *readyScreen) holdPrompt() []pages.Prompt {
	var controls []input.Control
	for _, side := range r.lineup.Plan().Humans().List() {
		hold := r.lineup.Router.Controls(side, r.kit.Keys.Family, engine.Hold)
		joins := r.kit.Keys.Family == input.Keyboard && r.padsInUse.Has(side) && r.hasRoom()
		if len(hold) > 0 && !joins && len(r.stops(side)) > 0 && !slices.Contains(controls, hold[0]) {
			controls = append(controls, hold[0])
		}
	}
	switch {
	case controls == nil:
		return nil
	case r.lineup.Plan().ChoosesTeams():
		return []pages.Prompt{{Caps: r.kit.Keys.Caps(controls...), Text: text.T("Player and team")}}
	}
	return []pages.Prompt{{Caps: r.kit.Keys.Caps(controls...), Text: text.T("Change player")}}
}

// handleCursors reports whether a signal was for someone's cursor.
func (r *readyScreen) handleCursors(s *input.Signal) bool {
	if s.Kind != input.ControlDown {
		return false
	}
	person, anyOpen := s.Seat, slices.ContainsFunc(r.cursors[:], cardCursor.open)
	if !r.lineup.Plan().Humans().Has(person) {
		if s.Action != input.Back || !anyOpen {
			return false
		}
		r.cursors = [engine.MaxSeats]cardCursor{} // Escape is nobody's own
		r.changed(sound.MenuBack)
		return true
	}
	cursor, stops := &r.cursors[person], r.stops(person)
	at := slices.Index(stops, *cursor)
	switch dx, dy := ui.Direction(s); {
	case s.Plays && s.Button == engine.Hold && len(stops) > 0:
		*cursor = append(stops, cardCursor{})[at+1]
		r.changed(sound.MenuMove)
	case at < 0:
		*cursor = cardCursor{}
		return false
	case dx != 0:
		r.step(*cursor, dx)
		r.changed(sound.MenuChange)
	case dy != 0:
		*cursor = stops[ui.Wrap(at+dy, len(stops))]
		r.changed(sound.MenuMove)
	case ui.Confirms(s), s.Action == input.Back:
		*cursor = cardCursor{}
		r.changed(sound.MenuConfirm)
	}
	return true
}

func (r *readyScreen) step(cursor cardCursor, step int) {
	switch plan := r.lineup.Plan(); {
	case cursor.part == pages.TeamPart:
		r.seating.stepTeam(cursor.card, step)
	case plan.Seats[cursor.card].Human():
		r.profiles.Step(cursor.card, plan.SeveralPeople(), step)
	default:
		r.seating.seat(cursor.card, seat.CPU(plan.Seats[cursor.card].Level()+step))
	}
}

func (r *readyScreen) changed(cue sound.Cue) {
	r.kit.Sound.Play(cue)
	r.kit.Stack.Changed()
}
