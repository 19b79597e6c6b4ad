package arcade

import (
	"slices"

	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// The automatic handicap adds this much attack for each round that a player is behind, after the first.
const (
	helpPerRound = 15
	maxHelp      = 90
)

// evening is the running score between the same two opponents.
type evening struct {
	seats   [2]seat.Spec
	matches [2]int
	rounds  [2]int
	streak  streak
}

// streak is one person's run of match wins. It outlasts a change of opponent.
type streak struct {
	side    int
	wins    int
	entryID string // in the high scores
}

func (e *evening) seat(seats [2]seat.Spec) {
	if seats != e.seats {
		*e = evening{seats: seats, streak: e.streak}
	}
	if !seats[e.streak.side].Human() {
		e.streak = streak{}
	}
}

func (e *evening) swapSides() {
	slices.Reverse(e.seats[:])
	slices.Reverse(e.matches[:])
	slices.Reverse(e.rounds[:])
	e.streak.side = 1 - e.streak.side
}

// count adds a match, and returns the streak that it ended, if any.
func (e *evening) count(winner int, rounds [2]int) (ended streak) {
	e.rounds[0] += rounds[0]
	e.rounds[1] += rounds[1]
	if winner == engine.NoSeat {
		return ended
	}
	e.matches[winner]++
	if e.streak.side != winner {
		ended, e.streak = e.streak, streak{side: winner}
	}
	if e.seats[winner].Human() {
		e.streak.wins++
	}
	return ended
}

// help returns the percent of extra attack for a side that keeps losing.
func (e *evening) help(side int) int {
	behind := e.rounds[1-side] - e.rounds[side]
	return max(0, min((behind-1)*helpPerRound, maxHelp))
}
