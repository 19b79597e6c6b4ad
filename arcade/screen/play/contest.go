package play

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/match/session"
	"isodrop/engine"
)

// Contest is a match under way, as the game screen sees it. It speaks of sides: 0 is the left board.
type Contest interface {
	// Picture is the match as it should be drawn now.
	Picture() *engine.Match
	Flow() session.Flow
	Apply(side engine.Seat, edge engine.Edge)
	Tick()

	// Stoppable reports whether Pause stops the match. If not, it only lets go of the buttons.
	Stoppable() bool
	Pause()
	Resume()
	// NextRound cuts the rest after a round short, if that is up to this screen.
	NextRound()
	// CanSkip reports whether only computers are in, so that Skip can hurry to the verdict.
	CanSkip() bool
	Skip()

	Over() bool
	// Winner is the side that won the round or the match that just ended, or [engine.NoSeat].
	Winner() engine.Seat
	// Void says in a few words why a match is over with no winner, and is otherwise "".
	Void() string
	// Played is the ticks of play so far.
	Played() int
	Heights(side engine.Seat) []int
	Result() *records.Result
	Close()
}

// local is a contest on this machine alone.
type local struct {
	*session.Session
	mode engine.Mode
}

func (l local) Picture() *engine.Match { return &l.Match }
func (l local) Flow() session.Flow     { return l.Session.Flow }
func (l local) Played() int            { return l.Session.Played }
func (local) Stoppable() bool          { return true }
func (local) Void() string             { return "" }

func (l local) Pause() {
	l.Session.Pause()
	l.Publish()
}

func (l local) NextRound() {
	l.Session.NextRound()
	l.Publish()
}

func (l local) Result() *records.Result {
	return &records.Result{Mode: l.mode, Match: &l.Match, Ticks: l.Played(), Winner: l.Winner(), Forfeit: l.Forfeit, Replay: l.Replay(), Rounds: l.Rounds()}
}
