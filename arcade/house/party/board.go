package party

import (
	"slices"
	"time"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// boardScreen is the bracket or the table between matches. Each who is up next presses once, on what they will play with.
type boardScreen struct {
	party  *Party
	kit    *ui.Kit
	page   pages.Party
	before []int // the ranking before the result that is arriving, or nil

	devices [engine.MaxSeats]input.Device
	ready   [engine.MaxSeats]bool
	holding engine.SeatSet // those who are known to have their pad in hand
	plugged int
	config  *config.Config // in force at the call
	mashing ui.MashGuard
	age     int

	offScreen *offScreen // while only computers are up next
	unwatched bool       // their match has been walked away from
}

func (p *Party) openBoard(before []int) {
	p.board = &boardScreen{party: p, kit: p.parts.Kit, before: before}
	p.parts.Kit.Stack.Push(p.board)
	p.board.call()
	p.billing.sound(p.parts.Kit.Sound)
}

// call starts afresh with whoever is up next now.
func (b *boardScreen) call() {
	b.Close()
	b.kit.Stack.Changed()
	p := b.party
	b.devices, b.ready = [engine.MaxSeats]input.Device{}, [engine.MaxSeats]bool{}
	p.seatNext()
	b.config = p.parts.Prefs.Config()
	if b.deal(); p.computersOnly() && (!p.t.Watch || b.unwatched) {
		b.offScreen = p.playOffScreen()
	}
}

// stopWatching plays the computers' match off screen, even where such matches are shown.
func (b *boardScreen) stopWatching() {
	b.unwatched = true
	b.call()
}

// followChange calls afresh after a menu's change, when the ranking before the last result no longer fits.
func (b *boardScreen) followChange() {
	b.before = nil
	b.call()
}

func (b *boardScreen) deal() {
	router := b.party.parts.Router
	for side, device := range b.devices {
		b.ready[side] = b.ready[side] && (device == input.TheKeyboard || router.Describe(device) != nil)
	}
	b.plugged = router.Plugged()
	p := b.party
	p.deal(&b.devices, b.ready)
	last, _ := p.t.LastMatch()
	b.holding = 0
	for side, entrant := range engine.BySeat(p.sides) {
		kept := slices.Contains(last.Sides, entrant) && p.at(side).Pad == p.pads.nameOf(b.devices[side])
		if kept || !b.shares(side) || p.seats() == 2 { // two can tell their pads by the buzz
			b.holding |= engine.SetOf(side)
		}
	}
	b.kit.Stack.Changed()
}

func (b *boardScreen) Traits() ui.Traits { return ui.Busy }
func (b *boardScreen) Name() string      { return "party" }

func (b *boardScreen) Close() {
	if b.offScreen != nil {
		b.offScreen.stop()
		b.offScreen = nil
	}
}

func (b *boardScreen) Draw() {
	b.page.Age = ui.Duration(b.age)
	b.kit.View.Party(&b.page)
}

func (b *boardScreen) Tick() {
	const buzzAt = ui.Second / 2
	p := b.party
	if p.catchUp() {
		return
	}
	p.pads.unseat() // a menu may have been lent one
	switch b.age++; {
	case b.config != p.parts.Prefs.Config():
		p.changed() // a menu may have overruled one of the party's flags
	case b.plugged != p.parts.Router.Plugged():
		b.deal()
	case !p.computersOnly():
		if b.age == buzzAt {
			b.buzz()
		}
	case b.age < p.chanceToWatch():
	case b.offScreen == nil:
		p.play()
	case b.offScreen.result != nil:
		p.decide(*b.offScreen.result)
	case b.age == p.chanceToWatch():
		b.kit.Stack.Changed() // the score would have spoilt the match for a watcher
	}
}

// buzz shows the players which pads are meant.
func (b *boardScreen) buzz() {
	parts := &b.party.parts
	for _, side := range b.holding.List() {
		if b.devices[side] != input.TheKeyboard && parts.Prefs.Config().Players[side].Rumble {
			parts.Rumble(b.devices[side], 0.5, 250*time.Millisecond)
		}
	}
}

func (b *boardScreen) Handle(s *input.Signal) {
	dx, dy := ui.Direction(s)
	switch pad := s.Kind == input.ControlDown && s.Device != input.TheKeyboard; {
	case !b.mashing.Admits(b.kit.Keys, s):
	case ui.Action(s) == input.Back:
		b.back(s)
	case b.party.computersOnly():
		if ui.Confirms(s) || ui.Clicked(s) {
			b.party.play()
		}
	case pad && dx != 0:
		b.movePad(s.Device, engine.Seat(dx))
	case pad && dy == 0:
		b.pressPad(s.Device)
	case !pad && s.Kind == input.ControlDown && s.Plays:
		b.getReady(s.Seat, input.TheKeyboard)
	case !pad && (ui.Confirms(s) || ui.Clicked(s)):
		if side := b.firstWaiting(func(engine.Seat) bool { return true }); side != engine.NoSeat {
			b.getReady(side, b.devices[side])
		}
	}
}

// back withdraws whoever is ready on that device, and otherwise opens the menu.
func (b *boardScreen) back(s *input.Signal) {
	b.kit.Sound.Play(sound.MenuBack)
	for side, device := range b.devices {
		if b.ready[side] && device == s.Device {
			b.ready[side] = false
			b.kit.Stack.Changed()
			return
		}
	}
	b.party.openMenu()
}

func (b *boardScreen) waits(side engine.Seat) bool {
	return side >= 0 && side < b.party.seats() && !b.ready[side] && b.party.at(side).Level == 0
}

func (b *boardScreen) firstWaiting(suits func(side engine.Seat) bool) engine.Seat {
	for side := range b.party.seats() {
		if b.waits(side) && suits(side) {
			return side
		}
	}
	return engine.NoSeat
}

// shares is false for a side whose entrant has a pad of their own at hand.
func (b *boardScreen) shares(side engine.Seat) bool {
	_, owns := b.party.pads.ownPad(b.party.at(side))
	return !owns
}

func (b *boardScreen) lacksControls(side engine.Seat) bool {
	return b.devices[side] == input.TheKeyboard && !b.party.hasKeys(side)
}

// picksUp is true for a side whose entrant is to pick up any free pad. They press in turn, from the left, since four
// cannot sort out four pads by their numbers.
func (b *boardScreen) picksUp(side engine.Seat) bool {
	return !b.holding.Has(side) && (b.devices[side] != input.TheKeyboard || b.lacksControls(side))
}

// sideOf returns the side that has been dealt a pad, or [engine.NoSeat].
func (b *boardScreen) sideOf(pad input.Device) engine.Seat {
	return engine.Seat(slices.Index(b.devices[:], pad))
}

func (b *boardScreen) pressPad(pad input.Device) {
	side, owner, turn := b.sideOf(pad), b.party.ownerOf(pad), b.firstWaiting(b.picksUp)
	switch {
	case b.holding.Has(side), side != engine.NoSeat && b.ready[side]:
	case owner != nil:
		b.kit.Refuse(text.Format("That pad is %s's own", text.Name(owner.Name)))
		return
	case turn != engine.NoSeat:
		side = turn
	case side == engine.NoSeat:
		side = b.firstWaiting(b.shares)
	}
	if b.waits(side) {
		b.give(side, pad)
		b.getReady(side, pad)
	}
}

// give hands a pad to a side, in exchange if another had it.
func (b *boardScreen) give(side engine.Seat, pad input.Device) {
	if from := b.sideOf(pad); from != engine.NoSeat {
		b.devices[from], b.ready[from] = b.devices[side], false
		if b.party.seats() > 2 {
			b.holding &^= engine.SetOf(from)
		}
	}
	b.devices[side], b.holding = pad, b.holding|engine.SetOf(side)
}

// movePad takes a pad that is passed round to the next side that waits, for people who have picked up each other's.
func (b *boardScreen) movePad(pad input.Device, way engine.Seat) {
	side, takes := b.sideOf(pad), func(side engine.Seat) bool { return b.waits(side) && b.shares(side) }
	if side == engine.NoSeat { // a spare pad goes to the side at that end
		side = max(0, way*(b.party.seats()-1)) - way
	}
	for side += way; side >= 0 && side < b.party.seats() && b.party.ownerOf(pad) == nil; side += way {
		if takes(side) {
			b.give(side, pad)
			b.kit.Sound.Play(sound.MenuMove)
			b.kit.Stack.Changed()
			return
		}
	}
}

func (b *boardScreen) getReady(side engine.Seat, device input.Device) {
	p := b.party
	switch {
	case !b.waits(side):
		return
	case device == input.TheKeyboard && !p.hasKeys(side):
		b.kit.Refuse(text.Format("%s needs a pad", shownName(p.t.Entrants, p.sides[side])))
		return
	}
	freed := b.devices[side] != device
	b.devices[side], b.ready[side] = device, true
	if freed && b.firstWaiting(b.lacksControls) != engine.NoSeat {
		b.deal()
	}
	b.kit.Sound.Play(sound.Join)
	b.kit.Stack.Changed()
	if b.firstWaiting(func(engine.Seat) bool { return true }) != engine.NoSeat {
		return
	}
	for side := range p.seats() {
		p.notePad(p.at(side), b.devices[side])
	}
	p.pads.seat(b.devices)
	p.play()
}
