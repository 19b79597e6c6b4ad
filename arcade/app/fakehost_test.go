package app

import (
	"image"
	"slices"
	"time"

	"isodrop/input"
)

// fakeHost has a simulated clock, which moves only while the game sleeps or waits for a refresh.
type fakeHost struct {
	now, refresh time.Duration
	presentTime  time.Duration // that Present takes
	size         image.Point
	queue        []input.Event
	display      Display
	layout       map[input.Control]string
	frames       int
	rumbles      []input.Device
}

func (h *fakeHost) Now() time.Duration                { return h.now }
func (h *fakeHost) Size() image.Point                 { return h.size }
func (h *fakeHost) Refresh() time.Duration            { return h.refresh }
func (h *fakeHost) SetDisplay(d Display)              { h.display = d }
func (h *fakeHost) KeyLabel(key input.Control) string { return h.layout[key] }

func (h *fakeHost) Events(events []input.Event, timeout time.Duration) []input.Event {
	if len(h.queue) == 0 {
		h.now += timeout
	}
	events = append(events, h.queue...)
	h.queue = h.queue[:0]
	return events
}

func (h *fakeHost) Present([]uint32, image.Point, []image.Rectangle) {
	h.frames++
	h.now += h.presentTime
	if h.refresh > 0 {
		h.now += h.refresh - h.now%h.refresh
	}
}

func (h *fakeHost) Rumble(pad input.Device, _ float64, _ time.Duration) {
	if !slices.Contains(h.rumbles, pad) {
		h.rumbles = append(h.rumbles, pad)
	}
}
