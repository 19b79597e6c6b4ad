package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// drawRunTiles fills the results' six tiles with what matters against the clock.
func drawRunTiles(p paint.Pen, r *pages.Results, b paint.Box) {
	run, stats := r.Run, &r.Players[0].Stats
	for i, tile := range [...]struct {
		label  text.Message
		value  float64
		places int
	}{
		{"PIECES / SEC", float64(stats.Pieces) * engine.TicksPerSecond / float64(max(r.Ticks, 1)), 2},
		{"KEYS / PIECE", float64(run.Keys) / float64(max(stats.Pieces, 1)), 2},
		{"FINESSE FAULTS", float64(run.Faults), 0}, {"PIECES", float64(stats.Pieces), 0}, {"LINES", float64(stats.Lines), 0},
	} {
		x, y, f := drawTile(p, b, i, tile.label)
		p.Print(p.Figure().Decimal(tile.value, tile.places), x, y, f)
	}
	if x, y, f := drawTile(p, b, 5, "VS BEST"); run.Gap.Known {
		widget.Gap(p, run.Gap.Ticks, x, y, f)
	} else {
		p.Text("-", x, y, f)
	}
}

// drawSplits has a cell for each split: its lines, the time then, and the gap to the best. A lone row adds what each stretch took.
func drawSplits(p paint.Pen, splits []pages.Split, b paint.Box) {
	const mostAcross, gap = 5, 8
	t := p.Theme
	p.Panel(b, 0)
	b = b.Inset(22, 8)
	across := min(len(splits), mostAcross)
	rows := (len(splits) + across - 1) / across
	width, height, last := (b.W+gap)/float64(across), b.H/float64(rows), 0
	for i, split := range splits {
		cell := paint.BoxAt(b.X+float64(i%across)*width, b.Y+float64(i/across)*height, width-gap, height).Inset(0, 2)
		p.Bar(cell, t.Edge.Fade(0.35), t.Edge.Fade(0.15))
		room, size, pitch := cell.W-12, 14.5, cell.H/3.2
		if rows == 1 {
			size, pitch = 20, cell.H/4.2
		}
		y := cell.Y + pitch*0.55
		p.Text(p.Format("%d LINES", split.Lines), cell.MidX(), y, paint.Arcade(10, t.Dim).Centred().Fit(room))
		if split.Ticks == 0 {
			p.Text("-", cell.MidX(), y+pitch, paint.Arcade(size, t.Dim).Centred())
			continue
		}
		p.Print(p.Figure().Stopwatch(split.Ticks), cell.MidX(), y+pitch, paint.Arcade(size, t.Ink).Centred().Fit(room))
		small := paint.Arcade(14.5, t.Dim).Centred().Fit(room)
		if y += 2 * pitch; rows == 1 || !split.Gap.Known {
			p.Print(p.Figure().Symbol("(").Decimal(text.Lap(last, split.Ticks), 2).Symbol(")"), cell.MidX(), y, small)
			y += pitch
		}
		if last = split.Ticks; split.Gap.Known {
			widget.Gap(p, split.Gap.Ticks, cell.MidX(), y, small)
		}
	}
}
