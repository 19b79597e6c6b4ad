package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

const roundHead, betweenHeats = 24, 0.4 // the second in rows

func rowsIn(heats [][]pages.HeatRow) (rows float64) {
	for _, heat := range heats {
		rows += float64(len(heat)) + betweenHeats
	}
	return rows - betweenHeats
}

// heatsInColumn is all the heats of a round, or half of them where the rows would be too low to read.
func heatsInColumn(p paint.Pen, round *pages.HeatRound, area paint.Box) int {
	if (area.H-roundHead)/rowsIn(round.Heats) < 1.4*p.Dense().Least() {
		return (len(round.Heats) + 1) / 2
	}
	return len(round.Heats)
}

// drawRounds gives each round of a knockout in heats a column, or two.
func drawRounds(p paint.Pen, rounds []pages.HeatRound, area paint.Box) {
	const widest = 300
	columns := float64(len(rounds))
	for i := range rounds {
		if heatsInColumn(p, &rounds[i], area) < len(rounds[i].Heats) {
			columns++
		}
	}
	column := min(area.W/columns, widest)
	gap := min(column*0.14, 36)
	b := paint.BoxAt(area.MidX()-columns*column/2+gap/2, area.Y+roundHead, 0, area.H-roundHead)
	for i := range rounds {
		if i > 0 {
			p.Triangle(b.X-gap/2, b.MidY(), gap/4, paint.Rightward, p.Theme.Dim)
		}
		first := heatsInColumn(p, &rounds[i], area)
		if b.W = column - gap; first < len(rounds[i].Heats) {
			b.W += column
		}
		drawRound(p, &rounds[i], first, b)
		b.X += b.W + gap
	}
}

// drawRound has so many heats in its first column, and any others in a second.
func drawRound(p paint.Pen, round *pages.HeatRound, first int, area paint.Box) {
	const tallestRow, gap = 40, 8
	rows := rowsIn(round.Heats[:first])
	row := min(area.H/rows, tallestRow)
	top := area.MidY() - row*rows/2
	p = p.AtMost(row * 0.55)
	p.Text(round.Name, area.MidX(), top-roundHead/2, paint.Bold(11, p.Theme.Dim).Centred().Fit(area.W+gap))
	b := paint.BoxAt(area.X, top, area.W, row-1.5)
	if first < len(round.Heats) {
		b.W = (area.W - gap) / 2
	}
	for i, heat := range round.Heats {
		if i == first {
			b.X, b.Y = area.Right()-b.W, top
		}
		for j := range heat {
			drawHeatRow(p, &heat[j], b)
			b.Y += row
		}
		b.Y += betweenHeats * row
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
