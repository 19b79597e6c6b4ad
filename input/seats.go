package input

import (
	"slices"

	"isodrop/engine"
)

// seat is one side's claim on a pad.
type seat struct {
	pad  Device // TheKeyboard while it has none
	path string // of the last pad that sat here
	lost bool   // its pad was unplugged, so the next free one comes here first
}

// PadAt returns the pad in a seat and its description, which is nil if the seat has none.
func (r *Router) PadAt(seat int) (Device, *Pad) {
	device := r.seats[seat].pad
	if pad := r.pads[device]; pad != nil {
		return device, &pad.Pad
	}
	return device, nil
}

// PadFor is [Router.PadAt] for the pad that drives a seat's board, which for a lone human may be the other side's.
func (r *Router) PadFor(seat int) (Device, *Pad) {
	if r.seats[seat].pad == TheKeyboard && r.BoardOf(1-seat, Gamepad) == seat {
		seat = 1 - seat
	}
	return r.PadAt(seat)
}

// Paths returns the device paths to remember for the next start.
func (r *Router) Paths() [2]string { return [2]string{r.seats[0].path, r.seats[1].path} }

// SwapSides exchanges the two seats' pads.
func (r *Router) SwapSides() { slices.Reverse(r.seats[:]) }

func (r *Router) seatOf(device Device) int {
	for i, s := range r.seats {
		if s.pad == device {
			return i
		}
	}
	return engine.NoSeat
}

func (r *Router) plugIn(device Device, pad *Pad) {
	r.pads[device] = &padState{Pad: *pad, axes: newAxes(pad)}
	for i, s := range r.seats {
		// Coming back during a run takes a button, as for any pad: the player may not be ready.
		if pad.Path != "" && s.path == pad.Path && s.pad == TheKeyboard && !s.lost {
			r.sit(i, device)
			return
		}
	}
}

func (r *Router) unplug(device Device) {
	for i := len(r.held) - 1; i >= 0; i-- {
		if r.held[i].Device == device {
			r.release(device, r.held[i].Control)
		}
	}
	delete(r.pads, device)
	if i := r.seatOf(device); i != engine.NoSeat {
		r.seats[i].pad, r.seats[i].lost = TheKeyboard, true
		r.signals = append(r.signals, Signal{Kind: PadLost, Device: device, Seat: i})
	}
}

// join seats a free pad, and reports whether it did.
func (r *Router) join(device Device) bool {
	pad := r.pads[device]
	if pad == nil || r.seatOf(device) != engine.NoSeat {
		return false
	}
	best, bestClaim := engine.NoSeat, 0
	for i, s := range r.seats {
		claim := 1
		if s.lost {
			claim++
			if pad.Path != "" && s.path == pad.Path {
				claim++
			}
		}
		if s.pad == TheKeyboard && (r.Human[i] || r.Kiosk != nil) && claim > bestClaim {
			best, bestClaim = i, claim
		}
	}
	if best != engine.NoSeat {
		r.sit(best, device)
	}
	return best != engine.NoSeat
}

func (r *Router) sit(i int, device Device) {
	path := r.pads[device].Path
	if other := &r.seats[1-i]; other.path == path {
		other.path = ""
	}
	r.seats[i] = seat{pad: device, path: path}
	r.signals = append(r.signals, Signal{Kind: PadJoined, Device: device, Seat: i})
}

// BoardOf returns the seat whose board a side's controls drive.
func (r *Router) BoardOf(side int, family Family) int {
	keepsToSide := r.Kiosk != nil && (r.Kiosk.Cabinet || family != Keyboard)
	if !r.Human[side] && r.Human[1-side] && !keepsToSide {
		return 1 - side
	}
	return side
}
