package engine

// Scoring holds what each kind of clear is worth in points and in rows of attack.
// A bonus whose numbers are zero is not part of the game, and is not reported.
type Scoring struct {
	Points [3][5]int `json:"points"` // by spin, then lines
	Rows   [3][5]int `json:"rows"`

	BackToBackPercent int     `json:"back_to_back_percent"` // added to the clear's own points
	BackToBackRows    int     `json:"back_to_back_rows"`
	ComboPoints       int     `json:"combo_points"`
	ComboRows         [12]int `json:"combo_rows"` // the last repeats
	PerfectPoints     [5]int  `json:"perfect_points"`
	PerfectRows       int     `json:"perfect_rows"` // in place of all else

	SoftDropPoints int `json:"soft_drop_points"` // a row, without the level
	HardDropPoints int `json:"hard_drop_points"`
}

var modernScoring = Scoring{
	Points:            [3][5]int{{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}},
	Rows:              [3][5]int{{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}},
	BackToBackPercent: 50, BackToBackRows: 1,
	ComboPoints: 50, ComboRows: [12]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5},
	PerfectPoints: [5]int{0, 800, 1200, 1800, 2000}, PerfectRows: 10,
	SoftDropPoints: 1, HardDropPoints: 2,
}

var classicScoring = Scoring{
	Points: [3][5]int{{0, 40, 100, 300, 1200}},
	Rows:   [3][5]int{{0, 0, 1, 2, 4}},
}

// Clear is what one lock achieved.
type Clear struct {
	Lines      int
	Spin       Spin
	BackToBack bool
	Combo      int // 0 for the first clear of a run
	Perfect    bool
}

// Chain is what earlier locks contribute to the next clear.
type Chain struct {
	Run       int  // locks in a row that cleared lines
	Difficult bool // the last clear was four lines or a spin
}

// Judge describes a lock, and returns the chain that follows it.
func (s *Scoring) Judge(chain Chain, lines int, spin Spin, emptiesWell bool) (Clear, Chain) {
	c := Clear{Lines: lines, Spin: spin}
	if lines == 0 {
		return c, Chain{Difficult: chain.Difficult}
	}
	difficult := (lines == 4 || spin != NoSpin) && s.BackToBackPercent+s.BackToBackRows > 0
	c.BackToBack = difficult && chain.Difficult
	c.Perfect = emptiesWell && s.PerfectRows > 0
	if s.ComboPoints > 0 {
		c.Combo = chain.Run
	}
	return c, Chain{Run: chain.Run + 1, Difficult: difficult}
}

// Score returns the points for a clear at level 1.
func (s *Scoring) Score(c Clear) int {
	points := s.Points[c.Spin][c.Lines]
	if c.BackToBack {
		points += points * s.BackToBackPercent / 100
	}
	if c.Perfect {
		points += s.PerfectPoints[c.Lines]
	}
	return points + c.Combo*s.ComboPoints
}

// Attack returns the rows that a clear sends, before handicap and cancelling.
func (s *Scoring) Attack(c Clear) int {
	switch {
	case c.Lines == 0:
		return 0
	case c.Perfect:
		return s.PerfectRows
	}
	rows := s.Rows[c.Spin][c.Lines] + s.ComboRows[min(c.Combo, len(s.ComboRows)-1)]
	if c.BackToBack {
		rows += s.BackToBackRows
	}
	return rows
}
