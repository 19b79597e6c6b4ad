package board

import (
	"slices"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// DrawHint marks where the computer would put the piece, with beads on a string. They have neither a cube's shape
// nor a piece's colour, so they cannot be taken for the ghost, and they fit inside it. They turn green when it is there.
func (b *Board) DrawHint(hint engine.Piece) {
	if hint.Kind == engine.Empty || !b.Falling() {
		return
	}
	cells, color, rim := hint.Cells(), theme.White, theme.Night
	if b.theme.Cubes[engine.Empty].Luma() > 0.5 {
		color, rim = rim, color
	}
	if hint.Kind != b.Game.Piece.Kind {
		b.drawHoldFirst(hint)
	} else if cells == b.Game.Ghost().Cells() {
		color, rim = theme.Green, theme.Night
	}
	b.drawBeads(&cells, 0.07, rim)
	b.drawBeads(&cells, 0, color)
}

// drawHoldFirst writes over the beads that they are for the piece that hold gives.
func (b *Board) drawHoldFirst(hint engine.Piece) {
	const half = 2.0 // of the word's width, in columns
	low, high := hint.Bounds()
	at := b.At(min(max(float64(low.X+high.X+1)/2, half), b.width()-half), float64(high.Y)+2)
	step := float64(b.Step)
	b.screen.InPixels().Text(text.T("HOLD"), at.X, at.Y, paint.Headline(0.8*step, theme.Gold).Fit(2*half*step))
}

func (w *Well) drawBeads(cells *[4]engine.Cell, rim float64, c canvas.Color) {
	bead, thread := 0.32+1.4*rim, 0.05+rim
	for _, cell := range cells {
		x, y := float64(cell.X)+0.5, float64(cell.Y)+0.5
		w.canvas.Fill(canvas.Quad{w.At(x-bead, y), w.At(x, y+bead), w.At(x+bead, y), w.At(x, y-bead)}, c)
		if covers(cells, cell.X+1, cell.Y) {
			w.canvas.Fill(w.Front(x, y-thread, x+1, y+thread), c)
		}
		if covers(cells, cell.X, cell.Y+1) {
			w.canvas.Fill(w.Front(x-thread, y, x+thread, y+1), c)
		}
	}
}

func covers(cells *[4]engine.Cell, x, y int) bool {
	return slices.Contains(cells[:], engine.Cell{X: x, Y: y})
}

// DrawMove makes a piece stand out on a still well: the stack fades towards a colour, and the piece gets an outline.
func (w *Well) DrawMove(piece engine.Piece, fade canvas.Color) {
	const line = 0.11
	for y := range w.Space.StackHeight() {
		for x := range w.Space.Width {
			if w.Filled(x, y) {
				w.canvas.Fill(w.Front(float64(x), float64(y), float64(x+1), float64(y+1)), fade.Fade(0.45))
			}
		}
	}
	cells := piece.Cells()
	w.DrawStillPiece(piece)
	w.drawRound(&cells, line, w.theme.Ink)
}
