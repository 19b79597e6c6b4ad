package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// drawRounds gives each round of a knockout in heats a column.
func drawRounds(p paint.Pen, rounds []pages.HeatRound, area paint.Box) {
	const headHeight, between, tallestRow, widest = 22, 0.45, 40, 300 // between is in rows
	rowsIn := func(round pages.HeatRound) (rows float64) {
		for _, heat := range round.Heats {
			rows += float64(len(heat)) + between
		}
		return rows - between
	}
	column := min(area.W/float64(len(rounds)), widest)
	gap := min(column*0.14, 36)
	for i, round := range rounds {
		row := min((area.H-headHeight)/rowsIn(round), tallestRow)
		b := paint.BoxAt(area.MidX()+(float64(i)-float64(len(rounds))/2)*column+gap/2, area.MidY()+(headHeight-row*rowsIn(round))/2, column-gap, row-2)
		p.Text(round.Name, b.MidX(), b.Y-headHeight/2, paint.Bold(11, p.Theme.Dim).Centred().Fit(column-4))
		if i > 0 {
			p.Triangle(b.X-gap/2, area.MidY()+headHeight/2, gap/4, paint.Rightward, p.Theme.Dim)
		}
		for _, heat := range round.Heats {
			for j := range heat {
				drawHeatRow(p, &heat[j], b)
				b.Y += row
			}
			b.Y += between * row
		}
	}
}

func drawHeatRow(p paint.Pen, row *pages.HeatRow, b paint.Box) {
	f := paint.Bold(min(b.H*0.55, 15), drawPlace(p, b, row.Mark))
	if row.Leads {
		p.Glossy(b, theme.Gold)
		drawCrown(p, b.Right()-b.H*0.6, b.MidY(), b.H*0.26, theme.Night)
		f.Color, b.W = theme.Night, b.W-b.H
	}
	drawEntrant(p, &row.Entrant, b, f)
}
