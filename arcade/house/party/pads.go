package party

import (
	"slices"
	"strconv"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// keyboardName stands in an entrant's Pad.
const keyboardName = "keyboard" //text:exempt stored

// pads knows the pads by names that outlast a run, and holds the router's seats for as long as a party is on.
type pads struct {
	router *input.Router
	names  map[input.Device]string
	before [engine.MaxSeats]input.Device // in the seats, when the party began
	lost   [engine.MaxSeats]bool         // seats whose pad was unplugged in this match
}

func (p *pads) borrow() {
	for side := range engine.BySeat(p.before[:]) {
		p.before[side], _ = p.router.PadAt(side)
	}
	p.router.SeatsClosed = true
}

func (p *pads) seat(devices [engine.MaxSeats]input.Device) {
	p.lost = [engine.MaxSeats]bool{}
	for side, device := range engine.BySeat(devices[:]) {
		p.router.SeatPad(side, device)
	}
}

func (p *pads) unseat() {
	p.lost = [engine.MaxSeats]bool{}
	p.router.FreeSeats()
}

// lend lets the device that works the menus between matches play the boards that they open, such as practice.
func (p *pads) lend(device input.Device) {
	p.unseat()
	p.router.SeatPad(0, device)
}

func (p *pads) giveBack() {
	p.unseat()
	p.seat(p.before)
	p.router.SeatsClosed = false
	p.router.Readmit()
}

// nameOf is a pad's path or, where the system gives none, its make with the lowest number that no other has.
func (p *pads) nameOf(device input.Device) string {
	pad := p.router.Describe(device)
	switch {
	case pad == nil:
		return keyboardName
	case pad.Path != "":
		return pad.Path
	}
	plugged := p.router.Pads()
	for _, d := range plugged {
		for n := 1; p.names[d] == ""; n++ {
			name := p.router.Describe(d).Name + "#" + strconv.Itoa(n)
			if !slices.ContainsFunc(plugged, func(other input.Device) bool { return p.names[other] == name }) {
				p.names[d] = name
			}
		}
	}
	return p.names[device]
}

// find returns the pad of a name, if it is plugged in.
func (p *pads) find(name string) (input.Device, bool) {
	for _, device := range p.router.Pads() {
		if p.nameOf(device) == name {
			return device, true
		}
	}
	return input.TheKeyboard, false
}

// number counts from 1, as the pause menu's page of pads does.
func (p *pads) number(device input.Device) int { return slices.Index(p.router.Pads(), device) + 1 }

// ownPad returns the pad that an entrant keeps, if it is plugged in.
func (p *pads) ownPad(e *saved.Entrant) (input.Device, bool) {
	device, found := p.find(e.Pad)
	return device, found && e.OwnsPad
}

// ownerOf returns who keeps a pad, or nil. One who has left has handed it in.
func (p *Party) ownerOf(device input.Device) *saved.Entrant {
	name := p.pads.nameOf(device)
	for i := range p.t.Entrants {
		if e := &p.t.Entrants[i]; e.OwnsPad && e.Pad == name && !p.t.Tally(i).Gone {
			return e
		}
	}
	return nil
}

// notePad remembers who had a shared pad last, so that they are dealt it again.
func (p *Party) notePad(e *saved.Entrant, device input.Device) {
	if e.Level > 0 || e.OwnsPad {
		return
	}
	name := p.pads.nameOf(device)
	for i := range p.t.Entrants {
		if other := &p.t.Entrants[i]; other.Pad == name && name != keyboardName && !other.OwnsPad {
			other.Pad = ""
		}
	}
	e.Pad = name
}

// hasKeys reports whether a board can be played on the keyboard.
func (p *Party) hasKeys(side engine.Seat) bool {
	return len(p.parts.Router.Bindings[side][input.Keyboard][engine.Left]) > 0
}

// deal suggests controls to the people who are not yet ready: their own pad, or else what they had last time,
// a pad that nobody has had, any that is passed round, and in the end the keyboard.
func (p *Party) deal(devices *[engine.MaxSeats]input.Device, ready [engine.MaxSeats]bool) {
	dealt, keyless := ready, 0
	for side := range p.seats() {
		if e := p.at(side); !ready[side] {
			own, owns := p.pads.ownPad(e)
			devices[side], dealt[side] = input.TheKeyboard, owns || e.Level > 0 || e.Pad == keyboardName && p.hasKeys(side)
			if owns {
				devices[side] = own
			}
		}
		if !dealt[side] && !p.hasKeys(side) {
			keyless++
		}
	}
	free := slices.DeleteFunc(p.parts.Router.Pads(), func(pad input.Device) bool { return p.ownerOf(pad) != nil || slices.Contains(devices[:], pad) })
	for _, suits := range []func(e *saved.Entrant, pad string) bool{
		func(e *saved.Entrant, pad string) bool { return e.Pad == pad },
		func(_ *saved.Entrant, pad string) bool {
			return !slices.ContainsFunc(p.t.Entrants, func(e saved.Entrant) bool { return e.Pad == pad })
		},
		func(*saved.Entrant, string) bool { return true },
	} {
		for side := range p.seats() {
			i := slices.IndexFunc(free, func(pad input.Device) bool { return suits(p.at(side), p.pads.nameOf(pad)) })
			if dealt[side] || i < 0 || p.hasKeys(side) && len(free) <= keyless { // the last pads are for boards with no keys
				continue
			}
			devices[side], dealt[side], free = free[i], true, slices.Delete(slices.Clone(free), i, i+1)
			if !p.hasKeys(side) {
				keyless--
			}
		}
	}
}

// FollowPads hands out seats as pads are used. Between matches the device that works the menus is lent one. While a match
// waits for a pad that was unplugged, another's press takes its seat.
func (p *Party) FollowPads(s *input.Signal) {
	dx, dy := ui.Direction(s)
	switch pressed := s.Kind == input.ControlDown; {
	case p.t == nil:
	case !p.parts.Runner.InMatch():
		if pressed && !p.parts.Kit.Stack.Showing(p.board) {
			p.pads.lend(s.Device)
		}
	case s.Kind == input.PadLost:
		p.pads.lost[s.Seat] = true
	case pressed && s.Device != input.TheKeyboard && s.Seat == engine.NoSeat && dx == 0 && dy == 0 && p.parts.Runner.Paused():
		p.replaceLost(s.Device)
	}
}

// IsBystander reports whether a press comes from a pad or a key that has no part in the match that is on. No screen gets those.
func (p *Party) IsBystander(s *input.Signal) bool {
	switch {
	case p.t == nil || s.Kind != input.ControlDown || !p.parts.Runner.InMatch() || p.computersOnly():
		return false
	case s.Device == input.TheKeyboard:
		return !p.parts.Runner.Paused() && p.isBystandersKey(s)
	}
	return s.Seat == engine.NoSeat
}

// isBystandersKey leaves the host Escape, since a stick may have no button to pause with, and the keys that leave the match alone.
func (p *Party) isBystandersKey(s *input.Signal) bool {
	switch {
	case s.Control == input.KeyEscape, slices.Contains([]input.Action{input.Fullscreen, input.Mute, input.FrameTimes, input.Screenshot}, s.Action):
		return false
	case s.Seat != engine.NoSeat:
		return !s.Plays
	}
	for _, side := range p.lineup.Plan().Humans().List() {
		if _, pad := p.parts.Router.PadFor(side); pad == nil {
			return false
		}
	}
	return true
}

func (p *Party) replaceLost(device input.Device) {
	for side, lost := range engine.BySeat(p.pads.lost[:p.seats()]) {
		_, seated := p.parts.Router.PadAt(side)
		if owner := p.ownerOf(device); lost && seated == nil && (owner == nil || owner == p.at(side)) {
			p.pads.lost[side] = false
			p.parts.Router.SeatPad(side, device)
			p.parts.EventLog.Device(side, "joined") //text:exempt an event
			p.parts.Kit.Sound.Play(sound.Join)
			p.parts.Kit.Toasts.Notify(text.Format("%s joined as %s", p.parts.Router.Describe(device).Name, text.Name(p.at(side).Name)))
			p.parts.Kit.Stack.Changed()
			return
		}
	}
}
