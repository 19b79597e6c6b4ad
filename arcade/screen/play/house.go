// Package play runs matches on screen: the game, its pause and its results.
// Who plays, and what comes of it, is up to a [House].
package play

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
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

// Plan is a game's mode, and who takes each seat.
type Plan struct {
	Mode  engine.Mode
	Seats [2]seat.Spec
}

// Solo reports whether there is one board.
func (p Plan) Solo() bool { return p.Mode != engine.Versus }

// Humans says which boards people play.
func (p Plan) Humans() [2]bool { return [2]bool{p.Seats[0].Human(), p.Seats[1].Human() && !p.Solo()} }

// TwoPeople reports whether people play both boards.
func (p Plan) TwoPeople() bool { return p.Humans() == [2]bool{true, true} }

// Sides is the number of boards.
func (p Plan) Sides() engine.Seat {
	if p.Solo() {
		return 1
	}
	return 2
}

// Fixture is all that a match starts from, but for its seed.
type Fixture struct {
	Plan
	Names [2]string
	Setup engine.Setup
	Once  bool // it is paid for, and cannot be started again

	rival *replay.Replay // see [Fixture.Race]
}

// Outcome is what follows a match's verdict.
type Outcome struct {
	Tally [2]int // matches won between these two
	// First, unless nil, opens a screen over the results that must not be skipped, such as the one for initials.
	First func()
	// Sequel is what the results offer.
	Sequel Sequel
}

// Sequel is the house's part of the results screen.
type Sequel interface {
	// Offer writes the page's note and prompts, and returns its buttons.
	Offer(*pages.Results) []ui.Item
	// Handle gets a signal before the buttons do.
	Handle(*input.Signal) (taken bool)
	Tick()
}
