package apptest

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"time"
	"unicode"

	"isodrop/arcade/app"
	"isodrop/input"
)

// Host has a simulated clock, which moves only while the game sleeps or waits for a refresh.
type Host struct {
	Time, Period time.Duration
	PresentTime  time.Duration // that Present takes
	Pixels       image.Point
	Queue        []input.Event
	Display      app.Display
	Layout       map[input.Control]string
	Frames       int
	Rumbles      []input.Device
	Minimised    bool
	Awake        bool
	InParts      bool                 // a frame may be shown in parts, each of which counts among Frames
	OnWait       func() []input.Event // if set, may end each wait at once with events
	Clipboard

	dropped        string
	typing         bool
	shift, command bool // are held
}

// SetTextInput notes whether keys also type.
func (h *Host) SetTextInput(on bool) { h.typing = on }

// KeepAwake notes the wish in Awake.
func (h *Host) KeepAwake(awake bool) { h.Awake = awake }

// Hidden follows Minimised.
func (h *Host) Hidden() bool { return h.Minimised }

// ShowsParts follows InParts.
func (h *Host) ShowsParts() bool { return h.InParts }

// Lost is never so.
func (h *Host) Lost() bool { return false }

// DroppedFile returns the file of [Game.Drop], once.
func (h *Host) DroppedFile() (path string) {
	path, h.dropped = h.dropped, ""
	return path
}

// Now is the pretended time.
func (h *Host) Now() time.Duration { return h.Time }

// Size follows Pixels.
func (h *Host) Size() image.Point { return h.Pixels }

// Refresh follows Period.
func (h *Host) Refresh() time.Duration { return h.Period }

// SetDisplay notes the wish in Display.
func (h *Host) SetDisplay(d app.Display) { h.Display = d }

// KeyLabel looks a key up in Layout.
func (h *Host) KeyLabel(key input.Control) string { return h.Layout[key] }

// Events hands over the queue, or else lets the time pass.
func (h *Host) Events(events []input.Event, timeout time.Duration) []input.Event {
	if h.OnWait != nil {
		h.Queue = append(h.Queue, h.OnWait()...)
	}
	if len(h.Queue) == 0 {
		h.Time += timeout
	}
	for _, e := range h.Queue {
		events = append(events, e)
		if r := h.typedBy(e); r != 0 {
			events = append(events, input.Event{Kind: input.Typed, Value: int(r)})
		}
	}
	h.Queue = h.Queue[:0]
	return events
}

// Present counts the frame, and takes as long as the pretended display would.
func (h *Host) Present([]uint32, image.Point, []image.Rectangle) {
	h.Frames++
	h.Time += h.PresentTime
	if h.Period > 0 {
		h.Time += h.Period - h.Time%h.Period
	}
}

// Rumble notes the pad in Rumbles.
func (h *Host) Rumble(pad input.Device, _ float64, _ time.Duration) {
	if !slices.Contains(h.Rumbles, pad) {
		h.Rumbles = append(h.Rumbles, pad)
	}
}

// Clipboard is a host's, or one that several games share.
type Clipboard struct {
	Text    string
	Missing bool // as on a text console
}

// Paste returns Text.
func (c *Clipboard) Paste() string { return c.Text }

// Copy sets Text, unless the clipboard is Missing.
func (c *Clipboard) Copy(text string) error {
	if c.Missing {
		return errors.ErrUnsupported
	}
	c.Text = text
	return nil
}

// typedBy follows the modifier keys, and returns the character that an event types, or 0.
func (h *Host) typedBy(e input.Event) rune {
	if e.Kind != input.Pressed && e.Kind != input.Released || e.Control.Family() != input.Keyboard {
		return 0
	}
	const leftCtrl, leftShift, rightCtrl, rightShift input.Control = 224, 225, 228, 229
	switch down := e.Kind == input.Pressed; {
	case e.Control == leftShift, e.Control == rightShift:
		h.shift = down
	case e.Control == leftCtrl, e.Control == rightCtrl:
		h.command = down
	case down && h.typing && !h.command:
		return h.character(e.Control)
	}
	return 0
}

func (h *Host) character(key input.Control) rune {
	switch name := []rune(cmp.Or(h.Layout[key], key.String())); {
	case key == input.KeySpace:
		return ' '
	case len(name) != 1:
		return 0
	case h.shift:
		return name[0]
	default:
		return unicode.ToLower(name[0])
	}
}
