package coach

import (
	"testing"

	"isodrop/engine"
)

func TestOnlyAPlanThatWorkedIsCredited(t *testing.T) {
	// A dot builds, a c clears and a P empties the well. Each board is worth three pieces.
	for _, c := range []struct {
		moves, credited string
		won             bool
	}{
		{".....ccccc..", "-------+++--", true},
		{".....cccccc.", "--+++++++++-", false},
		{"cccccc......", "++++++--++++", true},
		{"..c..P.", "--++++-", false},
	} {
		round, run, got := make([]move, len(c.moves)), 0, ""
		for i, letter := range c.moves {
			if round[i].built = 3; letter == '.' {
				run = 0
				continue
			}
			round[i].clear = engine.Clear{Lines: 1, Combo: run, Perfect: letter == 'P'}
			run++
		}
		creditPlans(round, c.won)
		for _, m := range round {
			got += map[float64]string{0: "-", 1: "+"}[m.mark]
		}
		if got != c.credited {
			t.Errorf("%s: got %s, want %s", c.moves, got, c.credited)
		}
	}
}

func TestAnAccuracyTakesTwentyMoves(t *testing.T) {
	for _, pieces := range []int{LeastMoves - 1, LeastMoves} {
		p := reviewed(t, played(t, engine.Modern().ForMode(engine.Endless), 5, pieces), hasty)[0]
		if rated := pieces == LeastMoves; p.Rated() != rated || p.Accuracy > 0 != rated || len(p.Feats) == 0 {
			t.Errorf("%d pieces: accuracy %v from %d moves, %d best moves", pieces, p.Accuracy, p.Moves, len(p.Feats))
		}
	}
}
