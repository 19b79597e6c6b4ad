// Package viewer shows games that are over: a replay with its timeline and clips, and the coach's review.
package viewer

import (
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

// Viewer opens replays and reviews, and keeps what outlasts their screens.
type Viewer struct {
	Kit    *ui.Kit
	Clock  *ui.Clock
	Router *input.Router
	Inbox  *ui.Inbox
	Store  *store.Store
	Warn   func(problem string)
	// Practise opens one board of a match in free play, over the screens that are open. It is nil in a kiosk.
	Practise func(m *engine.Match, seat engine.Seat)

	clip         *clipJob // nil unless one is being saved
	hidesPresses bool
	drops        []dropTaker
}
