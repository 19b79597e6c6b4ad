package engine

// LinesLeft is how many rows stand between a solo board and its goal, out of how many. Both are 0 if it has no such goal.
func (m *Match) LinesLeft(seat Seat) (left, of int) { return m.Games[seat].LinesLeft(&m.Rules) }

// LinesLeft is [Match.LinesLeft] for a game on its own.
func (g *Game) LinesLeft(r *Rules) (left, of int) {
	if r.DigRows > 0 {
		return g.digLeft, r.DigRows
	}
	return max(r.GoalLines-g.Stats.Lines, 0), r.GoalLines
}

// garbageRows is the rows that hold any garbage.
func (s *Space) garbageRows() (rows RowSet) {
	for y := range s.StackHeight() {
		for x := range s.Width {
			if s.At(x, y) == Garbage {
				rows |= 1 << y
			}
		}
	}
	return rows
}

// layDigRows fills half the well at most, so in a low one the last rows come up as the first are cleared.
func (g *Game) layDigRows(r *Rules) {
	if g.digLeft == 0 {
		return
	}
	for range min(g.digLeft, r.Height/2) - g.Space.garbageRows().Len() {
		g.Space.raise(Garbage, g.holes.draw(r.Width, 0))
	}
}

func (g *Game) countDugRows(full RowSet) {
	if g.digLeft > 0 {
		g.digLeft -= (full & g.Space.garbageRows()).Len()
	}
}
