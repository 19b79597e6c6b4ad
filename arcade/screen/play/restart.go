package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/input"
)

// Times in ticks.
const (
	longPressTicks = 2 * ui.Second / 3
	// A game that has lasted this long is worth keeping, even with no line cleared.
	worthKeepingTicks = 20 * ui.Second
)

// restartKey starts a solo game again: at a tap, or once there is something to lose at a long press.
type restartKey struct {
	kit     *ui.Kit
	router  *input.Router
	contest Contest
	now     func()
	barred  bool

	press     input.Signal
	ticksLeft int // of a long press that is under way
}

// handle reports whether the signal was a press of the key.
func (r *restartKey) handle(s *input.Signal) bool {
	m := r.contest.Picture()
	switch {
	case ui.Action(s) != input.Restart || !m.Rules.Solo || r.barred:
		return false
	case r.contest.Over() || m.Totals(0).Lines == 0 && r.contest.Played() < worthKeepingTicks:
		r.now()
	default:
		r.press, r.ticksLeft = *s, longPressTicks
		r.kit.Toasts.Notify(text.Format("Hold %s to start again", r.kit.Keys.Name(s.Control)))
	}
	return true
}

// tick reports whether the game was started again, and so its screens are closed.
func (r *restartKey) tick() bool {
	if r.ticksLeft == 0 || !r.router.Holds(r.press.Device, r.press.Control) {
		r.ticksLeft = 0
		return false
	}
	if r.ticksLeft--; r.ticksLeft > 0 {
		return false
	}
	r.kit.Toasts.DropNotification()
	r.now()
	return true
}
