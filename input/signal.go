package input

import "isodrop/engine"

// Action is what a press means outside the well.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Up
	Down
	Left
	Right
	Confirm
	Back
	Pause
	Restart
	Fullscreen
	Screenshot
	FrameTimes
	Mute
	Coin
	Start
	Service
)

// SignalKind says what a [Signal] reports.
type SignalKind uint8

// The kinds of signal.
const (
	ControlDown SignalKind = iota
	ControlUp
	PadJoined // Device took Seat
	PadLost   // Seat's pad was unplugged
	Window    // Event is about the pointer or the window
)

// Signal is an event with its meaning worked out. The screen decides which meaning it wants.
type Signal struct {
	Kind    SignalKind
	Device  Device
	Control Control
	Seat    engine.Seat // whose control or pad it is, or engine.NoSeat
	Action  Action
	Plays   bool // Button of Seat goes down or up
	Button  engine.Button
	Event   Event

	pressed Control // as the device reported it, where Control may be its other name
}

// Edge returns the press or release of a signal that plays.
func (s *Signal) Edge() engine.Edge {
	return engine.Edge{Button: s.Button, Down: s.Kind == ControlDown}
}
