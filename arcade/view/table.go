package view

import (
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

const tableHead, rankWidth = 22, 36

// tableLayout has the rows in one half, or in two side by side where they would be too low to read.
type tableLayout struct {
	half           paint.Box // the left one, under its head
	rows           int       // in a half
	height, column float64   // of a row, and the width of a column of figures
	apart          float64   // from one half to the other
}

func layOutTable(p paint.Pen, rows int, area paint.Box) tableLayout {
	const tallestRow, gap = 56, 14
	l := tableLayout{half: area, rows: max(rows, 1), column: min(area.W*0.115, 110)}
	if (area.H-tableHead)/float64(l.rows) < 1.45*p.Dense().Least() {
		l.rows, l.half.W, l.apart = (l.rows+1)/2, (area.W-gap)/2, (area.W+gap)/2
		l.column = l.half.W * 0.135
	}
	l.height = min((area.H-tableHead)/float64(l.rows), tallestRow)
	l.half.Y += (area.H + tableHead - l.height*float64(l.rows)) / 2
	return l
}

// row is the box of a place, beside its rank.
func (l *tableLayout) row(i int) paint.Box {
	return paint.BoxAt(l.half.X+rankWidth+float64(i/l.rows)*l.apart, l.half.Y+float64(i%l.rows)*l.height, l.half.W-rankWidth, l.height*0.9)
}

func drawTable(p paint.Pen, table *pages.Table, area paint.Box, moved float64) {
	l := layOutTable(p, len(table.Rows), area)
	p = p.AtMost(l.height * 0.55)
	size, figures := min(l.height*0.5, 16), l.column*float64(len(table.Columns))
	for i := range table.Rows {
		row, to := &table.Rows[i], l.row(i)
		for j := 0; i%l.rows == 0 && j < len(table.Columns); j++ {
			p.Dense().Text(table.Columns[j], to.Right()-figures+(float64(j)+0.5)*l.column, to.Y-tableHead/2, paint.Arcade(9.5, p.Theme.Dim).Centred().Fit(l.column-3))
		}
		if x := to.X - rankWidth/2 - 4; row.Leads {
			drawCrown(p, x, to.MidY(), size*0.7, p.Theme.Legible(theme.Gold))
		} else {
			p.Print(p.Figure().Number(i+1), x, to.MidY(), paint.Arcade(size, p.Theme.Dim).Centred().Fit(rankWidth-8))
		}
		b := l.row(row.Was)
		b.X, b.Y = motion.Mix(b.X, to.X, moved), motion.Mix(b.Y, to.Y, moved)
		f := paint.Bold(size, drawPlace(p, b, row.Mark))
		b.W -= figures
		for j, figure := range row.Figures {
			p.Text(figure, b.Right()+(float64(j)+0.5)*l.column, b.MidY(), f.Centred().Fit(l.column-6))
		}
		b.W -= p.Text(row.Note, b.Right()-2, b.MidY(), paint.Body(min(size, 11), f.Color).Right().Fit(b.W*0.42)) + 2
		drawEntrant(p, &row.Entrant, b, f)
	}
}
