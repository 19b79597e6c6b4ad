package records

import (
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// The automatic handicap adds this much attack for each round that a player is behind, after the first.
const (
	helpPerRound = 15
	maxHelp      = 90
)

// Tally is the running score between the same opponents.
type Tally struct {
	Matches [engine.MaxSeats]int
	Streak  Streak
	Balance Balance

	people  [engine.MaxSeats]Person
	seats   [engine.MaxSeats]seat.Spec
	seating engine.Seating
	rounds  [engine.MaxSeats]int
}

// Streak is one person's run of duels won. It outlasts a change of opponent.
type Streak struct {
	Side    engine.Seat
	Wins    int
	entryID string // in the high scores
}

// Seat starts a new score if the opponents are others.
func (t *Tally) Seat(seats [engine.MaxSeats]seat.Spec, seating engine.Seating) {
	if seats != t.seats || seating != t.seating {
		*t = Tally{seats: seats, seating: seating, people: t.people, Streak: t.Streak}
	}
	if !seats[t.Streak.Side].Human() {
		t.Streak = Streak{}
	}
}

// Person tells those who take a side apart. The zero value is whoever has given no name.
type Person struct{ ID, Name string }

func (p Person) is(other Person) bool {
	if p.ID != "" && other.ID != "" {
		return p.ID == other.ID
	}
	return players.SameName(p.Name, other.Name)
}

// Meet starts a new score if someone else has sat down. A streak lasts while its holder has either side.
func (t *Tally) Meet(people [engine.MaxSeats]Person) {
	stays := func(side engine.Seat) bool { return t.people[side].is(people[side]) }
	crosses := func(side engine.Seat) bool { return t.people[side] != Person{} && t.people[side].is(people[1-side]) }
	if !t.seating.Crowded() && !stays(0) && !stays(1) && (crosses(0) || crosses(1)) {
		seats := t.seats
		t.SwapSides()
		t.seats = seats
	}
	if !stays(t.Streak.Side) {
		t.Streak = Streak{}
	}
	for side := range engine.AllSeats {
		if !stays(side) {
			*t = Tally{seats: t.seats, seating: t.seating, Streak: t.Streak}
		}
	}
	t.people = people
}

// SwapSides lets the score follow the two players of a duel who change places.
func (t *Tally) SwapSides() {
	slices.Reverse(t.seats[:2])
	slices.Reverse(t.people[:2])
	t.Balance.swapSides()
	slices.Reverse(t.Matches[:2])
	slices.Reverse(t.rounds[:2])
	t.Streak.Side = 1 - t.Streak.Side
}

// count adds a match, and returns the streak that it ended, if any.
func (t *Tally) count(winner engine.Seat, m *engine.Match) (ended Streak) {
	for side := range m.Seats() {
		t.rounds[side] += m.Wins[side]
		if m.Team(winner).Has(side) {
			t.Matches[side]++
		}
	}
	if winner == engine.NoSeat {
		return ended
	}
	if !m.Team(winner).Has(t.Streak.Side) {
		ended, t.Streak = t.Streak, Streak{Side: winner}
	}
	if t.seats[winner].Human() && !m.Crowded() && !m.Rules.Contest.On() {
		t.Streak.Wins++
	}
	return ended
}

// Help returns the percent of extra attack for a side that keeps losing.
func (t *Tally) Help(side engine.Seat) int {
	behind := slices.Max(t.rounds[:]) - t.rounds[side]
	return max(0, min((behind-1)*helpPerRound, maxHelp))
}
