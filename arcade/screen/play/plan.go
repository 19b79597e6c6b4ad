package play

import (
	"cmp"

	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// Plan is a game's mode, and who takes each seat.
type Plan struct {
	Mode   engine.Mode
	Seats  [engine.MaxSeats]seat.Spec
	Boards int // if there are not two; a boss's is not counted
	Teams  engine.Teams
	Boss   int // the character, in a boss fight
}

// Solo reports whether there is one board.
func (p Plan) Solo() bool { return p.Mode.Solo() }

// Sides is the number of boards, to range over.
func (p Plan) Sides() engine.Seat {
	if p.Solo() {
		return 1
	}
	return engine.Seat(max(cmp.Or(p.Boards, 2), p.FewestBoards()))
}

// HasBoss reports whether the sides are a team against a boss, who is not one of them.
func (p Plan) HasBoss() bool { return p.Mode == engine.Boss }

// FewestBoards is how many the mode needs.
func (p Plan) FewestBoards() int {
	if p.Solo() || p.HasBoss() {
		return 1
	}
	return 2
}

// CanLoseBoard reports whether the game could be played with one board fewer.
func (p Plan) CanLoseBoard() bool { return int(p.Sides()) > p.FewestBoards() }

// MostBoards is how many the mode has room for.
func (p Plan) MostBoards() int {
	if p.Solo() {
		return 1
	}
	if p.HasBoss() {
		return engine.MaxBossTeam
	}
	if p.SharesWell() {
		return 2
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

// ShownName is a side's stored name as the screens say it.
func (p Plan) ShownName(side engine.Seat, name string) string {
	return ShownNameAt(int(side), name, func(at int) int { return p.Seats[at].Level() })
}

// SeveralPeople reports whether more than one person plays.
func (p Plan) SeveralPeople() bool { return p.Humans().Len() > 1 }

// Seating is the plan as the engine takes it.
func (p Plan) Seating() engine.Seating {
	if p.HasBoss() {
		return engine.BossSeating(int(p.Sides()), p.Boss)
	}
	return engine.NewSeating(int(p.Sides()), p.Teams)
}
