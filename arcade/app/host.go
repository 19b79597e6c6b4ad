// Package app is the frame loop, and the wiring of the houses and their screens.
// It reaches the machine only through [Host], so all of it runs in tests without a window.
package app

import (
	"image"
	"time"

	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

// Host is the window and the devices. All calls but Now and KeyLabel come from the frame loop's goroutine.
type Host interface {
	// Now reads a monotonic clock.
	Now() time.Duration
	// Events sleeps until an event arrives or the timeout passes, and appends all that are waiting.
	Events(events []input.Event, timeout time.Duration) []input.Event

	// Size is the size in real pixels of the frame to draw, after rotation and margin.
	Size() image.Point
	// Present shows a frame of 0xAARRGGBB pixels. Only the damaged rectangles differ from the last one.
	Present(pixels []uint32, size image.Point, damage []image.Rectangle)
	// ShowsParts reports whether a Present costs no more than its damage, so that a frame may be shown in several.
	ShowsParts() bool
	// Refresh is the display's period if Present waits for it, and otherwise 0.
	Refresh() time.Duration
	// SetDisplay applies the settings that differ from those in force.
	SetDisplay(Display)
	// KeepAwake holds off the screen saver, or allows it again.
	KeepAwake(awake bool)
	// Hidden reports whether the window cannot be seen, so that nothing need be drawn.
	Hidden() bool
	// Lost reports whether the display is gone, so that the game must end.
	Lost() bool

	ui.Clipboard
	// DroppedFile is the path of a file that was dropped on the window, once for each, and otherwise "".
	DroppedFile() string
	// SetTextInput switches [input.Typed] events on or off.
	SetTextInput(on bool)

	// KeyLabel is what a key types in the active layout, or "" if it types nothing.
	KeyLabel(key input.Control) string
	// Rumble shakes a pad, if it can, at a strength from 0 to 1.
	Rumble(pad input.Device, strength float64, duration time.Duration)
}

// Display is how the window is shown.
type Display struct {
	Fullscreen    bool
	VSync         bool
	Index         int  // which display, from 0; the first if that one is gone
	Rotation      int  // degrees clockwise: 0, 90, 180 or 270
	MarginPercent int  // of each side, left black for overscan
	Locked        bool // hide the pointer and grab the keyboard
}
