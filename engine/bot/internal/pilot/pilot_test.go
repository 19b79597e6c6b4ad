package pilot

import (
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
	_ "isodrop/engine/testseed"
)

// With few lock resets a kick may be refused, and the pilot must know that before it sets out.
func TestAPieceGoesWhereItWasAimedUnderAnyLockDelay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := engine.Modern().ForMode(engine.Endless)
		rules.StartLevel = rapid.SampledFrom([]int{1, 10, 14, engine.MaxStartLevel}).Draw(t, "level")
		rules.LockResets = rapid.SampledFrom([]int{1, 0, 2, 15}).Draw(t, "resets")
		start := engine.NewMatch(engine.NewSetup(rules, rapid.Uint64().Draw(t, "seed")))
		g := &start.Games[0]
		rows := rapid.SliceOfN(rapid.StringMatching(`[..X]{9}\.`), 4, 4).Draw(t, "rows")
		var err error
		if g.Space, err = engine.ParseSpace(&rules, rows); err != nil {
			t.Fatal(err)
		}
		start.Advance(nil)
		pps := rapid.SampledFrom([]float64{2, 20}).Draw(t, "pps")
		var finder search.Finder
		seen := search.See(&rules, g)
		for _, move := range finder.MovesOfNew(&rules, &seen, g.Piece.Kind, nil) {
			m, p := start, New(pps)
			if p.NewTurn(&m, 0); !p.Aim(&m, 0, move) {
				continue
			}
			if locked := fly(&m, p); locked.Piece.Cells() != move.Piece.Cells() || locked.Clear.Spin < move.Spin {
				t.Fatalf("locked %+v as %v, and aimed at %+v", locked.Piece, locked.Clear.Spin, move)
			}
		}
	})
}

// fly steers until the piece locks.
func fly(m *engine.Match, p *Pilot) engine.Event {
	for {
		var events []engine.Event
		for _, edge := range p.Steer(m, 0, nil) {
			events = m.Apply(0, edge, events)
		}
		for _, e := range m.Advance(events) {
			if e.Kind == engine.EventLock {
				return e
			}
		}
	}
}
