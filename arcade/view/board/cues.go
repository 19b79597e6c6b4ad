package board

import (
	"math/bits"

	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// drawHeightMarks notches both pillars at every fourth row, where they show however high the stack is.
func (w *Well) drawHeightMarks() {
	if w.Skin != nil {
		return
	}
	pillar, thick, c := w.Whole(PillarWidth), w.Whole(0.07), w.color.Mix(theme.White, 0.7)
	for row := cube.RowsToAMark; row < w.Height; row += cube.RowsToAMark {
		y := float64(row)
		w.canvas.Fill(w.Front(-pillar, y-thick, 0, y+thick), c)
		w.canvas.Fill(w.Front(w.width(), y-thick, w.width()+pillar, y+thick), c)
	}
}

// completedBy returns the rows that a piece would fill.
func completedBy(space *engine.Space, piece engine.Piece) (rows engine.RowSet) {
	cells := piece.Cells()
	for _, cell := range cells {
		filled := bits.OnesCount16(space.Rows[cell.Y])
		for _, other := range cells {
			if other.Y == cell.Y {
				filled++
			}
		}
		if filled == space.Width {
			rows |= 1 << cell.Y
		}
	}
	return rows
}

// drawCompletedRows lights the rows that the ghost would complete, from pillar to pillar.
// It does so cell by cell, since one sloping shape would repaint the whole rectangle round it.
func (b *Board) drawCompletedRows(ghost engine.Piece) {
	pillar := b.Whole(PillarWidth)
	for rows := uint64(completedBy(b.Space, ghost)); rows != 0; rows &= rows - 1 {
		row := bits.TrailingZeros64(rows)
		for x := range b.Space.Width {
			b.canvas.Sprite(b.set.Completed, b.Cell(x, row), 1)
		}
		y := float64(row)
		b.canvas.Fill(b.Front(-pillar, y, 0, y+1), b.theme.Glow)
		b.canvas.Fill(b.Front(b.width(), y, b.width()+pillar, y+1), b.theme.Glow)
	}
}
