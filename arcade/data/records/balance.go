package records

import "isodrop/engine"

// Balance is where "Even it up" stands between two opponents. It moves a step towards whoever loses, so over many
// matches their wins can differ only by the steps that it has travelled.
type Balance struct {
	dial    int // the left side's assist, or below 0 the right's
	started bool
	won     [2]bool
}

// Assist returns each side's assist, given the dial to start from.
func (b *Balance) Assist(start int) [2]int {
	if b.started {
		start = b.dial
	}
	start = max(-engine.MaxAssist, min(start, engine.MaxAssist))
	return [2]int{max(start, 0), max(-start, 0)}
}

// Shift gives a side so many steps more than the assist in force, taking the other side's away first.
func (b *Balance) Shift(assist [2]int, side engine.Seat, steps int) {
	b.dial, b.started = assist[0]-assist[1]+steps*(1-2*int(side)), true
}

// Count follows a match that was played at the balance. Until both have won one, a clean sweep moves it two steps.
func (b *Balance) Count(m *engine.Match, winner engine.Seat) {
	if winner == engine.NoSeat {
		return
	}
	steps, loser := 1, 1-winner
	if b.won[winner] = true; !b.won[loser] && m.Wins[loser] == 0 && m.Wins[winner] > 1 {
		steps = 2
	}
	b.Shift([2]int{m.Players[0].Assist, m.Players[1].Assist}, loser, steps)
}

func (b *Balance) swapSides() { b.dial, b.won = -b.dial, [2]bool{b.won[1], b.won[0]} }
