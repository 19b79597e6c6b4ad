package apptest

import (
	"image"
	"slices"
	"time"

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
	OnWait       func() []input.Event // if set, may end each wait at once with events

	dropped string
}

func (h *Host) Hidden() bool { return h.Minimised }
func (h *Host) Lost() bool   { return false }

func (h *Host) DroppedFile() (path string) {
	path, h.dropped = h.dropped, ""
	return path
}

func (h *Host) Now() time.Duration { return h.Time }

func (h *Host) Size() image.Point { return h.Pixels }

func (h *Host) Refresh() time.Duration { return h.Period }

func (h *Host) SetDisplay(d app.Display) { h.Display = d }

func (h *Host) KeyLabel(key input.Control) string { return h.Layout[key] }

func (h *Host) Events(events []input.Event, timeout time.Duration) []input.Event {
	if h.OnWait != nil {
		h.Queue = append(h.Queue, h.OnWait()...)
	}
	if len(h.Queue) == 0 {
		h.Time += timeout
	}
	events = append(events, h.Queue...)
	h.Queue = h.Queue[:0]
	return events
}

func (h *Host) Present([]uint32, image.Point, []image.Rectangle) {
	h.Frames++
	h.Time += h.PresentTime
	if h.Period > 0 {
		h.Time += h.Period - h.Time%h.Period
	}
}

func (h *Host) Rumble(pad input.Device, _ float64, _ time.Duration) {
	if !slices.Contains(h.Rumbles, pad) {
		h.Rumbles = append(h.Rumbles, pad)
	}
}
