// Package input turns device events into the seats' button edges and into menu actions.
// It knows nothing of SDL, so all of it is tested without a window.
package input

import "time"

// Device identifies the keyboard, or one pad for as long as it stays plugged in.
type Device int32

// TheKeyboard is the one device that stands for all keyboards. Pads are numbered from 1.
const TheKeyboard Device = 0

// EventKind says what an [Event] reports.
type EventKind uint8

// The kinds of event.
const (
	Pressed      EventKind = iota // Control went down on Device; never a key repeat
	Released                      // Control came up on Device
	AxisMoved                     // Control is the axis's negative half; Value is -32768 to 32767, and a gamepad's trigger 0 to 32767
	HatMoved                      // Control is the hat's up; Value has bits 1 up, 2 right, 4 down, 8 left
	PadAdded                      // Pad describes Device
	PadRemoved                    // Device is gone
	PointerMoved                  // to X and Y, in pixels of the frame
	PointerClick                  // at X and Y; Value is 0 for the main button and 1 for any other
	PointerWheel                  // Value is positive away from the user
	FocusLost
	FocusGained
	LayoutChanged  // key labels must be asked for again
	Exposed        // the window changed size or needs painting
	CloseRequested // Value is 1 if the window was asked, as by its close button
	Typed          // Value is a character; only while text input is on
	Composing      // Value is the next character that an input method is working on, or 0 to start afresh
)

// Event is one report from the keyboard, a pad, the mouse or the window.
type Event struct {
	Kind    EventKind
	Device  Device
	Control Control
	Value   int
	X, Y    int
	Pad     *Pad
	At      time.Duration // of a pad's report or a kiosk's key, on any clock; 0 if unknown
	Late    time.Duration // how long before At it may have happened, in a kiosk
}

// Pad describes a gamepad or a raw joystick.
type Pad struct {
	Name   string
	Family Family // Gamepad where SDL has a mapping for it, otherwise Joystick
	Path   string // stays the same across restarts; empty where SDL gives none
	Rest   []int  // the raw axes as they stood when it was plugged in
	Brand  Brand
	// Names has a gamepad's name for each raw control that has one. Unless it is nil, the pad sends raw events as well.
	Names map[Control]Control
}
