package sound

import (
	"slices"

	"isodrop/assets/effects"
	"isodrop/engine"
)

const (
	duelPan  = 0.62 // 10 dB between the speakers: plain to place, and still heard if one is broken
	crowdPan = 0.75 // 14 dB, which leaves 3.5 dB to each of the inner two boards

	crowdGain = 0.8 // so that four boards are about as loud as two
	asideGain = 0.5 // 6 dB down

	// nobody is the source of the sounds that belong to no board.
	nobody engine.SeatSet = 0
)

// source is where a sound comes from, and how loud it is there.
type source struct {
	voices engine.Seat // whose channels it takes; engine.AllSeats for those of no board
	pan    float32
	gain   float32
}

var centre = source{voices: engine.AllSeats, gain: 1}

// SetWells says how far across the screen each seat's well was last drawn, in any unit. All are equal if none was.
func (x *Mixer) SetWells(across [engine.MaxSeats]int) { x.wells = across }

// sourceOf is the middle of some boards as they stand on screen, at full loudness.
func (x *Mixer) sourceOf(m *engine.Match, seats engine.SeatSet) source {
	if m.Rules.Solo || seats == nobody {
		return centre
	}
	widest, wells := float32(duelPan), x.wells
	if m.Boards() > 2 {
		widest = crowdPan
	}
	across := wells[:m.Seats()]
	if m.Boards() == 2 || slices.Min(across) == slices.Max(across) { // two keep their sides, even in one well
		order := m.Teams.Order(m.Seats())
		for place, seat := range order[:m.Seats()] {
			across[seat] = place
		}
	}
	from, left, right := source{voices: seats.First(), gain: 1}, slices.Min(across), slices.Max(across)
	for seat := range m.Seats() {
		if seats.Has(seat) {
			from.pan += widest * (2*float32(across[seat]-left)/float32(right-left) - 1) / float32(seats.Len())
		}
	}
	return from
}

// gainOf keeps three and four boards apart by ear. The people who are in come first: computers and spoilers are
// quieter, and of a computer's small sounds only the lock is left. With no people, as in a replay, all are equal.
func gainOf(m *engine.Match, seat engine.Seat, people engine.SeatSet, e *effects.Effect) float32 {
	switch {
	case m.Boards() <= 2:
		return 1
	case !people.Has(seat) && e.Minor && e != effects.Lock:
		return 0
	case m.Games[seat].Out, people != nobody && !people.Has(seat):
		return crowdGain * asideGain
	}
	return crowdGain
}
