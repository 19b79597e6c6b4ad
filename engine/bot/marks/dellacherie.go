package main

import (
	"math"
	"math/bits"

	"isodrop/engine"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/internal/search"
)

// dellacherie is the yardstick: Pierre Dellacherie's six features, for one piece, with no previews and no hold.
type dellacherie struct {
	pilot  *pilot.Pilot
	finder search.Finder
	moves  []search.Move
}

func (d *dellacherie) Close() {}

func (d *dellacherie) Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	g := &m.Games[seat]
	if m.Stage != engine.Playing || g.Phase != engine.Falling {
		return edges, nil
	}
	if d.pilot.NewTurn(m, seat) || !d.pilot.Aimed() {
		seen := search.See(&m.Rules, g)
		d.moves = d.finder.Moves(&seen.Board, m.Rules.Width, seen.Falling, d.moves[:0])
		best, bestRating := search.Move{}, math.MinInt
		for _, move := range d.moves {
			if r := rate(seen.Board, m.Rules.Width, move.Piece); r > bestRating {
				best, bestRating = move, r
			}
		}
		d.pilot.Aim(m, seat, best)
	}
	return d.pilot.Steer(m, seat, edges), nil
}

// rate returns twice the usual score, since the landing height can be a half.
func rate(b search.Board, width int, p engine.Piece) int {
	cleared := b.Put(p, width)
	eroded := 0
	for _, c := range p.Cells() {
		if cleared.Has(c.Y) {
			eroded += cleared.Len()
		}
	}
	const wall = 1<<engine.MaxRows - 1
	var rowTransitions, columnTransitions, holes, wells int
	west := uint64(wall)
	for x, column := range b[:width] {
		east := uint64(wall)
		if x+1 < width {
			east = b[x+1]
		}
		rowTransitions += bits.OnesCount64(column ^ west)
		columnTransitions += bits.OnesCount64(column ^ (column<<1 | 1))
		holes += bits.Len64(column) - bits.OnesCount64(column)
		for well := west & east &^ column; well != 0; well &= well >> 1 {
			wells += bits.OnesCount64(well)
		}
		west = column
	}
	rowTransitions += bits.OnesCount64(west ^ wall)
	low, high := p.Bounds()
	return 2*(eroded-rowTransitions-columnTransitions-4*holes-wells) - low.Y - high.Y
}
