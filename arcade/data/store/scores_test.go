package store

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine"
	_ "isodrop/engine/testseed"
)

func wantValues(t rapid.TB, s *Store, table Table, want ...int) {
	t.Helper()
	var got []int
	for _, entry := range s.Scores(table) {
		got = append(got, entry.Value)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%v holds %v, want %v", table, got, want)
	}
}

func TestOtherRulesGetTheirOwnTable(t *testing.T) {
	for want, change := range map[string]func(*engine.Rules){
		"modern":                        func(r *engine.Rules) { r.FirstTo, r.GarbageDelay, r.SuddenDeathAt, r.TicksPerLevel = 1, 1, 1, 1 },
		"modern, 8x20":                  func(r *engine.Rules) { r.Width = 8 },
		"modern, drop zone 4, level 10": func(r *engine.Rules) { r.DropZone, r.StartLevel = 4, 10 },
		"modern, previews 0, no hold":   func(r *engine.Rules) { r.Previews, r.Hold = 0, false },
		"modern, lock resets 99":        func(r *engine.Rules) { r.LockResets = 99 },
		"modern, clear delay 0":         func(r *engine.Rules) { r.ClearDelay = 0 },
		"classic, lock delay 30, hold":  func(r *engine.Rules) { *r = engine.Classic(); r.LockDelay, r.Hold = 30, true },
	} {
		rules := engine.Modern()
		change(&rules)
		if got := TableFor(engine.Ultra, rules.ForMode(engine.Ultra)); got != (Table{engine.Ultra, want}) || TableFor(engine.Versus, rules) != streaks {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestATableIsTheBestTenInTheOrderEarned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := OpenReadOnly("no such folder")
		table := rapid.SampledFrom([]Table{marathon, sprint}).Draw(t, "table")
		var want []Entry
		for i, value := range rapid.SliceOfN(rapid.IntRange(0, 8), 0, 40).Draw(t, "values") {
			s.AddScore(streaks, Entry{Value: value})
			place := slices.IndexFunc(append(slices.Clone(want), Entry{}), func(e Entry) bool {
				return e.Value == 0 || table == sprint && value < e.Value || table != sprint && value > e.Value
			}) + 1
			if value == 0 || place > TableSize {
				place = 0
			} else {
				want = slices.Insert(want, place-1, Entry{Value: value, Lines: i})
				want = want[:min(len(want), TableSize)]
			}
			foretold := s.Rank(table, value)
			if _, rank := s.AddScore(table, Entry{Value: value, Lines: i}); rank != place || foretold != place {
				t.Fatalf("%d takes place %d, was promised %d, and should have %d", value, rank, foretold, place)
			}
		}
		if got := s.Scores(table); !slices.EqualFunc(got, want, func(a, b Entry) bool { return a.Lines == b.Lines }) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAScoreIsSavedWhenEarnedAndNamedLater(t *testing.T) {
	s := open(t, t.TempDir())
	id, _ := s.AddScore(marathon, Entry{Value: 500})
	for _, c := range [][2]string{{"", NoInitials}, {"AD\x1bA", "ADA"}} {
		if c[0] != "" {
			s.SetInitials(id, c[0])
		}
		must(t, s.Flush())
		if got := OpenReadOnly(s.Dir()).Scores(marathon); len(got) != 1 || got[0].Initials != c[1] || got[0].Date.IsZero() {
			t.Errorf("%+v", got)
		}
	}
	s.ResetScores()
	s.SetInitials(id, "BOB")
	must(t, s.Flush())
	if got := OpenReadOnly(s.Dir()).Tables(); len(got) > 0 {
		t.Error("after a reset:", got)
	}
}

func TestAGrowingStreakKeepsOneLine(t *testing.T) {
	s := open(t, t.TempDir())
	s.AddScore(streaks, Entry{Value: 2})
	id, _ := s.AddScore(streaks, Entry{Value: 1, Initials: "ADA"})
	for _, c := range [][2]int{{2, 2}, {3, 1}} {
		_, rank := s.AddScore(streaks, Entry{ID: id, Value: c[0]})
		must(t, s.Flush())
		if got := OpenReadOnly(s.Dir()).Scores(streaks); rank != c[1] || len(got) != 2 || got[rank-1].Initials != "ADA" {
			t.Errorf("a streak of %d has place %d in %+v", c[0], rank, got)
		}
	}
}

func TestAResetIsNotUndoneByAnotherCopy(t *testing.T) {
	first := open(t, t.TempDir())
	first.AddScore(marathon, Entry{Value: 9})
	must(t, first.Flush())
	second := open(t, first.Dir())
	first.ResetScores()
	must(t, first.Flush())
	second.AddScore(marathon, Entry{Value: 1})
	must(t, second.Flush())
	wantValues(t, second, marathon, 1)
}
