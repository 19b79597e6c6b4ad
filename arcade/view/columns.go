package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

const columnsWidth = 740

// drawColumns draws the rows that both sides share, and under them each side's. All are in sight.
func (v *View) drawColumns(p paint.Pen, l *pages.List, left, right int, area paint.Box, height float64) {
	const gap = 16
	for i := range l.Rows {
		b, line, side := paint.BoxAt(area.X, area.Y, area.W, height*0.86), i, engine.Seat(0)
		if i >= left {
			b.W = (area.W - gap) / 2
		}
		if i >= right {
			b.X, line, side = area.Right()-b.W, left+i-right, 1
		}
		if b.Y += float64(line) * height; l.Rows[i].Heading {
			drawHeading(p, l.Rows[i].Label, b, p.Theme.Seat(side))
		} else {
			v.drawRow(p, l, i, b, false)
		}
	}
}
