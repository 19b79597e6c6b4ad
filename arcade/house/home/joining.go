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

// This is how boards come and go on the ready screen.

func (r *readyScreen) hasRoom() bool {
	plan := r.lineup.Plan()
	return int(plan.Sides()) < plan.MostBoards()
}

// joinPrompt says how one more person can play: on the keyboard if that was used last, or is all that is left.
func (r *readyScreen) joinPrompt() pages.Prompt {
	keys, router := r.kit.Keys, r.lineup.Router
	sparePad := slices.ContainsFunc(router.Pads(), func(pad input.Device) bool { return !router.Seated(pad) })
	onlyKeysLeft := !sparePad && r.lineup.Plan().Humans()&^r.padsInUse == 0
	for _, side := range r.padsInUse.List() {
		if hold := router.Controls(side, input.Keyboard, engine.Hold); len(hold) > 0 && r.hasRoom() && (keys.Family == input.Keyboard || onlyKeysLeft) {
			return pages.Prompt{Caps: keys.Caps(hold[0]), Text: text.T("Join by keyboard")}
		}
	}
	return pages.Prompt{Caps: keys.Caps(input.PadButton(0)), Text: text.T("A pad joins by any button")}
}

// boardButtons take the last board away, and add a computer.
func (r *readyScreen) boardButtons() (items []ui.Item) {
	plan := r.lineup.Plan()
	if plan.CanLoseBoard() {
		label := text.T("Remove")
		if plan.Sides() == 2 {
			label = text.T("Play alone")
		}
		items = append(items, ui.Button(label, "", func() { r.removeBoard(plan.Sides() - 1) }))
	}
	if plan.Sides() == 1 && r.hasRoom() {
		items = append(items, ui.Button(text.T("Add player"), "", func() { r.addBoard(seat.Spec{}) }))
	}
	if r.hasRoom() {
		computer := seat.CPU(firstOpponent)
		if side := r.lastComputer(); side != engine.NoSeat {
			computer = plan.Seats[side]
		} else if plan.HasBoss() {
			computer = partnerFor(plan.Boss)
		}
		items = append(items, ui.Button(text.T("Add CPU"), "", func() { r.addBoard(computer) }))
	}
	return items
}

// handleJoining reports whether a signal was someone's coming or going.
func (r *readyScreen) handleJoining(s *input.Signal) bool {
	router, plan := r.lineup.Router, r.lineup.Plan()
	switch {
	case s.Kind == input.PadJoined:
		r.padsInUse |= engine.SetOf(s.Seat)
		return false
	case s.Kind != input.ControlDown:
		return false
	case s.Device == input.TheKeyboard:
		return r.joinByKeyboard(s)
	case !router.Seated(s.Device):
		return r.joinByPad(s)
	case s.Action == input.Back && plan.CanLoseBoard() && (s.Seat > 0 || plan.Sides() > 2) && plan.Humans().Has(s.Seat) && !r.cursors[s.Seat].open():
		r.removeBoard(s.Seat)
		return true
	}
	r.padsInUse |= engine.SetOf(s.Seat)
	return false
}

func (r *readyScreen) joinByPad(s *input.Signal) bool {
	switch {
	case !r.hasRoom() && r.lineup.Plan().Humans() == 0:
		return false // it only works the menu
	case s.Control.OnStick():
		return r.lineup.Plan().Humans() != 0 // it may only be drifting
	case r.hasRoom():
		side := r.addBoard(seat.Spec{})
		r.seating.runner.SeatPad(side, s.Device)
		r.seating.runner.EventLog.Device(side, "joined") //text:exempt an event
		r.padsInUse |= engine.SetOf(side)
		r.announcePad(side)
	default:
		r.offerSeat(s.Device)
	}
	return true
}

// joinByKeyboard takes the keys of the next board, and the hold key of a side whose pad someone else is using.
// The keys belong to that side, so it is the pad that moves to a new board.
func (r *readyScreen) joinByKeyboard(s *input.Signal) bool {
	router := r.lineup.Router
	if !r.hasRoom() {
		return false
	}
	// The second side's keys also work the menu, so of those only hold joins.
	next := r.lineup.Plan().Sides()
	if button, own := router.Button(next, s.Control); own && (next > 1 || button == engine.Hold) {
		r.addBoard(seat.Spec{})
		return true
	}
	if !s.Plays || s.Button != engine.Hold || !r.padsInUse.Has(s.Seat) {
		return false
	}
	r.seating.movePerson(s.Seat, r.addBoard(seat.Spec{}))
	r.padsInUse &^= engine.SetOf(s.Seat)
	router.KeyboardSeats |= engine.SetOf(s.Seat)
	r.announcePad(next)
	return true
}

// announcePad says whose a new board's pad is, in place of what was said of an earlier one.
func (r *readyScreen) announcePad(side engine.Seat) {
	if _, pad := r.lineup.Router.PadAt(side); pad != nil {
		r.kit.Toasts.Notify(text.Format("%s joined as %s", pad.Name, r.lineup.Name(side)))
	}
}

func (r *readyScreen) addBoard(spec seat.Spec) engine.Seat {
	side := r.seating.addBoard(spec)
	r.joinedAt[side] = r.seating.runner.Clock.Now
	r.kit.Sound.Play(sound.Join)
	if !r.hasRoom() || side == 1 {
		r.menu.PointAt(0) // the button under the cursor may have gone
	}
	return side
}

func (r *readyScreen) removeBoard(side engine.Seat) {
	r.seating.removeBoard(side)
	r.cursors, r.padsInUse = [engine.MaxSeats]cardCursor{}, 0
	r.kit.Toasts.DropNotification()
	r.kit.Sound.Play(sound.MenuBack)
	r.menu.PointAt(0)
}

// offerSeat asks a pad that finds every board taken which one it wants.
func (r *readyScreen) offerSeat(device input.Device) {
	var choices []ui.Item
	for _, side := range r.lineup.Plan().Humans().List() {
		choices = append(choices, ui.Button(text.Format("Play as %s", r.lineup.Name(side)), "", func() {
			r.kit.Sound.Play(sound.Join)
			r.seating.runner.SeatPad(side, device)
		}))
	}
	r.kit.Ask("seat", text.T("Another pad"), text.T("It takes the place of that side's pad."), append(choices, ui.Button(text.T("Cancel"), "", nil))...)
}
