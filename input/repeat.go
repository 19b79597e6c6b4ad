package input

import "time"

const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 80 * time.Millisecond
)

// Repeater repeats a direction that is held in a menu.
type Repeater struct {
	held   Signal
	active bool
	next   time.Duration
}

// Observe follows the presses and releases.
func (r *Repeater) Observe(s *Signal, now time.Duration) {
	switch {
	case s.Kind == ControlDown:
		r.held, r.active, r.next = *s, s.Action >= Up && s.Action <= Right, now+repeatDelay
		r.held.Plays = false
	case s.Kind == ControlUp && s.Device == r.held.Device && s.Control == r.held.Control:
		r.active = false
	}
}

// Stop ends the repeating until the next press.
func (r *Repeater) Stop() { r.active = false }

// Due returns the press again, for menus only, if it is time to repeat it. Otherwise it returns nil.
func (r *Repeater) Due(now time.Duration) *Signal {
	if !r.active || now < r.next {
		return nil
	}
	r.next = now + repeatInterval
	return &r.held
}
