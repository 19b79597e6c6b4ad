package coach

import (
	"math"
	"math/bits"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// Reason says what was wrong with a move. Later releases may add more.
type Reason string

// The reasons, in the order in which they are tried.
const (
	ToppedOut    Reason = "topped_out"    // it lost at once
	MissedCancel Reason = "missed_cancel" // the better move cancels Count waiting rows
	CoveredWell  Reason = "covered_well"  // it roofed the one gap of several rows
	LeftHoles    Reason = "left_holes"    // it roofed Count empty cells
	MissedAttack Reason = "missed_attack" // the better move sends Count rows
	MissedClear  Reason = "missed_clear"  // the better move clears Count lines
	BuriedHole   Reason = "buried_hole"   // it put more cubes over a hole
	LeftPit      Reason = "left_pit"      // it made a second gap that only an I can fill
	BuiltHigh    Reason = "built_high"    // it raised a stack that is past half the well
	LeftRough    Reason = "left_rough"    // it left a more uneven surface
)

// roughSteps is how much more a surface must step up and down to look rougher.
const roughSteps = 4

// outcome is what a person can see to have come of a move.
type outcome struct {
	lost                    bool
	lines, sent, cancelled  int
	roofed, roofedWell      int // empty cells that the piece covered, and those that were their row's only gap
	buried                  int // its cubes that stay over an older hole
	holes, pits, top, bumps int
	pressed                 bool // garbage was waiting, or the stack is past half the well
}

// needed reports whether a better move's clear was more than a chance to attack, which a sound stack may let pass.
func needed(played, better *outcome) bool { return played.pressed || better.holes < played.holes }

// faults compare a move's outcome with a better one's.
var faults = []struct {
	reason Reason
	shown  func(r *engine.Rules, played, better *outcome) (count int, is bool)
}{
	{ToppedOut, func(_ *engine.Rules, p, b *outcome) (int, bool) { return 0, p.lost && !b.lost }},
	{MissedCancel, func(_ *engine.Rules, p, b *outcome) (int, bool) { return b.cancelled, b.cancelled >= p.cancelled+2 }},
	{CoveredWell, func(_ *engine.Rules, p, b *outcome) (int, bool) { return 0, p.roofedWell >= 2 && b.roofedWell == 0 }},
	{LeftHoles, func(_ *engine.Rules, p, b *outcome) (int, bool) { return p.roofed, p.roofed > b.roofed }},
	{MissedCancel, func(_ *engine.Rules, p, b *outcome) (int, bool) { return b.cancelled, b.cancelled > p.cancelled }},
	{MissedAttack, func(r *engine.Rules, p, b *outcome) (int, bool) {
		return b.sent, !r.Solo && b.sent >= p.sent+2 && needed(p, b)
	}},
	{MissedClear, func(_ *engine.Rules, p, b *outcome) (int, bool) { return b.lines, b.lines > p.lines && needed(p, b) }},
	{BuriedHole, func(_ *engine.Rules, p, b *outcome) (int, bool) { return 0, p.buried > b.buried }},
	{LeftPit, func(_ *engine.Rules, p, b *outcome) (int, bool) { return 0, p.pits >= 2 && p.pits > b.pits }},
	{BuiltHigh, func(r *engine.Rules, p, b *outcome) (int, bool) { return 0, p.top > b.top && 2*p.top > r.Height }},
	{LeftRough, func(_ *engine.Rules, p, b *outcome) (int, bool) {
		return 0, p.lines >= b.lines && p.bumps >= b.bumps+roughSteps
	}},
}

// explain picks the plainest fault of a move, and the better move that shows it. It returns false for a move
// that cost little, or has no fault to see.
func (j *judge) explain(seat engine.Seat, w *weighing) (Mistake, bool) {
	if w.cost() < mistakeCost {
		return Mistake{}, false
	}
	moves := [...]search.Move{w.steady.better, w.attacking.better}
	outcomes := [...]outcome{j.outcomeOf(seat, &w.position, moves[0]), j.outcomeOf(seat, &w.position, moves[1])}
	for _, fault := range faults {
		if !w.evident && fault.reason != ToppedOut && fault.reason != MissedCancel {
			continue
		}
		for i, better := range moves {
			if count, is := fault.shown(j.rules, &w.outcome, &outcomes[i]); is {
				return Mistake{
					Moment: Moment{Played: w.played.Piece.Moved(0, w.position.Floor)}, Better: better.Piece.Moved(0, w.position.Floor),
					Cost: math.Round(10*w.cost()) / 10, Reason: fault.reason, Count: count,
				}, true
			}
		}
	}
	return Mistake{}, false
}

func (j *judge) outcomeOf(seat engine.Seat, p *search.Position, move search.Move) outcome {
	r, player := j.rules, &j.setup.Players[seat]
	board := p.Board
	cleared := board.Put(move.Piece, r.Width)
	result, _ := r.Scoring.Judge(p.Chain, min(cleared.Len(), 4), move.Spin, board == search.Board{})
	attack := player.AttackHundredths(r.Scoring.Attack(result), cleared.Len()) / 100
	o := outcome{lines: cleared.Len(), cancelled: min(attack, p.Waiting), sent: max(attack-p.Waiting, 0)}
	o.countCovered(r, &p.Board, move.Piece, cleared)
	o.survey(board[:r.Width])

	rim := r.Height - p.Floor
	low, high := move.Piece.Bounds()
	o.lost = r.StrictTopOut && high.Y >= rim || o.lines == 0 && low.Y >= rim
	under := p.Floor
	if o.lines == 0 {
		under += min(p.Waiting, r.GarbagePerLock)
	}
	o.top += under
	o.pressed = p.Waiting > 0 || 2*o.top > r.Height
	if next := p.After(r, move); next.Queued > 0 {
		kind := next.Queue[0]
		for _, c := range r.Entry(kind).Cells() {
			o.lost = o.lost || c.Y < under || board[c.X]>>(c.Y-under)&1 != 0
		}
	}
	return o
}

// countCovered looks at the empty cells under what is left of the piece.
func (o *outcome) countCovered(r *engine.Rules, before *search.Board, piece engine.Piece, cleared engine.RowSet) {
	var cubes search.Board
	for _, c := range piece.Cells() {
		cubes[c.X] |= 1 << c.Y
	}
	for x, column := range before[:r.Width] {
		others := ^uint64(0)
		for i := range r.Width {
			if i != x {
				others &= before[i]
			}
		}
		roofed := below(cubes[x]&^uint64(cleared)) &^ below(column) &^ cubes[x]
		if column != below(column) {
			o.buried += bits.OnesCount64(cubes[x] &^ uint64(cleared) &^ below(column))
		}
		o.roofed += bits.OnesCount64(roofed)
		o.roofedWell += bits.OnesCount64(roofed & others)
	}
}

func (o *outcome) survey(columns []uint64) {
	const pitDepth = 3
	height := func(x int) int {
		if x < 0 || x >= len(columns) {
			return engine.MaxRows
		}
		return bits.Len64(columns[x])
	}
	for x, column := range columns {
		o.top = max(o.top, height(x))
		o.holes += height(x) - bits.OnesCount64(column)
		if min(height(x-1), height(x+1))-height(x) >= pitDepth {
			o.pits++
		}
		if x > 0 {
			o.bumps += max(height(x)-height(x-1), height(x-1)-height(x))
		}
	}
}

// below is the rows up to and including a column's highest cube.
func below(column uint64) uint64 { return 1<<bits.Len64(column) - 1 }
