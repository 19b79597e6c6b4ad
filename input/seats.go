package input

import (
	"slices"

	"isodrop/engine"
)

// seat is one side's claim on a pad.
type seat struct {
	pad    Device // TheKeyboard while it has none
	path   string // of the last pad that sat here
	name   string // of that pad too
	family Family
	lost   bool // its pad was unplugged, so the next free one comes here first
}

// PadAt returns the pad in a seat and its description, which is nil if the seat has none.
func (r *Router) PadAt(seat engine.Seat) (Device, *Pad) {
	device := r.seats[seat].pad
	return device, r.Describe(device)
}

// Describe returns nil for a device that is no pad. The Family is that of the bindings which the pad plays by.
func (r *Router) Describe(device Device) *Pad {
	pad := r.pads[device]
	if pad == nil {
		return nil
	}
	if r.reportOf(pad) == pad.Family || r.playsByName(device) {
		return &pad.Pad
	}
	return &pad.asStick
}

// Pads lists the pads in the order in which they were plugged in. Twins count as one.
func (r *Router) Pads() (devices []Device) {
	for device, pad := range r.pads {
		if pad.twinOf == TheKeyboard {
			devices = append(devices, device)
		}
	}
	slices.Sort(devices)
	return devices
}

// SeatPad gives a seat to one of [Router.Pads], which leaves any other that it has. TheKeyboard frees the seat.
// The pad that had the seat cannot join by a press until [Router.Readmit]. Its signals, as any free pad's, have no Seat.
func (r *Router) SeatPad(i engine.Seat, device Device) {
	if old := r.pads[r.seats[i].pad]; old != nil && r.seats[i].pad != device {
		// It may be a twin that was missed, so it gets a second look.
		old.benched, old.twinning = true, twinning{plugged: r.presses}
	}
	if r.seats[i] = (seat{}); r.pads[device] == nil {
		return
	}
	r.unseat(device)
	r.place(i, device)
}

// FreeSeats takes every pad out with no suspicion of them: two that are known apart stay so.
func (r *Router) FreeSeats() { r.seats = [engine.MaxSeats]seat{} }

// Readmit lets the pads that [Router.SeatPad] has put out join again.
func (r *Router) Readmit() {
	for _, pad := range r.pads {
		pad.benched = false
	}
}

// PadFor is [Router.PadAt] for the pad that drives a seat's board, which for a lone human may be another side's.
func (r *Router) PadFor(seat engine.Seat) (Device, *Pad) {
	if r.seats[seat].pad != TheKeyboard && r.moved[seat] == 0 {
		return r.PadAt(seat)
	}
	for side := range engine.AllSeats {
		if r.seats[side].pad != TheKeyboard && r.BoardOf(side, Gamepad) == seat {
			return r.PadAt(side)
		}
	}
	return TheKeyboard, nil
}

// Paths returns the device paths to remember for the next start.
func (r *Router) Paths() (paths [engine.MaxSeats]string) {
	for i := range r.sides() {
		paths[i] = r.seats[i].path
	}
	return paths
}

// sides is how many seats are there whoever plays: two, or those of a kiosk. Only they remember their pads,
// so that a pad which once had the third board is free for the next duel.
func (r *Router) sides() engine.Seat {
	if r.Kiosk == nil {
		return 2
	}
	return 2 + engine.Seat(r.Kiosk.ExtraSides)
}

// SwapPads exchanges two seats' pads.
func (r *Router) SwapPads(a, b engine.Seat) { r.seats[a], r.seats[b] = r.seats[b], r.seats[a] }

func (r *Router) unseat(device Device) {
	if i := r.seatOf(device); i != engine.NoSeat {
		r.seats[i] = seat{}
	}
}

// Seated is false for a pad that has no seat, or one whose board has gone.
func (r *Router) Seated(device Device) bool {
	i := r.seatOf(device)
	return i != engine.NoSeat && (i < r.sides() || r.Humans.Has(i))
}

func (r *Router) seatOf(device Device) engine.Seat {
	for i, s := range engine.BySeat(r.seats[:]) {
		if s.pad == device {
			return i
		}
	}
	return engine.NoSeat
}

func (r *Router) plugIn(device Device, pad *Pad) {
	state := &padState{Pad: *pad, asStick: *pad, twinning: twinning{plugged: r.presses}}
	state.asStick.Family = Joystick
	r.pads[device], state.axes = state, newAxes(r.reportOf(state), pad.Rest)
	for i, s := range engine.BySeat(r.seats[:r.sides()]) {
		// Coming back during a run takes a button, as for any pad: the player may not be ready.
		if pad.Path != "" && s.path == pad.Path && s.pad == TheKeyboard && !s.lost && !r.SeatsClosed {
			r.sit(i, device)
			return
		}
	}
}

func (r *Router) unplug(device Device) {
	r.releaseAll(device)
	delete(r.pads, device)
	switch i, twin := r.seatOf(device), r.promoteTwin(device); {
	case i == engine.NoSeat:
	case twin != TheKeyboard:
		r.place(i, twin)
	default:
		r.seats[i].pad, r.seats[i].lost = TheKeyboard, true
		r.signals = append(r.signals, Signal{Kind: PadLost, Device: device, Seat: i})
	}
}

// join seats a free pad, and reports whether it did.
func (r *Router) join(device Device) bool {
	pad := r.pads[device]
	if pad == nil || pad.benched || r.SeatsClosed || r.Seated(device) {
		return false
	}
	best, bestClaim := engine.NoSeat, 0
	for i, s := range engine.BySeat(r.seats[:]) {
		claim := s.claimOf(&pad.Pad)
		if s.pad == TheKeyboard && !r.KeyboardSeats.Has(i) && (r.Humans.Has(i) || r.Kiosk != nil && i < r.sides()) && claim > bestClaim {
			best, bestClaim = i, claim
		}
	}
	if best != engine.NoSeat {
		r.unseat(device)
		r.sit(best, device)
	}
	return best != engine.NoSeat
}

// claimOf ranks the free seats for a pad. The kind of device counts for more than the path, which the system hands out again.
func (s *seat) claimOf(pad *Pad) int {
	if !s.lost {
		return 1
	}
	claim := 1
	for _, same := range [...]bool{true, s.family == pad.Family, s.name == pad.Name, pad.Path != "" && s.path == pad.Path} {
		if claim *= 2; same {
			claim++
		}
	}
	return claim
}

func (r *Router) sit(i engine.Seat, device Device) {
	r.place(i, device)
	r.signals = append(r.signals, Signal{Kind: PadJoined, Device: device, Seat: i})
}

func (r *Router) place(i engine.Seat, device Device) {
	pad := r.pads[device]
	for other := range r.seats {
		if r.seats[other].path == pad.Path {
			r.seats[other].path = ""
		}
	}
	r.seats[i], pad.benched = seat{pad: device, path: pad.Path, name: pad.Name, family: pad.Family}, false
}
