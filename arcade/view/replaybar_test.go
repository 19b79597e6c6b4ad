package view

import (
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// busyTimeline has all that a replay's bar can show, for the gallery.
var busyTimeline = &pages.Timeline{
	Marks:    []pages.Moment{{Position: 0.1, Seat: 0, Rows: 4}, {Position: 0.2, Seat: 1, Rows: 7}, {Position: 0.5, Seat: 1, Rows: 0}, {Position: 0.7, Seat: 0, Rows: 10}, {Position: 1, Seat: engine.NoSeat, Rows: 0}},
	Clipping: true, ClipFrom: 0.15, Saving: true, SavedPercent: 42,
	ShowsPresses: true, Pressed: [engine.MaxSeats][engine.Buttons]bool{{engine.Left: true}, {engine.Rotate180: true}},
}
