package view

import (
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

func drawTable(p paint.Pen, table *pages.Table, area paint.Box, moved float64) {
	const headHeight, tallestRow, rankWidth = 19, 56, 36
	column := min(area.W*0.115, 96)
	height := min((area.H-headHeight)/float64(max(len(table.Rows), 1)), tallestRow)
	size, figures := min(height*0.5, 16), area.Right()-column*float64(len(table.Columns))
	top := area.Y + (area.H+headHeight-height*float64(len(table.Rows)))/2
	for i, name := range table.Columns {
		p.Text(name, figures+(float64(i)+0.5)*column, top-headHeight/2, paint.Arcade(9.5, p.Theme.Dim).Centred().Fit(column-6))
	}
	for i := range table.Rows {
		row := &table.Rows[i]
		if y := top + (float64(i)+0.45)*height; row.Leads {
			drawCrown(p, area.X+rankWidth/2-4, y, size*0.7, p.Theme.Legible(theme.Gold))
		} else {
			p.Print(p.Figure().Number(i+1), area.X+rankWidth/2-4, y, paint.Arcade(size, p.Theme.Dim).Centred().Fit(rankWidth-8))
		}
		b := paint.BoxAt(area.X+rankWidth, top+motion.Mix(float64(row.Was), float64(i), moved)*height, area.W-rankWidth, height*0.9)
		f := paint.Bold(size, drawPlace(p, b, row.Mark))
		b.W = figures - b.X
		b.W -= p.Text(row.Note, b.Right()-6, b.MidY(), paint.Body(min(size, 11), f.Color).Right().Fit(b.W*0.35)) + 6
		drawEntrant(p, &row.Entrant, b, f)
		for j, figure := range row.Figures {
			p.Text(figure, figures+(float64(j)+0.5)*column, b.MidY(), f.Centred().Fit(column-6))
		}
	}
}
