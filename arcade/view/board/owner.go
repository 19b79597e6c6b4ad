package board

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// In a shared well a piece and its ghost carry their player's mark on every cube, so that colour is never needed.
// The piece is solid with a dark mark, and the ghost hollow with a light one.

// DrawOwner outlines a falling piece in its player's colour, and marks it.
func (w *Well) DrawOwner(piece engine.Piece, seat engine.Seat) {
	cells := piece.Cells()
	if w.theme.Patterned || w.solid() { // a pattern, a skin or a deep colour would swallow the mark
		for _, cell := range cells {
			x, y := float64(cell.X), float64(cell.Y)
			w.canvas.Fill(w.Front(x+0.1, y+0.1, x+0.9, y+0.9), w.set.Cubes[piece.Kind].Color.Mix(theme.White, 0.45))
		}
	}
	w.drawRound(&cells, 0.14, theme.Night)
	w.drawRound(&cells, 0.075, w.theme.Seat(seat).Lighten(0.35))
	w.drawMarks(&cells, seat, theme.Night)
}

// DrawOwnedGhost shows where a player's piece would land.
func (w *Well) DrawOwnedGhost(ghost engine.Piece, seat engine.Seat) {
	cells, color := ghost.Cells(), w.theme.Legible(w.theme.Seat(seat))
	for _, cell := range cells {
		w.tint(cell, color.Fade(0.16))
	}
	w.drawRound(&cells, 0.045, color)
	w.drawMarks(&cells, seat, color)
}

// DrawStillPiece draws a piece in the air over a still well.
func (w *Well) DrawStillPiece(piece engine.Piece) {
	for _, cell := range piece.Cells() {
		w.canvas.Sprite(w.set.Cubes[piece.Kind].Front, w.Cell(cell.X, cell.Y), 1)
	}
}

func (w *Well) drawMarks(cells *[4]engine.Cell, seat engine.Seat, c canvas.Color) {
	for _, cell := range cells {
		widget.PairMark(w.canvas, seat, w.At(float64(cell.X)+0.5, float64(cell.Y)+0.5), 0.29*float64(w.Step), c)
	}
}

// drawRound draws a line round a piece, which reaches so far to each side of its edge.
func (w *Well) drawRound(cells *[4]engine.Cell, reach float64, c canvas.Color) {
	for _, cell := range cells {
		for _, d := range [...]engine.Cell{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			if covers(cells, cell.X+d.X, cell.Y+d.Y) {
				continue
			}
			x, y := float64(cell.X)+0.5+0.5*float64(d.X), float64(cell.Y)+0.5+0.5*float64(d.Y)
			across, up := reach+0.5*float64(d.Y*d.Y), reach+0.5*float64(d.X*d.X)
			w.canvas.Fill(w.Front(x-across, y-up, x+across, y+up), c)
		}
	}
}
