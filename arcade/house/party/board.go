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

// boardScreen is the bracket or the table between matches. Each of the next two presses once, on what they will play with.
type boardScreen struct {
	party  *Party
	kit    *ui.Kit
	page   pages.Party
	before []int // the ranking before the result that is arriving, or nil

	devices [2]input.Device
	ready   [2]bool
	plugged int
	config  *config.Config // in force at the call
	mashing ui.MashGuard
	age     int

	offScreen *offScreen // while two computers are up next
	unwatched bool       // their match has been walked away from
}

func (p *Party) openBoard(before []int) {
	p.board = &boardScreen{party: p, kit: p.parts.Kit, before: before}
	p.parts.Kit.Stack.Push(p.board)
	p.board.call()
}

// call starts afresh with whoever is up next now.
func (b *boardScreen) call() {
	b.Close()
	b.kit.Stack.Changed()
	p := b.party
	b.ready = [2]bool{}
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
	b.party.deal(&b.devices, b.ready)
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
			b.buzz(0)
			b.buzz(1)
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

// buzz shows a player which pad is meant.
func (b *boardScreen) buzz(side engine.Seat) {
	if parts := &b.party.parts; b.devices[side] != input.TheKeyboard && parts.Prefs.Config().Players[side].Rumble {
		parts.Rumble(b.devices[side], 0.5, 250*time.Millisecond)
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
		b.takeSide(engine.Seat(dx+1)/2, s.Device)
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
	return !b.ready[side] && b.party.at(side).Level == 0
}

func (b *boardScreen) firstWaiting(suits func(side engine.Seat) bool) engine.Seat {
	for side := range engine.BySeat(b.ready[:]) {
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

func (b *boardScreen) pressPad(pad input.Device) {
	side, owner := engine.Seat(slices.Index(b.devices[:], pad)), b.party.ownerOf(pad)
	switch {
	case side >= 0:
	case owner == nil:
		side = b.firstWaiting(b.shares)
	default:
		if side = b.firstWaiting(func(side engine.Seat) bool { return b.party.at(side) == owner }); side == engine.NoSeat {
			b.kit.Refuse(text.Format("That pad is %s's own", text.Name(owner.Name)))
		}
	}
	if side != engine.NoSeat {
		b.getReady(side, pad)
	}
}

// takeSide moves a pad that is passed round, for two who have picked up each other's.
func (b *boardScreen) takeSide(side engine.Seat, pad input.Device) {
	if !b.waits(side) || !b.shares(side) || b.party.ownerOf(pad) != nil || b.devices[side] == pad {
		return
	}
	if b.devices[1-side] == pad {
		b.devices[1-side], b.ready[1-side] = b.devices[side], false
	}
	b.devices[side] = pad
	b.kit.Sound.Play(sound.MenuMove)
	b.kit.Stack.Changed()
}

func (b *boardScreen) getReady(side engine.Seat, device input.Device) {
	if !b.waits(side) {
		return
	}
	b.devices[side], b.ready[side] = device, true
	b.kit.Sound.Play(sound.Join)
	if b.kit.Stack.Changed(); b.waits(1 - side) {
		return
	}
	p := b.party
	for side, device := range engine.BySeat(b.devices[:]) {
		if e := p.at(side); e.Level == 0 && !e.OwnsPad {
			e.Pad = p.pads.nameOf(device)
		}
	}
	p.pads.seat(b.devices)
	p.play()
}
