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
	combo := func(clears int) *game {
		return played(engine.Position{Queue: "IIIIIIII", Board: slices.Repeat([]string{"XXX....XXX"}, 9)}, slices.Repeat([]engine.Button{drop}, clears)...)
	}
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
		"a T-spin triple": {
			played(engine.Position{Queue: "T", Board: []string{"XX........", "X.........", "X.XXXXXXXX", "X..XXXXXXX", "X.XXXXXXXX"}}, soft, left, left, cw, drop),
			[]string{"t-spin", "t-spin-double", "t-spin-triple"},
		},
		"seven in a row": {combo(7), []string{"combo-3"}},
		"eight in a row": {combo(8), []string{"combo-3", "combo-8"}},
	} {
		if got := c.game.medals(); !slices.Equal(got, c.want) {
			t.Errorf("%s wins %v, want %v", name, got, c.want)
		}
	}
}

func TestResultsWinTheirMedalsAndThoseJustShortDoNot(t *testing.T) {
	const ticks, won, lost = 100 * engine.TicksPerSecond, 0, engine.NoSeat
	for _, c := range []struct {
		mode   engine.Mode
		boards int
		winner engine.Seat
		stats  engine.Stats
		want   []string
	}{
		{engine.Sprint, 1, won, engine.Stats{Pieces: 149}, []string{"sprint"}},
		{engine.Sprint, 1, lost, engine.Stats{Pieces: 150}, []string{"quick"}},
		{engine.Marathon, 1, won, engine.Stats{Lines: 200, Score: 20_000}, []string{"marathon"}},
		{engine.Marathon, 1, lost, engine.Stats{}, nil},
		{engine.Endless, 1, lost, engine.Stats{Lines: 200}, []string{"endless"}},
		{engine.Endless, 1, lost, engine.Stats{Lines: 199}, nil},
		{engine.Ultra, 1, won, engine.Stats{Score: 20_000}, []string{"ultra"}},
		{engine.Ultra, 1, won, engine.Stats{Score: 19_999}, nil},
		{engine.Dig, 1, won, engine.Stats{}, []string{"dig"}},
		{engine.Dig, 1, lost, engine.Stats{}, nil},
		{engine.Versus, 2, won, engine.Stats{}, []string{"win"}},
		{engine.Versus, 3, won, engine.Stats{}, []string{"win", "crowd"}},
		{engine.Versus, 3, 1, engine.Stats{}, nil},
	} {
		setup := engine.NewSetup(engine.Modern().ForMode(c.mode), 1)
		if c.boards > 2 {
			setup.Seating = engine.NewSeating(c.boards, engine.Teams{})
		}
		m := engine.NewMatch(setup)
		m.Games[0].Stats = c.stats
		g := &game{Result: &records.Result{Mode: c.mode, Match: &m, Ticks: ticks, Winner: c.winner}}
		if got := g.medals(); !slices.Equal(got, c.want) {
			t.Errorf("%s with %+v and the winner %d wins %v, want %v", c.mode, c.stats, c.winner, got, c.want)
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
