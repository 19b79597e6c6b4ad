// Package play runs matches on screen: the game, its pause and its results.
// Who plays, and what comes of it, is up to a [House].
package play

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
	"isodrop/input"
)

// House is whoever arranges matches, such as the home menus or a kiosk.
type House interface {
	// Arrange says what the next match is.
	Arrange() Fixture
	// Label writes the names, badges and caption round the boards.
	Label(*pages.Play)
	// PauseRows is what the pause menu offers after Resume.
	PauseRows() []ui.Item
	// Played is told of play time as it passes, in ticks.
	Played(ticks int)
	// Settle saves what a finished match has earned, at once, before anyone is asked for anything.
	Settle(*records.Result) Outcome
	// Abandon is Settle for a match that is left before its end.
	Abandon(*records.Result)
}

// Fixture is all that a match starts from, but for its seed.
type Fixture struct {
	Plan
	Names [engine.MaxSeats]string // as files and logs have them
	Looks [engine.MaxSeats]replay.Look
	Setup engine.Setup
	Once  bool // it is paid for, and cannot be started again
	// Finished, unless nil, is told of a match that was played to its end, before the house is.
	Finished func(*records.Result)
	Seeded   bool        // the setup has its own seed
	Music    sound.Track // if the house wants a tune of its own
	Best     replay.Pace // to beat, in a game against the clock

	rival *replay.Replay // see [Fixture.Race]
}

// ShownNames is the names as the screens say them.
func (f Fixture) ShownNames() (names [engine.MaxSeats]string) {
	for side := range f.Sides() {
		names[side] = f.ShownName(side, f.Names[side])
	}
	return names
}

// Outcome is what follows a match's verdict.
type Outcome struct {
	Tally [engine.MaxSeats]int // matches won among these players
	// First, unless nil, is what must not be skipped as the results open, such as a screen over them for initials.
	First func()
	// Sequel is what the results offer.
	Sequel Sequel
}

// Sequel is the house's part of the results screen.
type Sequel interface {
	// Offer writes the page's note and prompts, and returns its buttons. It may move the page's cursor.
	Offer(*pages.Results) []ui.Item
	// Handle gets a signal before the buttons do.
	Handle(*input.Signal) (taken bool)
	Tick()
}
