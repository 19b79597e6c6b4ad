// Package search chooses where a piece should go: a beam search over the previews, on bitboards, in integers.
package search

import (
	"math/bits"

	"isodrop/engine"
)

// Board holds a column a word: bit y is set where row y is filled. Solid rows are not part of it.
type Board [engine.MaxWidth]uint64

// BoardOf returns the cubes of a space above its solid rows.
func BoardOf(s *engine.Space) Board {
	var b Board
	for y, row := range s.Rows[s.Floor:s.Ceiling] {
		for ; row != 0; row &= row - 1 {
			b[bits.TrailingZeros16(row)] |= 1 << y
		}
	}
	return b
}

// Put adds a piece and removes the rows that it fills. It returns those rows.
func (b *Board) Put(p engine.Piece, width int) engine.RowSet {
	for _, c := range p.Cells() {
		b[c.X] |= 1 << c.Y
	}
	full := b.fullRows(width)
	b.remove(full, width)
	return engine.RowSet(full)
}

func (b *Board) fullRows(width int) uint64 {
	full := ^uint64(0)
	for _, column := range b[:width] {
		full &= column
	}
	return full
}

func (b *Board) remove(rows uint64, width int) {
	for rows != 0 {
		under := rows&-rows - 1
		for x, column := range b[:width] {
			b[x] = column&under | column>>1&^under
		}
		rows = rows & (rows - 1) >> 1
	}
}

func (b *Board) height(width int) int {
	var all uint64
	for _, column := range b[:width] {
		all |= column
	}
	return bits.Len64(all)
}

// column returns column x, or a full one for a wall.
func (b *Board) column(x, width int) uint64 {
	if uint(x) >= uint(width) {
		return ^uint64(0)
	}
	return b[x&15]
}

// hash is linear in the columns, so adding a piece adds its own hash.
func (b *Board) hash(width int) uint64 {
	var sum uint64
	for x, column := range b[:width] {
		sum += column * columnKeys[x]
	}
	return sum
}

var columnKeys = func() (keys [engine.MaxWidth + 4]uint64) {
	for x := range keys {
		keys[x] = scramble(uint64(x)+1) | 1
	}
	return keys
}()

func scramble(z uint64) uint64 {
	const odd = 0xd6e8feb86659fd93
	z = (z ^ z>>32) * odd
	z = (z ^ z>>32) * odd
	return z ^ z>>32
}

// below returns the mask of the rows under row y.
func below(y int) uint64 { return 1<<(uint(y)&63) - 1 }
