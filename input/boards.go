package input

import (
	"slices"

	"isodrop/engine"
)

// GiveBoards gives the first boards to some sides, in that order, and the rest to the others.
// A kiosk's players can then stand at any of its sticks. With none, each side has its own board.
func (r *Router) GiveBoards(sides []engine.Seat) {
	sides = slices.Clone(sides)
	for side := range engine.AllSeats {
		if !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	for board, side := range engine.BySeat(sides) {
		r.moved[side] = board - side
	}
}

// Board returns the one that [Router.GiveBoards] gave a side.
func (r *Router) Board(side engine.Seat) engine.Seat { return side + r.moved[side] }

// Side is the reverse of [Router.Board]. That of [engine.NoSeat] is none.
func (r *Router) Side(board engine.Seat) engine.Seat {
	for side := range engine.AllSeats {
		if r.Board(side) == board {
			return side
		}
	}
	return engine.NoSeat
}

// BoardOf returns the seat whose board a side's controls drive.
func (r *Router) BoardOf(side engine.Seat, family Family) engine.Seat {
	keepsToSide := r.Kiosk != nil && (r.Kiosk.Cabinet || family != Keyboard)
	if !keepsToSide && r.Humans.Len() == 1 {
		return r.Humans.First()
	}
	return r.Board(side)
}
