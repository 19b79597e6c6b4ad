// Package heights follows how high the stacks stand, for the graph on the results.
package heights

import "isodrop/engine"

const (
	maxSamples = 256
	firstStep  = 10 // ticks

	keptRounds  = 9 // all those of a match to 5
	keptSamples = 76
)

// Graph samples the stacks through a round. When it is full it halves its rate, so it is a plain value.
// It keeps the latest rounds too, more coarsely.
type Graph struct {
	samples     [engine.MaxSeats][maxSamples]uint8
	count, step int

	past  [keptRounds]pastRound // a ring
	ended int                   // rounds so far
}

type pastRound struct {
	samples [engine.MaxSeats][keptSamples]uint8
	ticks   int
	winner  engine.Seat
}

// Round is how the stacks stood through one round.
type Round struct {
	Number, Ticks int
	Winner        engine.Seat            // seat, or engine.NoSeat
	Heights       [engine.MaxSeats][]int // at even steps
}

// New returns the graph of a round that has not begun.
func New() Graph { return Graph{count: 1, step: firstStep} }

// Observe must follow every call of [engine.Match.Advance].
func (g *Graph) Observe(m *engine.Match) {
	if m.RoundTick == 0 {
		g.count, g.step = 1, firstStep
		return
	}
	if m.RoundTick%g.step != 0 && m.Stage == engine.Playing {
		return
	}
	if g.count == maxSamples {
		g.count, g.step = maxSamples/2, 2*g.step
		for seat := range m.Seats() {
			for i := range g.count {
				g.samples[seat][i] = g.samples[seat][2*i]
			}
		}
	}
	for seat := range m.Seats() {
		height := m.Games[seat].Space.StackHeight()
		if m.Games[seat].Out {
			height = m.Rules.Height // a spoiler's fresh board is not the player's
		}
		g.samples[seat][g.count] = uint8(height)
	}
	if g.count++; m.Stage != engine.Playing {
		g.keep(m)
	}
}

// keep files the round that has just ended.
func (g *Graph) keep(m *engine.Match) {
	g.ended = m.Round
	round := &g.past[m.Round%keptRounds]
	round.ticks, round.winner = m.RoundTick, m.Winner
	for seat := range round.samples {
		for i := range keptSamples {
			round.samples[seat][i] = g.samples[seat][i*(g.count-1)/(keptSamples-1)]
		}
	}
}

// Rounds returns the latest rounds of a match, oldest first, with the one that is under way.
func (g *Graph) Rounds(m *engine.Match) (rounds []Round) {
	for number := max(g.ended-keptRounds, 0) + 1; number <= g.ended; number++ {
		past := &g.past[number%keptRounds]
		round := Round{Number: number, Ticks: past.ticks, Winner: past.winner}
		for seat := range m.Seats() {
			round.Heights[seat] = widen(past.samples[seat][:])
		}
		rounds = append(rounds, round)
	}
	if m.Round > g.ended && m.RoundTick > 0 {
		round := Round{Number: m.Round, Ticks: m.RoundTick, Winner: engine.NoSeat}
		for seat := range m.Seats() {
			round.Heights[seat] = g.Of(seat)
		}
		rounds = append(rounds, round)
	}
	return rounds
}

// SwapSeats makes the round what it would be had the players sat the other way round.
func (r *Round) SwapSeats() {
	if r.Heights[0], r.Heights[1] = r.Heights[1], r.Heights[0]; r.Winner != engine.NoSeat {
		r.Winner = 1 - r.Winner
	}
}

// Of returns a seat's stack height at even steps through the round.
func (g *Graph) Of(seat engine.Seat) []int { return widen(g.samples[seat][:g.count]) }

func widen(samples []uint8) []int {
	heights := make([]int, len(samples))
	for i, height := range samples {
		heights[i] = int(height)
	}
	return heights
}
