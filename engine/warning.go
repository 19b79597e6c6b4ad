package engine

// SuddenDeathWarning is how many ticks before sudden death the players are warned. It is no rule: nothing in a match depends on it.
const SuddenDeathWarning = 5 * TicksPerSecond

// UntilSuddenDeath returns the ticks of this round that are left before sudden death, negative once it has begun,
// and whether the match has any.
func (m *Match) UntilSuddenDeath() (ticks int, ok bool) {
	return m.Rules.SuddenDeathAt - m.RoundTick, !m.Rules.Solo && m.Rules.SuddenDeathAt > 0
}

// The end of a party game is announced too.
const (
	LastSeconds = 10 * TicksPerSecond // the ticks that are counted down aloud
	LastLines   = 5                   // from which a race's leader is near the finish
)

// NearTheEnd reports whether a party game is in its last stretch.
func (m *Match) NearTheEnd() bool {
	c := &m.Rules.Contest
	for seat := range m.Seats() {
		if c.Lines > 0 && m.Tally(seat) >= c.Lines-LastLines {
			return true
		}
	}
	return c.On() && m.TicksLeft() <= max(c.FinaleTicks, LastSeconds)
}
