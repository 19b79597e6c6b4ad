package view

import (
	"isodrop/arcade/view/canvas"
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
// Where many share a wide window, half of them stand on the right, and the final is in the middle.
type bracketPainter struct {
	p                    paint.Pen
	area                 paint.Box
	final                *pages.Bracket
	rounds               int
	top                  float64 // of the first row
	row, first, column   float64 // the height of a row, and the widths of the first column and of the others
	gap, moved, fontSize float64
	mirrored             bool // it draws the right half
}

func drawBracket(p paint.Pen, final *pages.Bracket, area paint.Box, moved float64) {
	const leastFirst, mostRows, tallestRow = 140, 10, 84
	rows, rounds := bracketSize(final)
	sides, columns := 1.0, float64(max(rounds, 1))
	if rows > mostRows && area.W > 1.2*area.H {
		upper, _ := bracketSize(final.From[0])
		rows, sides, columns = max(upper, rows-upper), 2, 2*columns-3
	}
	b := bracketPainter{area: area, final: final, rounds: rounds, moved: moved, row: min(area.H/float64(rows), tallestRow)}
	b.p = p.AtMost(b.row * 0.55)
	b.first = max(area.W/(columns+sides), min(leastFirst*p.Dense().Widen(12), area.W/(2*sides+2)+10))
	b.column = (area.W - sides*b.first) / columns
	b.gap, b.fontSize = min(b.column*0.14, 30), min(b.row*0.48, 14)
	b.top = area.MidY() - b.row*float64(rows)/2
	var crown paint.Box
	if sides == 2 {
		crown = b.drawHalves(final)
	} else {
		crown, _ = b.draw(final, rounds, 0)
	}
	if final.Name == "" {
		drawCrown(p, crown.MidX(), crown.MidY(), crown.H*0.36, p.Theme.Legible(theme.Gold))
	} else if moved == 1 || !final.Fresh {
		b.p.Glossy(crown, theme.Gold)
		drawEntrant(b.p, &final.Entrant, crown, paint.Bold(b.fontSize, theme.Night))
	}
}

// drawHalves stands one finalist over the champion's place, which it returns, and the other under it.
func (b *bracketPainter) drawHalves(final *pages.Bracket) (crown paint.Box) {
	b.gap = min(b.gap, 12)
	b.column -= b.gap / float64(2*b.rounds-3) // the middle column has a gap on both sides
	var finalists [2]paint.Box
	for i, half := range final.From {
		rows, _ := bracketSize(half)
		b.mirrored, b.top = i == 1, b.area.MidY()-b.row*float64(rows)/2
		from, _ := b.drawSides(half, b.rounds-1, 0)
		finalists[i] = b.boxOf(b.rounds-1, b.area.MidY()+float64(2*i-1)*1.15*b.row)
		b.drawMatch(half, from, finalists[i])
	}
	b.mirrored, crown = false, b.boxOf(b.rounds-1, b.area.MidY())
	for i, finalist := range finalists {
		top := min(finalist.Bottom(), crown.Bottom())
		b.p.Rect(paint.BoxAt(crown.MidX()-bracketLine/2, top, bracketLine, max(finalist.Y, crown.Y)-top), b.lineColour(final.Name != "" && int(final.Winner) == i))
	}
	b.drawWinner(final, finalists[final.Winner], crown)
	return crown
}

// boxOf is a place in a round's column, as it is in the left half.
func (b *bracketPainter) boxOf(round int, middle float64) paint.Box {
	height := min(b.row*0.92, b.row-1.5, 34)
	if round == 0 {
		return paint.BoxAt(b.area.X, middle-height/2, b.first, height)
	}
	return paint.BoxAt(b.area.X+b.first+float64(round-1)*b.column+b.gap, middle-height/2, b.column-b.gap, height)
}

// shown moves a box to the half that is being drawn.
func (b *bracketPainter) shown(box paint.Box) paint.Box {
	if b.mirrored {
		box.X = b.area.X + b.area.Right() - box.Right()
	}
	return box
}

// draw returns the box of a place, and the first row that is still free below it.
func (b *bracketPainter) draw(place *pages.Bracket, round, row int) (box paint.Box, nextRow int) {
	if place.From[0] == nil {
		box = b.boxOf(0, b.top+(float64(row)+0.5)*b.row)
		b.drawName(place, b.shown(box))
		return box, row + 1
	}
	from, row := b.drawSides(place, round, row)
	box = b.boxOf(round, (from[0].MidY()+from[1].MidY())/2)
	b.drawMatch(place, from, box)
	return box, row
}

func (b *bracketPainter) drawSides(place *pages.Bracket, round, row int) (from [2]paint.Box, nextRow int) {
	for i, side := range place.From {
		from[i], row = b.draw(side, round-1, row)
	}
	return from, row
}

func (b *bracketPainter) drawMatch(place *pages.Bracket, from [2]paint.Box, box paint.Box) {
	b.join(from[1-place.Winner], box, false)
	b.join(from[place.Winner], box, place.Name != "")
	b.drawWinner(place, b.shown(from[place.Winner]), b.shown(box))
}

// drawWinner moves a fresh winner in from the last place.
func (b *bracketPainter) drawWinner(place *pages.Bracket, start, box paint.Box) {
	if place.Fresh && b.moved < 1 {
		drawPlace(b.p, box, pages.Out)
		moving := paint.BoxAt(motion.Mix(start.X, box.X, b.moved), motion.Mix(start.Y, box.Y, b.moved), box.W, box.H)
		b.p.Glossy(moving, theme.Gold)
		drawEntrant(b.p, &place.Entrant, moving, paint.Bold(b.fontSize, theme.Night))
	} else if place != b.final || place.Name == "" {
		b.drawName(place, box)
	}
}

const bracketLine = 2

func (b *bracketPainter) lineColour(won bool) canvas.Color {
	if won {
		return b.p.Theme.Legible(theme.Gold)
	}
	return b.p.Theme.Edge.Mix(b.p.Theme.Dim, 0.25)
}

func (b *bracketPainter) join(from, to paint.Box, won bool) {
	const line = bracketLine
	c, x := b.lineColour(won), to.X-b.gap/2
	top, bottom := min(from.MidY(), to.MidY()), max(from.MidY(), to.MidY())
	b.p.Rect(b.shown(paint.BoxAt(from.Right(), from.MidY()-line/2, x-from.Right(), line)), c)
	b.p.Rect(b.shown(paint.BoxAt(x-line/2, top-line/2, line, bottom-top+line)), c)
	b.p.Rect(b.shown(paint.BoxAt(x, to.MidY()-line/2, to.X-x, line)), c)
}

func (b *bracketPainter) drawName(place *pages.Bracket, box paint.Box) {
	narrowest := 100 * b.p.Dense().Widen(11) // of a place with room for a score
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
