package play

import (
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// Plan is a game's mode, and who takes each seat.
type Plan struct {
	Mode   engine.Mode
	Seats  [engine.MaxSeats]seat.Spec
	Boards int // if there are more than two
	Teams  engine.Teams
}

// Solo reports whether there is one board.
func (p Plan) Solo() bool { return p.Mode.Solo() }

// Sides is the number of boards, to range over.
func (p Plan) Sides() engine.Seat {
	if p.Solo() {
		return 1
	}
	return engine.Seat(max(p.Boards, 2))
}

// MostBoards is how many the mode has room for.
func (p Plan) MostBoards() int {
	if p.Solo() {
		return 1
	}
	return engine.MaxSeats
}

// ChoosesTeams reports whether the players can make teams.
func (p Plan) ChoosesTeams() bool {
	return (p.Mode == engine.Versus || p.Mode.PartyGame()) && p.Sides() > 2
}

// Duel reports whether it is versus on two boards, the only game with streaks and a head-to-head score.
func (p Plan) Duel() bool { return p.Mode == engine.Versus && p.Sides() == 2 }

// Humans returns the seats that people play.
func (p Plan) Humans() (humans engine.SeatSet) {
	for side := range p.Sides() {
		if p.Seats[side].Human() {
			humans |= engine.SetOf(side)
		}
	}
	return humans
}

// SeveralPeople reports whether more than one person plays.
func (p Plan) SeveralPeople() bool { return p.Humans().Len() > 1 }

// Seating is the plan as the engine takes it.
func (p Plan) Seating() engine.Seating { return engine.NewSeating(int(p.Sides()), p.Teams) }
