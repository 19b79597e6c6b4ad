package view

import (
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// busyTimeline has all that a replay's bar can show, for the gallery.
var busyTimeline = &pages.Timeline{
	Marks:    []pages.Moment{{0.1, 0, 4}, {0.2, 1, 7}, {0.5, 1, 0}, {0.7, 0, 10}, {1, engine.NoSeat, 0}},
	Clipping: true, ClipFrom: 0.15, Saving: true, SavedPercent: 42,
	ShowsPresses: true, Pressed: [engine.MaxSeats][engine.Buttons]bool{{engine.Left: true}, {engine.Rotate180: true}},
}
