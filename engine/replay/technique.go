package replay

import "isodrop/engine"

// Technique is how a seat's hands did, over all rounds.
type Technique struct {
	Keys   int // presses of any button
	Faults int // of finesse
	Pace   Pace
}

// Pace has the tick at which each line of a game against the clock was cleared.
type Pace []int

// Follow adds the lines that have been cleared since the last call, which must be a tick ago.
func (p Pace) Follow(m *engine.Match) Pace {
	for left, goal := m.LinesLeft(0); m.Rules.Timed() && len(p) < goal-left; {
		p = append(p, m.RoundTick)
	}
	return p
}

// Keys is how many presses a seat has made so far.
func (p *Player) Keys(seat engine.Seat) int { return p.now.keys[seat] }

// Technique plays the whole replay, and counts.
func (r *Replay) Technique() (seats [engine.MaxSeats]Technique) {
	p := NewPlayer(r)
	m := p.Match()
	var faults [engine.MaxSeats]int // as the boards have them, which start again with each round
	for !p.Done() {
		p.discarded = p.Step(p.discarded[:0])
		for seat := range m.Seats() {
			seats[seat].Keys = p.Keys(seat)
			seats[seat].Faults += max(m.Games[seat].Faults-faults[seat], 0)
			faults[seat] = m.Games[seat].Faults
		}
		seats[0].Pace = seats[0].Pace.Follow(m)
	}
	return seats
}
