package ui

import (
	"slices"

	"isodrop/input"
)

// restTicks is how long a button must have been left alone for its next press to be meant for a new screen.
const restTicks = Second / 2

// button is one control of one device.
type button struct {
	device  input.Device
	control input.Control
}

// Observe notes when each button was last pressed or released.
func (k *Keys) Observe(s *input.Signal, tick int) {
	if s.Kind != input.ControlDown && s.Kind != input.ControlUp {
		return
	}
	b := button{s.Device, s.Control}
	last, used := k.lastUsed[b]
	k.rested, k.lastUsed[b] = !used || tick-last >= restTicks, tick
}

// Rested reports whether the button of the signal in hand had been quiet for half a second. A click always has.
func (k *Keys) Rested(s *input.Signal) bool { return k.rested || s.Kind != input.ControlDown }

// MashGuard keeps presses that are left over from a fight away from the screen after it.
type MashGuard struct{ calm []button }

// Admits refuses a button until it has once been quiet. From then on it may be tapped as fast as anyone likes.
func (g *MashGuard) Admits(keys *Keys, s *input.Signal) bool {
	b := button{s.Device, s.Control}
	if s.Kind != input.ControlDown || slices.Contains(g.calm, b) {
		return true
	}
	if keys.rested {
		g.calm = append(g.calm, b)
	}
	return keys.rested
}
