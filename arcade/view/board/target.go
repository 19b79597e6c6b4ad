package board

import (
	"slices"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// DrawOutline draws a line round the place of a piece, and fills it with a glow from 0 to 1.
func (w *Well) DrawOutline(piece engine.Piece, c canvas.Color, glow float64) {
	cells, line := piece.Cells(), w.Whole(0.14)
	for _, cell := range cells {
		x, y := float64(cell.X), float64(cell.Y)
		edge := func(dx, dy int, x0, y0, x1, y1 float64) {
			if !slices.Contains(cells[:], engine.Cell{X: cell.X + dx, Y: cell.Y + dy}) {
				w.canvas.Fill(w.Front(x+x0, y+y0, x+x1, y+y1), c)
			}
		}
		w.canvas.Fill(w.Front(x, y, x+1, y+1), c.Fade(0.1+0.2*glow))
		edge(-1, 0, 0, 0, line, 1)
		edge(1, 0, 1-line, 0, 1, 1)
		edge(0, -1, 0, 0, 1, line)
		edge(0, 1, 0, 1-line, 1, 1)
	}
}
