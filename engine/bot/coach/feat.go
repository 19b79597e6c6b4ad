package coach

import (
	"cmp"
	"slices"

	"isodrop/engine"
)

// mostFeats is how many best moves a review lists for each player.
const mostFeats = 3

// Praise says what was good about a move. Later releases may add more.
type Praise string

// The kinds of praise, in the order in which they are tried.
const (
	PerfectClear Praise = "perfect_clear"
	Combo        Praise = "combo"  // it was combo number Count
	Spin         Praise = "t_spin" // it cleared Count lines
	Quad         Praise = "quad"
	Cancel       Praise = "cancel" // it cancelled Count waiting rows
	Clear        Praise = "clear"  // it cleared Count lines
)

// Feat is one of a player's best moves.
type Feat struct {
	Moment
	Praise Praise
	Count  int

	worth int // the rows that it made, and the lines that it cleared
}

// featOf returns false for a move that cleared nothing, or that the judges dislike and no plan explains.
func (j *judge) featOf(lock *engine.Event, w *weighing, waiting int) (Feat, bool) {
	c, rows := lock.Clear, j.rules.Scoring.Attack(lock.Clear)
	f := Feat{Praise: Clear, Count: c.Lines, worth: 2*rows + c.Lines}
	switch {
	case c.Perfect:
		f.Praise = PerfectClear
	case c.Combo >= paidCombo && c.Spin == engine.NoSpin && c.Lines < 4:
		f.Praise, f.Count, f.worth = Combo, c.Combo, f.worth+c.Combo
	case c.Spin != engine.NoSpin:
		f.Praise = Spin
	case c.Lines == 4:
		f.Praise = Quad
	case min(rows, waiting) > 0:
		f.Praise, f.Count = Cancel, min(rows, waiting)
	}
	return f, c.Lines > 0 && (w.cost() < mistakeCost || c.Perfect || c.Combo+1 >= planClears)
}

// withFeat keeps the best few, and of each kind only one.
func withFeat(feats []Feat, f *Feat) []Feat {
	switch same := slices.IndexFunc(feats, func(old Feat) bool { return old.Praise == f.Praise }); {
	case same < 0:
		feats = append(feats, *f)
	case f.worth > feats[same].worth:
		feats[same] = *f
	}
	slices.SortStableFunc(feats, func(a, b Feat) int { return cmp.Compare(b.worth, a.worth) })
	return feats[:min(len(feats), mostFeats)]
}
