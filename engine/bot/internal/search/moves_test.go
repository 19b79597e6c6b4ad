package search

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine"
	_ "isodrop/engine/testseed"
)

type landings map[[4]engine.Cell]engine.Spin

// landingsByEngine tries every press from every pose, one at a time.
func landingsByEngine(s *engine.Space, from engine.Piece) landings {
	found, seen := landings{}, map[Move]bool{}
	var visit func(m Move)
	visit = func(m Move) {
		if !s.Fits(m.Piece) || seen[m] {
			return
		}
		seen[m] = true
		if cells := m.Piece.Cells(); s.Dropped(m.Piece) == m.Piece {
			found[cells] = max(found[cells], m.Spin)
		}
		for _, d := range []engine.Cell{{X: -1}, {X: 1}, {Y: -1}} {
			visit(Move{Piece: m.Piece.Moved(d.X, d.Y)})
		}
		for _, turn := range []engine.Turn{engine.Clockwise, engine.CounterClockwise} {
			if turned, kick, ok := s.Turn(m.Piece, turn); ok {
				visit(Move{turned, s.SpinOf(turned, kick)})
			}
		}
	}
	visit(Move{Piece: from})
	return found
}

func TestFinderAgreesWithTheEngine(t *testing.T) {
	var finder Finder // shared, so that anything left over from an earlier board shows
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom([]engine.Rules{engine.Modern(), engine.Modern(), engine.Classic()}).Draw(t, "rules")
		rules.Width = rapid.IntRange(engine.MinWidth, engine.MaxWidth).Draw(t, "width")
		rules.Height = rapid.IntRange(engine.MinHeight, engine.MaxHeight).Draw(t, "height")
		space, noise := engine.NewSpace(&rules), rapid.Uint64().Draw(t, "cubes")
		for y := range rapid.IntRange(0, rules.Height).Draw(t, "stack") {
			noise = scramble(noise + 1)
			space.Rows[y] = uint16(noise&(noise>>16|noise>>32)) & (1<<rules.Width - 1)
		}
		board := BoardOf(&space)
		for kind := engine.O; kind <= engine.T; kind++ {
			from := rules.Entry(kind)
			for range rapid.IntRange(0, 12).Draw(t, "fallen") {
				if space.Fits(from.Moved(0, -1)) {
					from.Y--
				}
			}
			moves, got := finder.Moves(&board, rules.Width, from, nil), landings{}
			for _, m := range moves {
				got[m.Piece.Cells()] = m.Spin
			}
			if want := landingsByEngine(&space, from); !maps.Equal(got, want) || len(moves) != len(want) {
				t.Fatalf("%+v on %q:\n got %v\nwant %v", from, space.Drawing(), got, want)
			}
		}
	})
}
