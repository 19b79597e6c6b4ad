package app

import (
	"cmp"
	"time"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

func (a *App) route(events []input.Event) {
	for i := range events {
		pads := a.router.Plugged()
		signals := a.router.Route(events[i:])
		if a.router.Plugged() != pads {
			a.kit.Stack.Changed() // menus list pads that have no seat, and those send no signal
		}
		if !a.locked && a.router.HoldsQuit() {
			a.quit()
			return
		}
		for j := range signals {
			if !a.coins.Bounces(&signals[j], &events[i]) {
				a.dispatch(&signals[j])
			}
		}
	}
}

// dispatch does what a signal means on every screen, then lets the top screen have it.
func (a *App) dispatch(s *input.Signal) {
	if a.party != nil {
		a.party.FollowPads(s)
		if a.party.IsBystander(s) {
			return
		}
	}
	defer a.logScreen()
	stack := a.kit.Stack
	stack.Repeater.Observe(s, ui.Duration(a.time.Ticks))
	a.kit.Keys.Observe(s, a.time.Ticks)
	switch s.Kind {
	case input.ControlDown:
		a.time.Idle, stack.Stale = 0, true
		a.kit.Keys.Pressed(s)
		a.meter.Press(a.time.Now)
		a.awake.wanted = a.awake.wanted || s.Device != input.TheKeyboard
		a.frames.presser = s.Seat
		a.shortcut = a.venue.Shortcut(s)
		if a.shortcut {
			return
		}
	case input.PadJoined, input.PadLost:
		a.padChanged(s)
	case input.Window:
		if s.Event.Kind == input.Typed && a.shortcut {
			return // a coin types no 5
		}
		a.windowEvent(s.Event)
	case input.ControlUp:
	}
	stack.Top().Handle(s)
}

func (a *App) windowEvent(e input.Event) {
	switch e.Kind {
	case input.CloseRequested:
		a.quitting = a.quitting || !a.locked
	case input.Exposed:
		a.view.Invalidate()
		a.kit.Stack.Stale = true
	case input.LayoutChanged:
		a.kit.Keys.LayoutChanged()
	case input.PointerClick, input.PointerWheel, input.Typed, input.Composing:
		a.time.Idle, a.kit.Stack.Stale = 0, true
	default:
	}
}

func (a *App) padChanged(s *input.Signal) {
	name := text.Name(a.prefs.Config().Players[s.Seat].Name)
	if a.online != nil {
		name = cmp.Or(a.online.OwnName(), name) // in a room, "Player 1" may be the opponent
	}
	if s.Kind == input.PadLost {
		a.eventLog.Device(s.Seat, "lost")
		a.kit.Sound.Play(sound.Lost)
		a.kit.Toasts.Notify(text.Format("%s's pad was unplugged", name))
	} else {
		_, pad := a.router.PadAt(s.Seat)
		a.eventLog.Device(s.Seat, "joined")
		a.kit.Sound.Play(sound.Join)
		a.kit.Toasts.Notify(text.Format("%s joined as %s", pad.Name, name))
		a.time.Idle = 0
		a.kit.Keys.Follow(s, pad.Family)
		a.store.SetPadSeats(a.router.Paths())
	}
	a.kit.Stack.Changed()
}

func (a *App) rumble(seat engine.Seat, strength float64, duration time.Duration) {
	if device, pad := a.router.PadFor(seat); pad != nil && a.router.Humans.Has(seat) && a.prefs.Config().Players[seat].Rumble {
		a.host.Rumble(device, strength, duration)
	}
}

// followTextInput keeps text input on only while a screen waits for text, since it can cost a game its keys.
func (a *App) followTextInput() {
	if wanted := a.kit.Stack.TopIs(ui.TakesText); wanted != a.typing {
		a.typing = wanted
		a.host.SetTextInput(wanted)
	}
}
