package input

import (
	"slices"
	"time"

	"isodrop/engine"
)

// Setup tells a [Router] what the controls mean.
type Setup struct {
	Bindings [engine.MaxSeats][Families]Bindings
	Humans   engine.SeatSet // a lone one's board is driven by the other sides' keys and pads too
	Kiosk    *KioskControls
	// SwapConfirm has B confirm and A go back, on the gamepad of each board. One without a seat goes by the first.
	SwapConfirm [engine.MaxSeats]bool
	// KeyboardSeats are those that people on the keyboard have claimed, which no pad takes by a press.
	KeyboardSeats engine.SeatSet
	// SeatsClosed keeps pads from joining by a press, which leaves the seats to [Router.SeatPad].
	// A board that has a pad is then that pad's alone, and its keys only work the menus.
	SeatsClosed bool
}

// KioskControls are the extra controls of a kiosk, where a pad always keeps to its own side.
type KioskControls struct {
	ExtraSides     int // beyond the two that every kiosk has
	Coin, Service  []Control
	Start          [engine.MaxSeats][]Control
	Cabinet        bool                  // the keys are a control panel: they keep to their side too
	OwnPadBindings [engine.MaxSeats]bool // a side's are not the defaults, so on a cabinet too a gamepad plays by them
}

// Router follows the devices and turns their events into signals.
type Router struct {
	Setup
	pads    map[Device]*padState
	seats   [engine.MaxSeats]seat
	moved   [engine.MaxSeats]engine.Seat // how far each side's board is from its own
	held    []Signal                     // the presses not yet released
	signals []Signal

	readsRaw bool          // gamepads are read as a cabinet's encoders
	now      time.Duration // of the event in hand
	strokes  []stroke
	presses  int
}

type padState struct {
	Pad
	twinning
	asStick Pad // what it is described as while it is read raw
	axes    axes
	benched bool // taken out of a seat, and not to join by itself
}

// NewRouter returns a router that gives a seat back to the pad with its remembered path.
func NewRouter(paths [engine.MaxSeats]string) *Router {
	r := &Router{pads: map[Device]*padState{}}
	for i, path := range paths {
		r.seats[i].path = path
	}
	return r
}

// Route works out the first of the waiting events. It peeks at the second, because a pad reports
// a diagonal as two events. The result is good until the next call.
func (r *Router) Route(events []Event) []Signal {
	r.signals = r.signals[:0]
	e, next := events[0], Event{Kind: Exposed}
	if r.followCabinet(); r.unread(e) {
		return r.signals
	}
	if i := slices.IndexFunc(events[1:], func(e Event) bool { return !r.unread(e) }); i >= 0 && events[1+i].Device == e.Device {
		next = events[1+i]
	}
	r.now = e.At
	switch e.Kind {
	case Pressed:
		r.press(e.Device, e.Control, r.dpadDiagonal(e, next))
	case Released:
		if !endsInFocusLoss(events) {
			r.release(e.Device, e.Control)
		}
	case AxisMoved:
		r.moveAxis(e, next)
	case HatMoved:
		r.moveHat(e)
	case PadAdded:
		r.plugIn(e.Device, e.Pad)
	case PadRemoved:
		r.unplug(e.Device)
	default:
		r.signals = append(r.signals, Signal{Kind: Window, Seat: engine.NoSeat, Event: e})
	}
	// These releases follow the loss, so that a game has paused by then: the fingers may not have moved.
	for e.Kind == FocusLost && len(r.held) > 0 {
		r.release(r.held[0].Device, r.held[0].pressed)
	}
	return r.signals
}

// dpadDiagonal reports whether a press is a d-pad's up or down, with its left or right.
func (r *Router) dpadDiagonal(e, next Event) bool {
	is := func(c, one, other Control) bool {
		if pad := r.pads[e.Device]; pad != nil && c.Family() == Joystick {
			c = pad.Names[c]
		}
		return c == one || c == other
	}
	return is(e.Control, padUp, padDown) && (next.Kind == Pressed && is(next.Control, padLeft, padRight) ||
		slices.ContainsFunc(r.held, func(s Signal) bool { return s.Device == e.Device && is(s.pressed, padLeft, padRight) }))
}

