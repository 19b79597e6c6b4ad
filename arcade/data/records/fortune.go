package records

import (
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/engine"
)

// fairRun is the lines after which topping out of a game with no opponent is no failure.
const fairRun = 40

// Won reports whether a seat is among the winners, or has reached the goal of a game with no opponent.
func (r *Result) Won(side engine.Seat) bool {
	m := r.Match
	return r.Winner != engine.NoSeat && (m.Team(r.Winner).Has(side) || m.Stage == engine.MatchOver && m.Winners().Has(side))
}

// TeamLines is what a seat has cleared together with its team.
func (r *Result) TeamLines(side engine.Seat) (lines int) {
	for _, mate := range r.Match.Team(side).List() {
		lines += r.Match.Totals(mate).Lines
	}
	return lines
}

// Fortune is how a finished game went for a seat. Only last place is a loss.
func (r *Result) Fortune(side engine.Seat) players.Fortune {
	switch places := r.Places(); {
	case r.Forfeit != nil:
	case r.Won(side):
		return players.Won
	case r.Winner == engine.NoSeat:
		if r.Match.Team(side).Len() == int(r.Match.Seats()) && r.TeamLines(side) < fairRun {
			return players.Lost
		}
	case places[side] < slices.Max(places[:]):
	case r.Match.Wins[side] == 0 && r.Match.Wins[r.Winner] > 1:
		return players.Routed
	default:
		return players.Lost
	}
	return players.Neither
}
