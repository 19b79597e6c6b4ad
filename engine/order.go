package engine

// Order returns so many seats as their boards stand from left to right: by seat, but with team-mates side by side.
func (t Teams) Order(seats Seat) (order [MaxSeats]Seat) {
	var placed SeatSet
	for first := range seats {
		for seat := first; seat < seats; seat++ {
			if !placed.Has(seat) && (seat == first || t[seat] != 0 && t[seat] == t[first]) {
				order[placed.Len()] = seat
				placed |= SetOf(seat)
			}
		}
	}
	return order
}
