package engine

import (
	"iter"
	"math/bits"
)

// Seat is a place at the table, counted from 0 on the left. A count of seats is a Seat too, so that
// `for seat := range m.Seats()` visits those in play.
type Seat int

// MaxSeats is the most boards that a match can have.
const MaxSeats = 4

const (
	// AllSeats is for ranging over every seat, in play or not.
	AllSeats Seat = MaxSeats
	// NoSeat is the winner of a draw or of a lost solo game, and the seat of an event that has none.
	NoSeat Seat = -1
)

// SeatSet has a bit for each seat in the set.
type SeatSet uint8

// SetOf returns the set of some seats. [NoSeat] adds nothing.
func SetOf(seats ...Seat) (set SeatSet) {
	for _, seat := range seats {
		if seat != NoSeat {
			set |= 1 << seat
		}
	}
	return set
}

// Has reports whether a seat is in the set.
func (s SeatSet) Has(seat Seat) bool { return seat != NoSeat && s>>seat&1 != 0 }

// Len counts the seats in the set.
func (s SeatSet) Len() int { return bits.OnesCount8(uint8(s)) }

// First is the leftmost seat in the set, or [NoSeat].
func (s SeatSet) First() Seat {
	if s == 0 {
		return NoSeat
	}
	return Seat(bits.TrailingZeros8(uint8(s)))
}

// List returns the seats from left to right.
func (s SeatSet) List() (seats []Seat) {
	for seat := range AllSeats {
		if s.Has(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// BySeat ranges over a list that has one entry for each seat.
func BySeat[T any](list []T) iter.Seq2[Seat, T] { //nolint:forbidigo // generic
	return func(yield func(Seat, T) bool) {
		for i := range list {
			if !yield(Seat(i), list[i]) {
				return
			}
		}
	}
}
