package records

import "isodrop/engine"

// Behind returns the seats that are losing an unfinished match: those below first place in its standings. With the rounds
// level in a duel, it is the one with the higher stack once that is past half the well. Garbage that waits counts as stack.
func Behind(m *engine.Match) (behind engine.SeatSet) {
	for seat, place := range engine.BySeat(new(m.Standings())[:]) {
		if place > 1 {
			behind |= engine.SetOf(seat)
		}
	}
	if behind != 0 || m.Boards() != 2 || m.Stage != engine.Playing {
		return behind
	}
	stack := func(seat engine.Seat) int { return m.Games[seat].Space.StackHeight() + m.Games[seat].Incoming.Rows() }
	for seat := range m.Seats() {
		if stack(seat) > max(stack(1-seat), m.Rules.Height/2) {
			return engine.SetOf(seat)
		}
	}
	return 0
}
