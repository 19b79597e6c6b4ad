package bot

import (
	"math/bits"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

// What a move in a shared well costs. The first six judge any stack; the rest are the manners.
const (
	heightCost     = 20 // for each half row at which the piece lands
	lineCost       = -35
	rowEdgeCost    = 32 // for each change between filled and empty along a row
	columnEdgeCost = 90 // the same up a column
	holeCost       = 250
	gapCost        = 30 // for each cell of a gap one column wide, and more the deeper it goes

	trespassCost   = 40 // for each cube in the other's half: worth it once its own is some four rows higher
	depthCost      = 30 // and for each column that it lies further in, so that the far side stays theirs
	keptWellCost   = 3000
	underfootCost  = 6000
	toppingOutCost = 100_000

	// keptDepth is how far below both its neighbours a column is taken for a well that is being kept.
	keptDepth = 2
	// Above this share of the well's height, lines matter more than anyone's plans.
	urgentPercent = 60
)

// columns has bit x set for each column x in the set.
type columns uint32

func span(from, to int) columns { return 1<<to - 1<<from }

func columnsOf(p engine.Piece) columns {
	low, high := p.Bounds()
	return span(low.X, high.X+1)
}

// columnsInUse are those of a player's piece and its ghost.
func columnsInUse(g *engine.Game) columns {
	if g.Phase != engine.Falling || g.Idle {
		return 0
	}
	return columnsOf(g.Piece)
}

// manners is what a partner must leave to the other player.
type manners struct {
	width, height int
	half          columns // theirs, unless they are away
	theirs        columns // under their piece
	kept          columns // the well that they are keeping
	staysNear     bool    // the far side is theirs, as they have not come over and the stack is low
	wait          int     // ticks for which the partner slows each piece, for them to catch up
}

func mannersFor(m *engine.Match, seat engine.Seat, b *search.Board) manners {
	r, other := &m.Rules, &m.Games[engine.Partner(seat)]
	n := manners{width: r.Width, height: r.Height, theirs: columnsInUse(other)}
	if other.Idle {
		return n
	}
	from, to := r.Half(engine.Partner(seat))
	ownFrom, ownTo := r.Half(seat)
	n.half = span(from, to)
	switch lead := filled(b[ownFrom:ownTo]) - filled(b[from:to]); {
	case lead >= aheadRows*(to-from):
		n.wait = patientTicks
	case lead >= -(to-from) && m.Games[seat].Stats.Lines+fairLines < other.Stats.Lines:
		n.wait = politeTicks // lines go to whoever has the lower half, so one who has had too few hangs back
	}
	if 100*other.Space.StackHeight() < urgentPercent*r.Height {
		n.kept = keptWell(b, r.Width, from, to)
		n.staysNear = n.theirs == 0 || n.theirs&n.half != 0
	}
	return n
}

// filled adds up the heights of some columns.
func filled(columns []uint64) (cells int) {
	for _, column := range columns {
		cells += bits.Len64(column)
	}
	return cells
}

// keptWell is the lowest of some columns, if it lies well below its neighbours.
func keptWell(b *search.Board, width, from, to int) columns {
	heightOf := func(x int) int {
		if x < 0 || x >= width {
			return engine.MaxRows
		}
		return bits.Len64(b[x])
	}
	lowest := from
	for x := from; x < to; x++ {
		if heightOf(x) < heightOf(lowest) {
			lowest = x
		}
	}
	if min(heightOf(lowest-1), heightOf(lowest+1))-heightOf(lowest) < keptDepth {
		return 0
	}
	return 1 << lowest
}

// judge returns what a move costs by itself, and what the board after it does.
func (n *manners) judge(b search.Board, p engine.Piece) (move, board int) {
	low, high := p.Bounds()
	move = heightCost*(low.Y+high.Y) + lineCost*b.Put(p, n.width).Len()
	for _, c := range p.Cells() {
		across := int(n.half >> c.X & 1)
		move += across * trespassCost
		if n.staysNear {
			move += across * depthCost * (max(2*c.X+1-n.width, n.width-2*c.X-1) / 2)
		}
	}
	if columnsOf(p)&n.kept != 0 {
		move += keptWellCost
	}
	if columnsOf(p)&n.theirs != 0 {
		move += underfootCost
	}
	if high.Y >= n.height {
		move += toppingOutCost
	}
	return move, n.roughness(&b)
}

func (n *manners) roughness(b *search.Board) (cost int) {
	wall := uint64(1)<<engine.MaxRows - 1
	left := wall
	for x, column := range b[:n.width] {
		right, under := wall, uint64(1)<<bits.Len64(column)-1
		if x+1 < n.width {
			right = b[x+1]
		}
		cost += rowEdgeCost*bits.OnesCount64(left^column) + columnEdgeCost*bits.OnesCount64(column^(column<<1|1)) + holeCost*bits.OnesCount64(under&^column)
		if depth := bits.OnesCount64(left & right &^ under); n.kept>>x&1 == 0 {
			cost += gapCost * depth * (depth + 1) / 2
		}
		left = column
	}
	return cost + rowEdgeCost*bits.OnesCount64(left^wall)
}
