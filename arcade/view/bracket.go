package view

import (
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

func bracketSize(b *pages.Bracket) (entrants, rounds int) {
	if b.From[0] == nil {
		return 1, 0
	}
	upper, upperRounds := bracketSize(b.From[0])
	lower, lowerRounds := bracketSize(b.From[1])
	return upper + lower, 1 + max(upperRounds, lowerRounds)
}

// bracketPainter lists the entrants down the left, one to a row, and gives each round a column.
type bracketPainter struct {
	p                    paint.Pen
	area                 paint.Box
	rounds               int
	row, first, column   float64 // the height of a row, and the widths of the first column and of the others
	gap, moved, fontSize float64
}

func drawBracket(p paint.Pen, final *pages.Bracket, area paint.Box, moved float64) {
	const leastFirst, tallestRow = 140, 84
	entrants, rounds := bracketSize(final)
	b := bracketPainter{p: p, area: area, rounds: rounds, moved: moved, row: min(area.H/float64(entrants), tallestRow)}
	b.p = p.AtMost(b.row * 0.55)
	b.first = max(area.W/float64(rounds+1), leastFirst)
	b.column = (area.W - b.first) / float64(max(rounds, 1))
	b.gap, b.fontSize = min(b.column*0.14, 30), min(b.row*0.48, 14)
	b.area.Y += (area.H - b.row*float64(entrants)) / 2
	crown, _ := b.draw(final, rounds, 0)
	if final.Name == "" {
		drawCrown(p, crown.MidX(), crown.MidY(), crown.H*0.36, p.Theme.Legible(theme.Gold))
	} else if moved == 1 || !final.Fresh {
		p = b.p
		p.Glossy(crown, theme.Gold)
		drawEntrant(p, &final.Entrant, crown, paint.Bold(b.fontSize, theme.Night))
	}
}

// draw returns the box of a place, and the first row that is still free below it.
func (b *bracketPainter) draw(place *pages.Bracket, round, row int) (box paint.Box, nextRow int) {
	height := min(b.row*0.92, b.row-1.5, 34)
	if place.From[0] == nil {
		box = paint.BoxAt(b.area.X, b.area.Y+(float64(row)+0.5)*b.row-height/2, b.first, height)
		b.drawName(place, box)
		return box, row + 1
	}
	var from [2]paint.Box
	for i, side := range place.From {
		from[i], row = b.draw(side, round-1, row)
	}
	box = paint.BoxAt(b.area.X+b.first+float64(round-1)*b.column+b.gap, (from[0].Y+from[1].Y)/2, b.column-b.gap, height)
	b.join(from[1-place.Winner], box, false)
	b.join(from[place.Winner], box, place.Name != "")
	if start := from[place.Winner]; place.Fresh && b.moved < 1 {
		drawPlace(b.p, box, pages.Out)
		moving := paint.BoxAt(motion.Mix(start.X, box.X, b.moved), motion.Mix(start.Y, box.Y, b.moved), box.W, box.H)
		b.p.Glossy(moving, theme.Gold)
		drawEntrant(b.p, &place.Entrant, moving, paint.Bold(b.fontSize, theme.Night))
	} else if round < b.rounds || place.Name == "" {
		b.drawName(place, box)
	}
	return box, row
}

func (b *bracketPainter) join(from, to paint.Box, won bool) {
	const line = 2
	c, x := b.p.Theme.Edge.Mix(b.p.Theme.Dim, 0.25), to.X-b.gap/2
	if won {
		c = b.p.Theme.Legible(theme.Gold)
	}
	top, bottom := min(from.MidY(), to.MidY()), max(from.MidY(), to.MidY())
	b.p.Rect(paint.BoxAt(from.Right(), from.MidY()-line/2, x-from.Right(), line), c)
	b.p.Rect(paint.BoxAt(x-line/2, top-line/2, line, bottom-top+line), c)
	b.p.Rect(paint.BoxAt(x, to.MidY()-line/2, to.X-x, line), c)
}

func (b *bracketPainter) drawName(place *pages.Bracket, box paint.Box) {
	const narrowest = 100 // of a place with room for a score
	if place.Name == "" {
		drawPlace(b.p, box, pages.Out)
		return
	}
	f := paint.Bold(b.fontSize, drawPlace(b.p, box, place.Mark))
	if place.Score != "" && box.W > narrowest {
		box.W -= b.p.Text(place.Score, box.Right()-7, box.MidY(), f.Right().Fit(box.W/4)) + 5
	}
	drawEntrant(b.p, &place.Entrant, box, f)
}
