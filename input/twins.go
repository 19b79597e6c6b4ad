package input

import (
	"slices"
	"time"

	"isodrop/engine"
)

const (
	// echoWindow covers the relay through a program such as Steam, and a frame in which SDL reads no pads.
	echoWindow = 40 * time.Millisecond
	// oneReading is how far apart SDL stamps the events that it reads in one go.
	oneReading = 4 * time.Millisecond
)

// twinning is what is known of whether a device only repeats another.
//
// Two devices are twins if the first press since both were plugged in comes from both. One of them goes on as any pad does,
// so nothing waits. The other is not heard until it presses a button alone, which parts them for good.
type twinning struct {
	twinOf           Device    // the one that is heard, or TheKeyboard
	unheard          []Control // down on this one as echoes; a hat reports them again at each move
	unechoed         []Control // down on this one, and so far not on that
	plugged, pressed int       // the router's count of presses at the plug, and at the last telling press
}

// stroke is a press that another device may yet repeat.
type stroke struct {
	device  Device
	control Control
	at      time.Duration
	before  int  // the device's twinning.pressed until then
	seated  bool // before the press
}

// telling is false where twins may differ: Steam reshapes the axes, and keeps some buttons for itself.
func (c Control) telling() bool {
	return !c.isAxis() && c != padGuide && (c <= padRight || c >= firstRawButton)
}

// isEcho reports whether a press must go unheard, because the device has a twin.
func (r *Router) isEcho(device Device, c Control) bool {
	pad := r.pads[device]
	switch {
	case pad == nil || r.now == 0 || r.Cabinet(): // a cabinet's encoders are wired to their sides
		return false
	case slices.Contains(pad.unheard, c):
	case r.matchStroke(device, c):
		pad.unheard = append(pad.unheard, c)
	default:
		return false
	}
	return true
}

// matchStroke compares a new press with the last few on other devices, and reports whether it is an echo.
func (r *Router) matchStroke(device Device, c Control) bool {
	pad := r.pads[device]
	this := stroke{device, c, r.now, pad.pressed, r.seatOf(device) != engine.NoSeat}
	if c.telling() {
		r.presses++
		pad.pressed = r.presses
	}
	r.strokes = slices.DeleteFunc(r.strokes, func(s stroke) bool { return (r.now - s.at).Abs() > echoWindow })
	r.strokes = append(r.strokes, this)
	for _, s := range r.strokes {
		other := r.pads[s.device]
		switch {
		case other == nil || other == pad || !alike(pad, c, other, s.control):
		case pad.twinOf == s.device:
			return true
		case other.twinOf == device:
			other.unechoed = slices.DeleteFunc(other.unechoed, func(held Control) bool { return held == s.control })
		case pad.twinOf == TheKeyboard && other.twinOf == TheKeyboard && s.before <= pad.plugged && this.before <= other.plugged && r.overlaps(s):
			return r.pair(s, this)
		}
	}
	if pad.twinOf != TheKeyboard && c.telling() {
		pad.unechoed = append(pad.unechoed, c)
	}
	return pad.twinOf != TheKeyboard
}

// overlaps reports whether a stroke's button may still be down. After a stall, SDL reads one device's whole tap before the next's.
func (r *Router) overlaps(s stroke) bool {
	return r.Holds(s.device, s.control) || r.now-s.at <= oneReading
}

// alike reports whether two presses can be one finger's. Steam may cross Nintendo's A with B, and X with Y.
func alike(p *padState, c Control, q *padState, d Control) bool {
	crossed := (p.Brand.Maker() == Nintendo) != (q.Brand.Maker() == Nintendo) && c >= padA && c <= padY && c^1 == d
	return c == d || crossed || c.Family() != d.Family()
}

// pair makes twins of two devices, and reports whether the second press is one too many.
func (r *Router) pair(first, second stroke) bool {
	firstSeat := r.seatOf(first.device)
	// The one that was in use goes on, or else the one with the first seat.
	secondGoesOn := second.before > first.before || second.before == first.before && second.seated && (!first.seated || firstSeat > r.seatOf(second.device))
	// A closed seat cannot be taken again by a press, so a guess must not empty it.
	switch {
	case !r.SeatsClosed:
	case firstSeat != engine.NoSeat && second.seated:
		r.pads[first.device].pressed, r.pads[second.device].pressed = first.before, second.before // still an open question
		return false
	case firstSeat != engine.NoSeat || second.seated:
		secondGoesOn = second.seated
	}
	heard, twin := first.device, second.device
	if secondGoesOn {
		heard, twin = twin, heard
	}
	r.passTwins(twin, heard)
	r.pads[twin].twinOf = heard
	if i := r.seatOf(twin); i != engine.NoSeat {
		r.seats[i] = seat{}
		if kept := r.seatOf(heard); kept != engine.NoSeat {
			i = kept
		}
		r.sit(i, heard)
	}
	usedUpByJoining := !first.seated && firstSeat != engine.NoSeat
	unheardAtItsSeat := r.SeatsClosed && second.seated
	return twin == second.device || !usedUpByJoining && !unheardAtItsSeat
}

// partIfAlone takes the release of a button that only the unheard twin has pressed. It is somebody's own pad, then.
func (r *Router) partIfAlone(device Device, c Control) {
	pad := r.pads[device]
	if pad == nil {
		return
	}
	pad.unheard = slices.DeleteFunc(pad.unheard, func(held Control) bool { return held == c })
	if !slices.Contains(pad.unechoed, c) {
		return
	}
	for _, other := range r.pads {
		if other != pad && other.twinOf == pad.twinOf && slices.Contains(other.unechoed, c) {
			other.twinOf, other.unechoed = device, nil
		}
	}
	pad.twinOf, pad.unechoed = TheKeyboard, nil
	r.hear(device, c, false)
}

func (r *Router) passTwins(from, to Device) {
	for _, pad := range r.pads {
		if pad.twinOf == from {
			pad.twinOf = to
		}
	}
}

// promoteTwin lets a twin be heard in place of a device that is gone, and returns it or TheKeyboard.
func (r *Router) promoteTwin(gone Device) Device {
	for device, pad := range r.pads {
		if pad.twinOf == gone {
			r.passTwins(gone, device)
			pad.twinOf, pad.unechoed = TheKeyboard, nil
			return device
		}
	}
	return TheKeyboard
}
