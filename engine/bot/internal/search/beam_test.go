package search

import (
	"slices"
	"testing"

	"isodrop/engine"
)

var deep = Style{Weights: Modern(), Depth: 6, Width: 40}

// position has nothing in hold, and the first of the pieces in play.
func position(t testing.TB, r *engine.Rules, pieces string, rows ...string) Position {
	t.Helper()
	space, err := engine.ParseSpace(r, rows)
	if err != nil {
		t.Fatal(err)
	}
	p := Position{State: State{Board: BoardOf(&space)}}
	for _, letter := range pieces {
		kind, _ := engine.ParseKind(string(letter))
		p.Deal(r, kind)
	}
	return p
}

var (
	doubleSlot = []string{
		"XXXX......",
		"XXX...XXXX",
		"XXXX.XXXXX",
	}
	tripleSlot = []string{
		"XXXX......",
		"XXX.......",
		"XXX.XXXXXX",
		"XXX..XXXXX",
		"XXX.XXXXXX",
	}
	quadWell = slices.Repeat([]string{"XXXXXXXXX."}, 4)
)

// With no weight but attack, what is chosen does not hang on the tuning.
func TestChoosesTheBigClear(t *testing.T) {
	for name, c := range map[string]struct {
		pieces string
		rows   []string
		lines  int
		spin   engine.Spin
	}{
		"T-spin double":       {"TO", doubleSlot, 2, engine.FullSpin},
		"T-spin from hold":    {"OT", doubleSlot, 2, engine.FullSpin},
		"T-spin triple":       {"TO", tripleSlot, 3, engine.FullSpin},
		"perfect clear by I":  {"SI", quadWell, 4, engine.NoSpin},
		"perfect clear by O":  {"OT", []string{"XXXX..XXXX", "XXXX..XXXX"}, 2, engine.NoSpin},
		"tuck to clear a row": {"IS", []string{"XXXXXX....", "XXXXX.....", "XXXXX....X"}, 1, engine.NoSpin},
	} {
		t.Run(name, func(t *testing.T) {
			rules := engine.Modern()
			p, style := position(t, &rules, c.pieces, c.rows...), Style{Weights: new(Weights).Attacking(), Depth: 2, Width: 60}
			if c.lines == 1 {
				style.Weights = Plain()
			}
			m, ok := new(Searcher).Choose(&rules, &p, style)
			if lines := p.Board.Put(m.Piece, rules.Width).Len(); !ok || lines != c.lines || m.Spin != c.spin {
				t.Errorf("chose %+v, which clears %d", m, lines)
			}
		})
	}
}

func TestLeavesHoldAloneWhenItIsSpent(t *testing.T) {
	rules := engine.Modern()
	p := position(t, &rules, "IS", quadWell...)
	p.Falling, p.NoHold = rules.Entry(engine.S), true
	if m, _ := new(Searcher).Choose(&rules, &p, deep); m.Piece.Kind != engine.S {
		t.Errorf("chose %+v", m)
	}
}

func TestHoldsOffGarbageThatWouldKill(t *testing.T) {
	rules := engine.Modern()
	rows := append([]string{"XXXXXXX..."}, slices.Repeat([]string{"XXXX.XXXXX", ".XXXXXXXXX"}, 7)...)
	p := position(t, &rules, "SJOZ", rows...)
	p.Waiting = 8
	m, _ := new(Searcher).Choose(&rules, &p, Style{Weights: Modern(), Depth: 1, Width: 1})
	if p.Board.Put(m.Piece, rules.Width) == 0 {
		t.Errorf("chose %+v, which lets the garbage in", m)
	}
}

func TestHasNoMoveWhenNothingFits(t *testing.T) {
	rules := engine.Modern()
	p := position(t, &rules, "TO", slices.Repeat([]string{"XXXXXXXXX."}, 23)...)
	if m, ok := new(Searcher).Choose(&rules, &p, deep); ok {
		t.Errorf("chose %+v", m)
	}
}

func TestEarlierSearchesChangeNothing(t *testing.T) {
	rules := engine.Modern()
	p, other := position(t, &rules, "SZJLOIT", doubleSlot...), position(t, &rules, "TIOLJZS", tripleSlot...)
	var used Searcher
	used.Lines(&rules, &other, Style{Weights: Plain(), Depth: 4, Width: 90})
	if !slices.Equal(used.Lines(&rules, &p, deep), new(Searcher).Lines(&rules, &p, deep)) {
		t.Error("the lines differ")
	}
}

func TestSlotsAreSeenFromBothSides(t *testing.T) {
	rules := engine.Modern()
	for feature, rows := range map[int][]string{
		fReadySlot:           doubleSlot,
		fReadySlot + 2:       tripleSlot,
		fOpenSlot + gapSteps: {"XXXX......", "XXX...XXX.", "XXXX.XXXX."},
	} {
		state := position(t, &rules, "", rows...).State
		for range 2 {
			terms := Terms(&rules, &state, nil)
			// Only a triple leaves its roof over a hole.
			holed := slices.ContainsFunc(terms, func(t Term) bool { return t.Feature == fRoofs })
			if !slices.Contains(terms, Term{feature, 1}) || holed != slices.Equal(rows, tripleSlot) {
				t.Errorf("%q has the terms %v, and should have %d", rows, terms, feature)
			}
			slices.Reverse(state.Board[:rules.Width])
		}
	}
}

func TestWeightsFile(t *testing.T) {
	for _, w := range []*Weights{Modern(), Classic(), Plain()} {
		if again, err := ParseWeights(w.Encode()); err != nil || *again != *w {
			t.Errorf("the weights do not read back: %v", err)
		}
	}
	for text, want := range map[string]string{
		`{"format": 2}`: "the format is 2, and only 1 is known",
		`{"format": 1, "weights": {"bumps": [1, 2]}}`: "bumps has 2 weights, and must have 1",
		`{"format": 1, "weights": {"lumps": [1]}}`:    "there is no feature called lumps",
	} {
		if _, err := ParseWeights([]byte(text)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func BenchmarkLines(b *testing.B) {
	rules := engine.Modern()
	p := position(b, &rules, "SZJLOIT", "XX......XX", "XXX...XXXX", "XXXX.XXXXX", "XXXX.XXXXX", "XXXXXXX.XX")
	var s Searcher
	for b.Loop() {
		s.Lines(&rules, &p, deep)
	}
}
