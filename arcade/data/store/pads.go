package store

import (
	"encoding/json"
	"slices"

	"isodrop/engine"
)

// padSeats has the device path of the pad that each seat last had, or "".
type padSeats [engine.MaxSeats]string

// MarshalJSON leaves out empty seats after the second, so that a file from a game for two stays as it is.
func (p padSeats) MarshalJSON() ([]byte, error) {
	seats := p[:]
	for len(seats) > 2 && seats[len(seats)-1] == "" {
		seats = seats[:len(seats)-1]
	}
	return json.Marshal(seats)
}

// rebased changes only the seats that differ from base. A pad that takes one of them leaves any other.
func (p padSeats) rebased(base, theirs padSeats) padSeats {
	for seat, path := range p {
		if path == base[seat] {
			continue
		}
		if other := slices.Index(theirs[:], path); other >= 0 {
			theirs[other] = ""
		}
		theirs[seat] = path
	}
	return theirs
}

// PadSeats returns the device path of the pad that each seat last had, or "".
func (s *Store) PadSeats() [engine.MaxSeats]string {
	return s.settings.get(s).PadSeats
}

// SetPadSeats stores the seats whose pad has changed in this game. The others may be another game's by now.
func (s *Store) SetPadSeats(paths [engine.MaxSeats]string) {
	s.settings.update(s, func(v *settings) bool {
		before, given := v.PadSeats, s.givenPads
		s.givenPads = paths
		v.PadSeats = s.givenPads.rebased(given, before)
		return v.PadSeats != before
	})
}
