package main

import (
	"math"
	"math/bits"

	"isodrop/engine"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/internal/search"
)

const (
	comboWell = 4  // columns, on the right
	residue   = 3  // cubes that lie in them, so that each piece can clear a line
	towerRows = 14 // at which the combo starts
)

// fourWide plays a plan that the coach's judges would never choose: a tower beside a well of four columns, then one long combo.
type fourWide struct {
	pilot    *pilot.Pilot
	finder   search.Finder
	clearing bool
}

func (f *fourWide) Close() {}

func (f *fourWide) Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	g := &m.Games[seat]
	if m.Stage != engine.Playing || g.Phase != engine.Falling {
		return edges, nil
	}
	if f.pilot.NewTurn(m, seat) || !f.pilot.Aimed() {
		seen := search.See(&m.Rules, g)
		f.clearing = g.Space.StackHeight() >= towerRows || f.clearing && g.Chain.Run > 0
		move, clears := f.longestCombo(&m.Rules, &seen)
		if !f.clearing || clears == 0 {
			move, _ = f.build(&m.Rules, &seen, 2)
		}
		f.pilot.Aim(m, seat, move)
	}
	return f.pilot.Steer(m, seat, edges), nil
}

func (f *fourWide) moves(r *engine.Rules, p *search.Position) (moves []search.Move) {
	if p.Queued == 0 {
		return nil
	}
	if moves = f.finder.MovesOfNew(r, p, p.Queue[0], nil); !p.NoHold {
		moves = f.finder.MovesOfNew(r, p, p.Spare, moves)
	}
	return moves
}

func (f *fourWide) longestCombo(r *engine.Rules, p *search.Position) (best search.Move, clears int) {
	for _, move := range f.moves(r, p) {
		if next := p.After(r, move); next.Chain.Run > 0 {
			if _, more := f.longestCombo(r, &next); more >= clears {
				best, clears = move, more+1
			}
		}
	}
	return best, clears
}

func (f *fourWide) build(r *engine.Rules, p *search.Position, depth int) (best search.Move, least int) {
	least = math.MaxInt32
	for _, move := range f.moves(r, p) {
		next := p.After(r, move)
		flaws := towerFlaws(next.Board[:r.Width]) + 100*next.Chain.Run // an early clear spoils the residue
		if depth > 1 {
			_, later := f.build(r, &next, depth-1)
			flaws += 2 * later
		}
		if flaws < least {
			best, least = move, flaws
		}
	}
	return best, least
}

func towerFlaws(columns []uint64) (flaws int) {
	inWell := 0
	for x, column := range columns {
		height := bits.Len64(column)
		flaws += 12 * (height - bits.OnesCount64(column))
		if x >= len(columns)-comboWell {
			inWell += bits.OnesCount64(column)
		} else if x > 0 {
			step := height - bits.Len64(columns[x-1])
			flaws += max(step, -step) + max(step-2, -step-2, 0)*3
		}
	}
	if inWell != residue {
		flaws += 300 + 20*inWell
	}
	return flaws
}

// idle presses nothing.
type idle struct{}

func (idle) Close() {}

func (idle) Edges(_ *engine.Match, _ engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	return edges, nil
}
