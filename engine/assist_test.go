package engine

import (
	"slices"
	"testing"
)

func assisted(seat Seat, assist int) func(*Setup) {
	return func(s *Setup) { s.Players[seat].Assist = assist }
}

func TestEachStepOfAssistHelpsMoreThanTheLast(t *testing.T) {
	for i, step := range assistSteps[1:] {
		if last := assistSteps[i]; step.fallPercent <= last.fallPercent || step.garbagePercent >= last.garbagePercent ||
			step.rowsPerHole < last.rowsPerHole || step.linePercent <= last.linePercent {
			t.Errorf("step %d is %+v, after %+v", i+1, step, last)
		}
	}
}

func TestAssistSlowsGravityButNotSoftDrop(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		fallen := func(assist, ticks int, soft bool) int {
			r := newRig(t, rules, assisted(0, assist))
			top := r.row()
			if soft {
				r.edge(Press(SoftDrop))
			}
			return top - r.wait(ticks).row()
		}
		want(t, "rows at 5, doubled", 2*fallen(5, 240, false), fallen(0, 240, false))
		want(t, "rows at 10, times four", 4*fallen(10, 240, false), fallen(0, 240, false))
		want(t, "rows of soft drop", fallen(10, 12, true), fallen(0, 12, true))
	})
}

func TestAssistMakesSinglesAttack(t *testing.T) {
	bothPresets(t, func(t *testing.T, rules Rules) {
		for assist, totals := range map[int][]int{0: {0, 0, 0, 0}, 1: {0, 0, 0, 1}, 5: {1, 3, 4, 6}, 10: {4, 9, 13, 18}} {
			r := newRig(t, rules, assisted(0, assist))
			for _, total := range totals {
				r.clearLines(1).nextPiece().clearLines(0).nextPiece()
				want(t, "rows that reach the opponent", r.Games[1].Incoming.Rows(), total)
			}
		}
	})
}

func TestAssistLetsLessGarbageThrough(t *testing.T) {
	r := newRig(t, Classic(), assisted(1, 3))
	for _, total := range []int{1, 3, 4, 6, 8} {
		r.clearLines(4).nextPiece()
		want(t, "rows waiting", r.Games[1].Incoming.Rows(), total)
	}
}

func TestAssistKeepsTheHoleInOneColumn(t *testing.T) {
	holes := newRig(t, Modern(), assisted(0, 5)).queue(1, 1, 1, 2, 1, 2).tap(HardDrop).last(EventGarbage).Holes
	if a, b := holes[0], holes[7]; a == b || !slices.Equal(holes[:8], []int8{a, a, a, a, a, b, b, b}) {
		t.Errorf("holes %v: want five alike, then three in another column", holes[:8])
	}
}
