package arcade

import (
	"isodrop/arcade/sound"
	"isodrop/input"
)

// screen is one thing that the player can be looking at. Only the top of the stack gets input and ticks.
type screen interface {
	name() string // in the event log
	compose()     // brings its page up to date after [App.changed], so that draw has nothing to work out
	handle(*input.Signal)
	tick()
	draw()
}

// closer is a screen that holds a match.
type closer interface{ close() }

func (a *App) top() screen {
	if a.stalePages {
		a.stalePages = false
		for _, s := range a.stack {
			s.compose()
		}
	}
	return a.stack[len(a.stack)-1]
}

// changed makes the screens compose their pages again.
func (a *App) changed() { a.stalePages, a.stale = true, true }

func (a *App) push(s screen) {
	a.stack = append(a.stack, s)
	a.repeater.Stop()
	a.changed()
}

func (a *App) pop() {
	last := len(a.stack) - 1
	if c, ok := a.stack[last].(closer); ok {
		c.close()
	}
	a.stack[last] = nil
	a.stack = a.stack[:last]
	a.repeater.Stop()
	a.changed()
}

func (a *App) popAll() {
	for len(a.stack) > 0 {
		a.pop()
	}
}

// show makes s the only screen.
func (a *App) show(s screen) {
	a.popAll()
	a.push(s)
}

// drawUnder draws the nearest full page below a dialog.
func (a *App) drawUnder() {
	for i := len(a.stack) - 1; i >= 0; i-- {
		if _, isDialog := a.stack[i].(interface{ isDialog() }); !isDialog {
			a.stack[i].draw()
			return
		}
	}
}

func (a *App) logScreen() {
	if name := a.top().name(); name != a.loggedScreen {
		a.loggedScreen = name
		a.eventLog.Screen(name)
	}
}

// action returns what a signal asks of a menu. Any mouse button but the main one goes back.
func action(s *input.Signal) input.Action {
	switch {
	case s.Kind == input.ControlDown:
		return s.Action
	case s.Kind == input.Window && s.Event.Kind == input.PointerClick && s.Event.Value != 0:
		return input.Back
	}
	return input.NoAction
}

func clicked(s *input.Signal) bool {
	return s.Kind == input.Window && s.Event.Kind == input.PointerClick && s.Event.Value == 0
}

// confirms includes the Start of a pad or a cabinet, which people press for "go on".
func confirms(s *input.Signal) bool {
	a := action(s)
	return a == input.Confirm || a == input.Start || a == input.Pause && s.Device != input.TheKeyboard
}

// dismisses is for a page with nothing to choose.
func dismisses(s *input.Signal) bool { return confirms(s) || clicked(s) || action(s) == input.Back }

// back leaves the top screen at the player's wish.
func (a *App) back() {
	a.sound.Play(sound.MenuBack)
	a.pop()
}
