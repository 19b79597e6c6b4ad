package fumen

import (
	"slices"

	"isodrop/engine"
)

// board is a field over its hidden row, which is row 0.
type board [Height + 1]Row

func (b *board) field() Field { return Field(b[1:]) }

// cellAt converts a code's count of cells, which runs from the top left.
func cellAt(at int) engine.Cell { return engine.Cell{X: at % Width, Y: Height - at/Width} }

func numberOf(kind engine.Kind) int {
	if kind == engine.Solid {
		kind = engine.Garbage
	}
	return slices.Index(kinds[:], kind)
}

// change adds to the number of a cell's kind, and reports whether that gives a kind.
func (b *board) change(at, by int) bool {
	c := cellAt(at)
	n := numberOf(b[c.Y][c.X]) + by
	if n < 0 || n >= len(kinds) {
		return false
	}
	b[c.Y][c.X] = kinds[n]
	return true
}

// The ways that a piece faces, by their numbers in a code.
const (
	south = iota
	east
	north
	west
)

// shape is a piece facing north, round the cell that it turns about.
type shape struct {
	arms [3][2]int
	// A code gives a piece that looks the same after a half turn one place for both. This leads from there to that cell.
	pivot [4][2]int
}

var shapes = map[engine.Kind]shape{
	engine.I: {[3][2]int{{-1, 0}, {1, 0}, {2, 0}}, [4][2]int{south: {1, 0}, west: {0, -1}}},
	engine.O: {[3][2]int{{1, 0}, {0, 1}, {1, 1}}, [4][2]int{south: {1, 0}, north: {0, -1}, west: {1, -1}}},
	engine.S: {[3][2]int{{-1, 0}, {0, 1}, {1, 1}}, [4][2]int{east: {-1, 0}, north: {0, -1}}},
	engine.Z: {[3][2]int{{1, 0}, {0, 1}, {-1, 1}}, [4][2]int{north: {0, -1}, west: {1, 0}}},
	engine.T: {arms: [3][2]int{{-1, 0}, {1, 0}, {0, 1}}},
	engine.L: {arms: [3][2]int{{-1, 0}, {1, 0}, {1, 1}}},
	engine.J: {arms: [3][2]int{{-1, 0}, {1, 0}, {-1, 1}}},
}

// lock places a piece, if there is one, clears the full rows and obeys the flags. It reports whether the piece was inside.
func (b *board) lock(kind engine.Kind, facing, at, flags int) bool {
	if s, isPiece := shapes[kind]; isPiece {
		centre := cellAt(at)
		for _, arm := range append(s.arms[:], [2]int{}) {
			for range [...]int{north: 0, east: 1, south: 2, west: 3}[facing] {
				arm = [2]int{arm[1], -arm[0]}
			}
			x, y := centre.X+s.pivot[facing][0]+arm[0], centre.Y+s.pivot[facing][1]+arm[1]
			if x < 0 || x >= Width || y < 1 {
				return false
			} else if y <= Height {
				b[y][x] = kind
			}
		}
	}
	*(*Field)(b[1:]) = (*Field)(b[1:]).Cleared()
	if flags&rises != 0 {
		copy(b[1:], b[:Height])
		b[0] = Row{}
	}
	for y := 1; y <= Height && flags&mirrors != 0; y++ {
		slices.Reverse(b[y][:])
	}
	return true
}