// endsInFocusLoss reports whether the first events are the releases that SDL makes up just before it loses the keyboard.
func endsInFocusLoss(events []Event) bool {
	i := slices.IndexFunc(events, func(e Event) bool { return e.Kind != Released })
	return i >= 0 && events[i].Kind == FocusLost
}

// Held lists the presses not yet released, oldest first. The caller must not change it.
func (r *Router) Held() []Signal { return r.held }

// Holds reports whether a control is down on a device.
func (r *Router) Holds(device Device, c Control) bool { return r.heldAt(device, c) >= 0 }

// HoldsQuit reports whether Select and Start are down on one gamepad, which is how launchers expect a game to be left.
func (r *Router) HoldsQuit() bool {
	return slices.ContainsFunc(r.held, func(s Signal) bool { return s.Control == padStart && r.Holds(s.Device, padBack) })
}

// HoldsButton reports whether any control is holding a seat's button down.
func (r *Router) HoldsButton(seat engine.Seat, b engine.Button) bool {
	return slices.ContainsFunc(r.held, func(s Signal) bool { return s.Plays && s.Seat == seat && s.Button == b })
}

func (r *Router) heldAt(device Device, c Control) int {
	return slices.IndexFunc(r.held, func(s Signal) bool { return s.Device == device && (s.pressed == c || s.Control == c) })
}

func (r *Router) moveAxis(e, next Event) {
	pad := r.pads[e.Device]
	if pad == nil || e.Control == NoControl || e.Control.Family() != r.reportOf(pad) {
		return
	}
	pad.axes.set(e.Control, e.Value)
	if next.Kind == AxisMoved && pad.axes.sameStick(e.Control, next.Control) {
		pad.axes.set(next.Control, next.Value)
	}
	if was, now := pad.axes.settle(e.Control); was != now {
		r.release(e.Device, was)
		// Rolling round the gate passes through a diagonal.
		r.press(e.Device, now, now != NoControl && (was != NoControl || pad.axes.diagonal(now)))
	}
}

func (r *Router) moveHat(e Event) {
	if e.Control == NoControl {
		return
	}
	const vertical, horizontal = 0b0101, 0b1010
	for way := range 4 {
		if e.Value>>way&1 == 0 {
			r.release(e.Device, e.Control+Control(way))
		}
	}
	for way := range 4 {
		if e.Value>>way&1 != 0 {
			r.press(e.Device, e.Control+Control(way), e.Value&vertical != 0 && e.Value&horizontal != 0)
		}
	}
}

func (r *Router) press(device Device, c Control, diagonal bool) {
	if c != NoControl && !r.Holds(device, c) && !r.isEcho(device, c) {
		r.hear(device, c, diagonal)
	}
}

func (r *Router) hear(device Device, c Control, diagonal bool) {
	joins := device != TheKeyboard && !c.isAxis() && r.join(device)
	s := r.withRawName(r.interpretPress(device, c), c)
	if s.Plays && s.Button == engine.HardDrop && diagonal {
		s.Plays = false
	}
	// Joining uses up the press, unless it is the kiosk's: a coin must never be lost.
	if joins && s.Action != Coin && s.Action != Start && s.Action != Service {
		r.held = append(r.held, Signal{Device: device, Control: c, Seat: s.Seat, pressed: c})
		return
	}
	r.held = append(r.held, s)
	r.signals = append(r.signals, s)
}

// release gives the control the meaning that it had when it went down, whatever has been rebound since.
func (r *Router) release(device Device, c Control) {
	r.partIfAlone(device, c)
	i := r.heldAt(device, c)
	if i < 0 {
		return
	}
	s := r.held[i]
	r.held = slices.Delete(r.held, i, i+1)
	s.Kind, s.Plays = ControlUp, s.Plays && !r.HoldsButton(s.Seat, s.Button)
	r.signals = append(r.signals, s)
}

func (r *Router) releaseAll(device Device) {
	for i := len(r.held) - 1; i >= 0; i-- {
		if r.held[i].Device == device {
			r.release(device, r.held[i].pressed)
		}
	}
}

func (c Control) isAxis() bool {
	return c >= firstPadAxis && c < firstRawButton || c >= firstRawAxis && c < firstRawHat
}
