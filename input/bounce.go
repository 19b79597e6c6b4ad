package input

import (
	"slices"
	"time"
)

// shortestPhase is longer than a switch bounces, and shorter than the pulses and pauses of the fastest coin mechanisms.
const shortestPhase = 10 * time.Millisecond

// CoinSwitches tells a coin from a bounce: a press is a coin if its switch had been open for 10 ms.
// Where the time of an event is in doubt, the coin gets the benefit. The zero value is ready to use.
type CoinSwitches struct{ switches []coinSwitch }

type coinSwitch struct {
	device  Device
	control Control
	moved   time.Duration // the soonest that it can last have closed or opened
}

// Bounces follows the signal that an event gave, and reports whether it is a coin switch's bounce.
func (c *CoinSwitches) Bounces(s *Signal, e *Event) bool {
	if s.Action != Coin || e.At == 0 {
		return false
	}
	i := slices.IndexFunc(c.switches, func(sw coinSwitch) bool { return sw.device == s.Device && sw.control == s.Control })
	if i < 0 {
		c.switches = append(c.switches, coinSwitch{s.Device, s.Control, e.At - e.Late})
		return false
	}
	moved := &c.switches[i].moved
	if e.At < *moved { // its clock has gone round
		*moved = e.At - e.Late
		return false
	}
	settled := *moved + shortestPhase
	*moved = min(max(settled, e.At-e.Late), e.At)
	return s.Kind == ControlDown && e.At < settled
}
