package records

import "isodrop/engine"

// Behind returns the seat that is losing an unfinished duel, or [engine.NoSeat]. It has won fewer rounds or,
// with the rounds level, has the higher stack once that is past half the well. Garbage that waits counts as stack.
func Behind(m *engine.Match) engine.Seat {
	stack := func(seat engine.Seat) int { return m.Games[seat].Space.StackHeight() + m.Games[seat].Incoming.Rows() }
	if m.Boards() != 2 {
		return engine.NoSeat
	}
	for seat := range m.Seats() {
		rival := 1 - seat
		level := m.Wins[seat] == m.Wins[rival] && m.Stage == engine.Playing
		if m.Wins[seat] < m.Wins[rival] || level && stack(seat) > max(stack(rival), m.Rules.Height/2) {
			return seat
		}
	}
	return engine.NoSeat
}
