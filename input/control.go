package input

import (
	"fmt"
	"strings"
)

// Family is a sort of device. Each has its own controls and its own bindings.
type Family uint8

// The families.
const (
	Keyboard Family = iota
	Gamepad         // a pad that SDL has a mapping for
	Joystick        // a raw one: numbered axes, hats and buttons
)

// Families is the number of families.
const Families = 3

// Control is anything that can be down or up: a key, a button, half an axis or one way of a hat.
// A key's number is its USB scancode, which is a position and not a letter.
type Control uint16

// NoControl is what the constructors return for a control beyond their range.
const NoControl Control = 0

const (
	firstPadButton Control = 512
	firstPadAxis           = firstPadButton + 21
	firstRawButton         = firstPadAxis + 2*6
	firstRawAxis           = firstRawButton + 64
	firstRawHat            = firstRawAxis + 2*MaxAxes
	controlCount           = firstRawHat + 4*4
)

// MaxAxes is the most axes that are read from one joystick.
const MaxAxes = 16

func numbered(first, end Control, offset int) Control {
	if offset < 0 || offset >= int(end-first) {
		return NoControl
	}
	return first + Control(offset)
}

// Key returns the key with a scancode.
func Key(scancode int) Control { return numbered(0, firstPadButton, scancode) }

// PadButton returns a gamepad's button by its number in SDL.
func PadButton(n int) Control { return numbered(firstPadButton, firstPadAxis, n) }

// PadAxis returns the negative half of a gamepad's axis. The positive half is the next control.
func PadAxis(n int) Control { return numbered(firstPadAxis, firstRawButton, 2*n) }

// RawButton returns a joystick's button, counted from 0.
func RawButton(n int) Control { return numbered(firstRawButton, firstRawAxis, n) }

// RawAxis returns the negative half of a joystick's axis. The positive half is the next control.
func RawAxis(n int) Control { return numbered(firstRawAxis, firstRawHat, 2*n) }

// RawHat returns up on a joystick's hat. Right, down and left are the next three controls.
func RawHat(n int) Control { return numbered(firstRawHat, controlCount, 4*n) }

// Family returns the sort of device that has the control.
func (c Control) Family() Family {
	switch {
	case c < firstPadButton:
		return Keyboard
	case c < firstRawButton:
		return Gamepad
	default:
		return Joystick
	}
}

// OnStick reports whether the control is a direction of the main analogue stick.
func (c Control) OnStick() bool {
	return c >= firstPadAxis && c < firstPadAxis+4 || c >= firstRawAxis && c < firstRawAxis+4
}

// padNames has our name and SDL's for each gamepad control, in SDL's order.
var padNames = [firstRawButton - firstPadButton][2]string{
	{"Pad A", "a"}, {"Pad B", "b"}, {"Pad X", "x"}, {"Pad Y", "y"},
	{"Pad Back", "back"}, {"Pad Guide", "guide"}, {"Pad Start", "start"},
	{"Pad L3", "leftstick"}, {"Pad R3", "rightstick"}, {"Pad LB", "leftshoulder"}, {"Pad RB", "rightshoulder"},
	{"Pad Up", "dpup"}, {"Pad Down", "dpdown"}, {"Pad Left", "dpleft"}, {"Pad Right", "dpright"},
	{"Pad Misc", "misc1"}, {"Pad P1", "paddle1"}, {"Pad P2", "paddle2"}, {"Pad P3", "paddle3"}, {"Pad P4", "paddle4"},
	{"Pad Touch", "touchpad"},
	{"Stick Left", "leftx-"}, {"Stick Right", "leftx+"}, {"Stick Up", "lefty-"}, {"Stick Down", "lefty+"},
	{"R-Stick Left", "rightx-"}, {"R-Stick Right", "rightx+"}, {"R-Stick Up", "righty-"}, {"R-Stick Down", "righty+"},
	{}, {"Pad LT", "lefttrigger"}, {}, {"Pad RT", "righttrigger"},
}

// String returns the name that config files use. Keys are named as on a US keyboard.
func (c Control) String() string {
	switch {
	case c == NoControl || c >= controlCount:
		return ""
	case c < firstPadButton:
		return keyName(c)
	case c < firstRawButton:
		return padNames[c-firstPadButton][0]
	case c < firstRawAxis:
		return fmt.Sprintf("Button %d", c-firstRawButton+1)
	case c < firstRawHat:
		return fmt.Sprintf("Axis %d%c", (c-firstRawAxis)/2+1, "-+"[(c-firstRawAxis)%2])
	}
	way := [...]string{"Up", "Right", "Down", "Left"}[(c-firstRawHat)%4]
	if hat := (c - firstRawHat) / 4; hat > 0 {
		return fmt.Sprintf("Hat %d %s", hat+1, way)
	}
	return "Hat " + way
}

// ShortName is the name without the word that tells a pad's control from a key.
func (c Control) ShortName() string { return strings.TrimPrefix(c.String(), "Pad ") }
