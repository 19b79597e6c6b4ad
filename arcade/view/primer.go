package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Primer draws a game's pictures side by side, or in a tall window one under another.
func (v *View) Primer(page *pages.Primer) {
	const gap, footHeight, widest, tallest = 10, 62, 460, 420
	v.footer.prompts = page.Prompts
	scenery.FallingPieces(v.screen, &v.cubes, 12, 1120, 0.35)
	n, tall := float64(len(page.Sketches)), v.screen.H > v.screen.W
	height := widget.HeaderHeight + tallest + footHeight + 0.0
	if tall {
		height = widget.HeaderHeight + n*240 + footHeight
	}
	p := v.page(1040, height)
	widget.Header(p, page.Title, page.Subtitle)
	room := p.H - widget.HeaderHeight - footHeight
	width, lines := min((p.W+gap)/n, widest), 0.0
	for i := range page.Sketches { // the pictures are all of a size, and take what the longest sentence leaves
		lines = max(lines, sketchTextHeight(p, &page.Sketches[i], width-gap-2*sketchPad))
	}
	for i := range page.Sketches {
		b := paint.BoxAt(p.W/2+(float64(i)-n/2)*width+gap/2, widget.HeaderHeight, width-gap, room)
		if tall {
			b = paint.BoxAt(0, widget.HeaderHeight+float64(i)*(room+gap)/n, p.W, (room+gap)/n-gap)
		}
		v.drawSketch(p, &page.Sketches[i], b, lines, p.Theme.Seats[i%2])
	}
	if len(page.Rows) > 0 {
		v.drawButtons(p, &page.List, paint.BoxAt(0, p.H-42, p.W, 36))
	} else {
		widget.Gauge(p, paint.CentredBox(p.W/2, p.H-26, 240, 8), 20, page.Progress, p.Theme.Legible(theme.Gold))
	}
}

const sketchPad, sketchLines, sketchTitle = 14, 5, 46

func sketchFont(p paint.Pen) paint.Font { return paint.Body(paint.SofaText, p.Theme.Ink).Centred() }

func sketchTextHeight(p paint.Pen, s *pages.Sketch, width float64) float64 {
	_, height := p.MeasureParagraph(text.T(s.Text), sketchFont(p).Fit(width), sketchLines)
	return height
}

// drawSketch has the words under the picture, in so much height, or in a wide box beside it.
func (v *View) drawSketch(p paint.Pen, s *pages.Sketch, b paint.Box, textHeight float64, color canvas.Color) {
	const pad = sketchPad
	wordsHeight := sketchTitle + textHeight
	picture, words := paint.BoxAt(b.X, b.Y, b.W, b.H-wordsHeight+pad).Inset(pad, pad), paint.BoxAt(b.X+pad, b.Bottom()-wordsHeight, b.W-2*pad, wordsHeight)
	if b.W > 1.5*b.H {
		picture, wordsHeight = paint.BoxAt(b.X, b.Y, b.W*0.5, b.H).Inset(pad, pad), sketchTitle+sketchTextHeight(p, s, b.W/2-pad)
		words = paint.BoxAt(b.MidX(), b.MidY()-wordsHeight/2, b.W/2-pad, wordsHeight)
	}
	p.Panel(b, color)
	p.Text(text.T(s.Title), words.MidX(), words.Y+18, paint.Headline(19, color).Fit(words.W))
	p.Paragraph(text.T(s.Text), words.MidX(), words.Y+36, sketchFont(p).Fit(words.W), sketchLines)
	switch art := icons[s.Icon]; {
	case s.Space != nil:
		v.drawSketchWell(p, s, picture, color)
	case character.Known(s.Character):
		v.characters.Figure(p, s.Character, character.Pose{}, picture)
	case art != nil:
		scenery.Sculpture(p, &v.cubes, art.pixels[:], art.kind, picture)
	}
	p.Text(text.T(s.Stamp), picture.MidX(), picture.Y+picture.H*0.36, paint.Headline(22, theme.Gold).Fit(picture.W))
}

func (v *View) drawSketchWell(p paint.Pen, s *pages.Sketch, b paint.Box, color canvas.Color) {
	size := board.Size{Columns: s.Space.Width, Rows: pages.SketchHeight, Metered: s.Waiting > 0}
	w := v.boards.NewWell(v.boards.Place(size, p.At(b.MidX(), b.MidY()), b.W*p.Unit, b.H*p.Unit), s.Space, size.Rows, color)
	w.Metered = size.Metered
	w.DrawStill()
	w.DrawMeterBlocks(0, s.Waiting, 0, theme.Red)
	for y := range size.Rows {
		if s.Glowing.Has(y) {
			p.Canvas.Fill(w.Front(0, float64(y), float64(size.Columns), float64(y+1)), theme.White.Fade(0.06+0.16*p.Clock.Pulse(tipPulse)))
		}
	}
	for _, gift := range s.Gifts {
		w.DrawGift(p, gift)
	}
	for seat, piece := range engine.BySeat(s.Pair[:]) {
		if piece.Kind != engine.Empty {
			w.DrawOwnedGhost(s.Space.Dropped(piece), seat)
			w.DrawStillPiece(piece)
			w.DrawOwner(piece, seat)
		}
	}
}
