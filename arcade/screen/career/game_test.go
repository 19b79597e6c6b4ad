package career

import (
	"slices"
	"testing"

	"isodrop/arcade/data/records"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// played is the game in which some buttons are tapped on a drawn board.
func played(position engine.Position, buttons ...engine.Button) *game {
	rules := engine.Modern().ForMode(engine.Practice)
	rules.NoGravity = true
	setup := engine.NewSetup(rules, 1)
	m, recorder := engine.NewMatch(setup), replay.NewRecorder(replay.Info{Setup: setup, Mode: engine.Practice})
	wait := func() {
		for range 2 * engine.TicksPerSecond {
			m.Advance(nil)
			recorder.Advanced(&m)
		}
	}
	edit := &engine.Edit{Position: &position}
	m.Edit(edit, nil)
	recorder.Edit(&m, edit)
	wait()
	for _, b := range buttons {
		for _, edge := range []engine.Edge{engine.Press(b), engine.Release(b)} {
			m.Apply(0, edge, nil)
			if recorder.Edge(&m, 0, edge); b == engine.SoftDrop || b == engine.HardDrop {
				wait()
			}
		}
	}
	result := &records.Result{Mode: engine.Practice, Match: &m, Ticks: m.Tick, Winner: engine.NoSeat, Replay: recorder.Finish(&m)}
	return &game{Result: result, deeds: deedsIn(result.Replay)[0]}
}

func TestMovesWinTheirMedalsAndNoOthers(t *testing.T) {
	const left, cw, soft, drop = engine.Left, engine.RotateCW, engine.SoftDrop, engine.HardDrop
	well := func(rows int) []string { return slices.Repeat([]string{"XXXXX.XXXX"}, rows) }
	for name, c := range map[string]struct {
		game *game
		want []string
	}{
		"a triple":      {played(engine.Position{Queue: "I", Board: well(3)}, cw, drop), nil},
		"a quad":        {played(engine.Position{Queue: "I", Board: well(5)}, cw, drop), []string{"quad"}},
		"an empty well": {played(engine.Position{Queue: "I", Board: []string{"XXX....XXX"}}, drop), []string{"perfect"}},
		"a cancel":      {played(engine.Position{Queue: "I", Board: well(5), Incoming: 4}, cw, drop), []string{"quad", "cancel"}},
		"from the top":  {played(engine.Position{Queue: "III", Board: well(17)}, cw, drop, cw, drop, cw, drop), []string{"quad", "back-to-back", "combo-3", "escape"}},
		"a T-spin": {
			played(engine.Position{Queue: "T", Board: []string{"XX........", "X...XXXXXX", "XX.XXXXXXX"}}, cw, left, left, soft, cw, drop),
			[]string{"t-spin", "t-spin-double"},
		},
	} {
		if got := c.game.medals(); !slices.Equal(got, c.want) {
			t.Errorf("%s wins %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyASprintOf40LinesWithNoHelpIsCharted(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*engine.Match)
		want   [2]int
	}{
		"plain":     {func(*engine.Match) {}, [2]int{3000, 0}},
		"no pauses": {func(m *engine.Match) { m.Rules.ClearDelay = 0 }, [2]int{0, 3000}},
		"short":     {change: func(m *engine.Match) { m.Rules.GoalLines = 20 }},
		"narrow":    {change: func(m *engine.Match) { m.Rules.Width = 4 }},
		"helped":    {change: func(m *engine.Match) { m.Players[0].Assist = 1 }},
	} {
		m := engine.NewMatch(engine.NewSetup(engine.Modern().ForMode(engine.Sprint), 1))
		c.change(&m)
		g := &game{Result: &records.Result{Mode: engine.Sprint, Match: &m, Ticks: 3000}}
		if w := g.week(); [2]int{w.Sprint, w.QuickSprint} != c.want || slices.Contains(g.medals(), "sprint-minute") != (c.want != [2]int{}) {
			t.Errorf("%s: the week has %+v, and the medals are %v", name, w, g.medals())
		}
	}
}
