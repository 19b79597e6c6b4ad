package search

import (
	"math/bits"

	"isodrop/engine"
)

// Move is a piece at rest, and how it got there.
type Move struct {
	Piece engine.Piece
	Spin  engine.Spin
}

// places has bit y of [facing][x] set for each place in a set.
type places [4][engine.MaxWidth]uint64

// Finder lists where a piece can come to rest, by flooding all rows of a column at once.
type Finder struct {
	free, reached places
	turned        places // reached by a turn
	lastKicked    places // reached by a turn's fifth shift
	unexplored    uint64 // bit 16*facing+x
	spots         []spot
}

// Moves appends every placement that a piece can reach on a board, each with the best spin that it can have.
func (f *Finder) Moves(b *Board, width int, from engine.Piece, moves []Move) []Move {
	for _, s := range f.find(b, width, from.Kind, from.System, spotOf(from)) {
		moves = append(moves, s.move(from.Kind, from.System))
	}
	return moves
}

// MovesOfNew is [Finder.Moves] for a piece that has just appeared.
func (f *Finder) MovesOfNew(r *engine.Rules, p *Position, kind engine.Kind, moves []Move) []Move {
	return f.Moves(&p.Board, r.Width, entry(r, &p.Board, kind, p.Floor).move(kind, r.Rotation).Piece, moves)
}

// entry is where a new piece is when its player takes over, on a board that has other rows under it.
func entry(r *engine.Rules, b *Board, kind engine.Kind, rowsUnder int) spot {
	at := spotOf(r.Entry(kind))
	at.y = int8(max(-1, int(at.y)-rowsUnder))
	if !r.FallOnEntry || at.y <= 0 {
		return at
	}
	for _, c := range formsOf[r.Rotation][kind][0].cells {
		if b[int(at.x)+c.X]>>(int(at.y)+c.Y-1)&3 != 0 {
			return at
		}
	}
	at.y--
	return at
}

// find returns spots that last until the next call.
func (f *Finder) find(b *Board, width int, kind engine.Kind, system engine.RotationSystem, from spot) []spot {
	shapes := &formsOf[system][kind]
	spins := kind == engine.T && system == engine.SRS
	// With this much air a piece can take any facing in any column, and falls from there.
	const turningRoom = 2
	open := int(from.y) >= b.height(width)+turningRoom
	covered := f.survey(b, width, shapes, open)
	if !open && from.y >= 0 {
		f.reach(from.facing, int(from.x), 1<<from.y)
	}
	if spins {
		f.turned, f.lastKicked = places{}, places{}
	}
	if !open || covered || spins {
		f.flood(shapes, width, spins)
	}
	return f.collect(b, width, shapes, spins)
}

// survey finds where the piece fits, and reports whether it could rest anywhere under a roof.
func (f *Finder) survey(b *Board, width int, shapes *forms, open bool) (covered bool) {
	f.unexplored = 0
	for facing := range shapes {
		shape := &shapes[facing]
		c := &shape.cells
		for x := range width {
			var free, sky uint64
			if x+shape.width <= width {
				hits := b[(x+c[0].X)&15]>>(c[0].Y&3) | b[(x+c[1].X)&15]>>(c[1].Y&3) |
					b[(x+c[2].X)&15]>>(c[2].Y&3) | b[(x+c[3].X)&15]>>(c[3].Y&3)
				free = ^hits & below(engine.MaxRows)
				if open {
					sky = free &^ below(bits.Len64(hits))
					covered = covered || sky != free
					f.unexplored |= 1 << (16*facing + x)
				}
			}
			f.free[facing][x&15], f.reached[facing][x&15] = free, sky
		}
	}
	return covered
}

// reach adds places in one column, and all that the piece falls through from them.
func (f *Finder) reach(facing uint8, x int, rows uint64) {
	free, reached := f.free[facing&3][x&15], &f.reached[facing&3][x&15]
	if rows &= free &^ *reached; rows == 0 {
		return
	}
	for step := uint(1); step < 64; step *= 2 {
		rows |= rows >> step & free
		free &= free >> step
	}
	*reached |= rows
	f.unexplored |= 1 << (16*uint(facing) + uint(x))
}

func (f *Finder) flood(shapes *forms, width int, spins bool) {
	for f.unexplored != 0 {
		i := bits.TrailingZeros64(f.unexplored)
		f.unexplored &= f.unexplored - 1
		facing, x := uint8(i>>4&3), i&15
		rows := f.reached[facing][x]
		if x > 0 {
			f.reach(facing, x-1, rows)
		}
		if x+1 < width {
			f.reach(facing, x+1, rows)
		}
		f.turn(shapes[facing].kicks[engine.Clockwise], (facing+1)&3, x, rows, width, spins)
		f.turn(shapes[facing].kicks[engine.CounterClockwise], (facing+3)&3, x, rows, width, spins)
	}
}

func (f *Finder) turn(kicks []engine.Cell, facing uint8, fromX int, rows uint64, width int, spins bool) {
	for i, kick := range kicks {
		x := fromX + kick.X
		if uint(x) >= uint(width) {
			continue
		}
		// Rows that wrap round land above MaxRows, where nothing is free.
		landed := bits.RotateLeft64(rows, kick.Y) & f.free[facing&3][x&15]
		if landed&^f.reached[facing&3][x&15] != 0 {
			f.reach(facing, x, landed)
		}
		if spins {
			f.turned[facing&3][x&15] |= landed
			if i == engine.LastKick {
				f.lastKicked[facing&3][x&15] |= landed
			}
		}
		if rows &^= bits.RotateLeft64(landed, -kick.Y); rows == 0 {
			return
		}
	}
}

func (f *Finder) collect(b *Board, width int, shapes *forms, spins bool) []spot {
	f.spots = f.spots[:0]
	for facing := 3; facing >= 0; facing-- {
		shape := &shapes[facing]
		for x := range width - shape.width + 1 {
			if int(shape.twin) != facing {
				f.reached[shape.twin][x] |= f.reached[facing][x]
				continue
			}
			resting := f.reached[facing][x] &^ (f.free[facing][x] << 1)
			var mini, full uint64
			if spins {
				mini, full = f.spinRows(b, width, shape, facing, x)
			}
			for ; resting != 0; resting &= resting - 1 {
				y := bits.TrailingZeros64(resting)
				spin := engine.Spin(mini>>y&1)*engine.MiniSpin + engine.Spin(full>>y&1)*engine.FullSpin
				f.spots = append(f.spots, spot{facing: uint8(facing), x: int8(x), y: int8(y), spin: spin})
			}
		}
	}
	return f.spots
}

// spinRows applies the three-corner rule to every row of a column.
func (f *Finder) spinRows(b *Board, width int, shape *form, facing, x int) (mini, full uint64) {
	boxX, sunk := x-shape.inBox.X, uint(shape.inBox.Y)
	left, right := b.column(boxX, width), b.column(boxX+2, width)
	floor := uint64(sunk)
	// Clockwise from the top left, so the T points between corners facing and facing+1.
	corner := [4]uint64{left >> (2 - sunk), right >> (2 - sunk), right<<sunk | floor, left<<sunk | floor}
	three := corner[0]&corner[1]&(corner[2]|corner[3]) | corner[2]&corner[3]&(corner[0]|corner[1])
	spun := three & f.turned[facing][x]
	full = spun & (corner[facing]&corner[(facing+1)&3] | f.lastKicked[facing][x])
	return spun &^ full, full
}
