package engine

// AdvanceSeat is [Match.Advance] for one board, with no garbage exchange and no verdict. It runs a copy of a match
// ahead of an opponent whose presses are not known yet. For GarbageDelay ticks the well is the one that Advance
// would give, since attacks not yet heard of cannot rise sooner. See [GarbageQueue.Full] for the one exception.
func (m *Match) AdvanceSeat(seat Seat, events []Event) []Event {
	if m.Stage != Playing || seat < 0 || seat >= m.Seats() {
		return events
	}
	m.Tick++
	m.RoundTick++
	events = m.advanceBoard(seat, events)
	m.Games[seat].outgoing = 0
	return events
}

// Full reports whether another attack would join the newest one, and so put off its rising.
func (q *GarbageQueue) Full() bool { return q.count == len(q.attacks) }

// SwapSeats makes a duel what it would be had the two players sat the other way round.
func (m *Match) SwapSeats() {
	swapPair(&m.Players)
	swapPair(&m.Games)
	swapPair(&m.Wins)
	swapPair(&m.Places)
	swapPair(&m.earlier)
	swapPair(&m.placeSums)
	if m.Winner != NoSeat {
		m.Winner = 1 - m.Winner
	}
}

func swapPair[T any](bySeat *[MaxSeats]T) { bySeat[0], bySeat[1] = bySeat[1], bySeat[0] } //nolint:forbidigo // generic
