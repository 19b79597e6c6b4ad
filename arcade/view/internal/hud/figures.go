package hud

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// drawFigures draws a seat's figures down their panel, or across it. Live rates lengthen the panel, or else take a third of it.
func drawFigures(s paint.Pen, b *board.Board, labels Labels, layout *Layout) {
	const share = 0.68
	box, rates, zoom := layout.Seats[b.Seat].Stats, layout.Seats[b.Seat].Rates, layout.zoom
	switch {
	case layout.Crowded() && layout.Figures == WithRates:
		panel := s.Within(rates, zoom)
		drawGlass(panel, paint.BoxAt(0, 0, panel.W, panel.H))
		drawRates(panel, b, true)
		return
	case layout.Crowded(), layout.Figures == NoFigures:
		return
	case layout.Figures == WithRates && rates.H > 0:
		box.H += rates.H
	case layout.Figures == WithRates:
		rates, zoom = paint.BoxAt(box.X, box.Y+box.H*share, box.W, box.H*(1-share)), zoom*share
	}
	panel := s.Within(box, layout.zoom)
	drawGlass(panel, paint.BoxAt(0, 0, panel.W, panel.H))
	if layout.Figures == WithRates {
		drawRates(s.Within(rates, layout.zoom), b, layout.stacked)
	}
	drawStats(s.Within(box, zoom), b, labels, layout.stacked)
}

type stat struct {
	label text.Message
	value int
}

// drawStats leads with the lines left where the clock is what counts, and with the score elsewhere. The gap to a best time takes the level's place.
func drawStats(p paint.Pen, b *board.Board, labels Labels, across bool) {
	g, timed := b.Game, b.Match.Rules.Timed()
	stats := [...]stat{{"SCORE", g.Stats.Score}, {"LINES", g.Stats.Lines}, {"LEVEL", g.Level}}
	if timed {
		left, _ := g.LinesLeft(&b.Match.Rules)
		stats[0], stats[1] = stat{"LINES LEFT", left}, stat{"PIECES", g.Stats.Pieces}
	} else if b.Match.Rules.Contest.Lines > 0 {
		stats[1].value = b.Match.Tally(b.Seat) // less what topping out has cost
	}
	for i, s := range stats {
		x, y, room := p.W/2, 2+float64(i)*(statHeight-2), p.W-8
		if across {
			x, y, room = p.W*[...]float64{0.24, 0.59, 0.85}[i], 1, p.W*[...]float64{0.4, 0.26, 0.26}[i]
		}
		if labels.HasBest && i == len(stats)-1 {
			p.Text(text.T("VS BEST"), x, y+11, paint.Arcade(9, p.Theme.Dim).Centred().Fit(room))
			widget.Gap(p, labels.Gap, x, y+31, paint.Arcade(17, p.Theme.Ink).Centred().Fit(room))
			break
		}
		value, size, ink := p.Figure().Number(s.value), 17.0, p.Theme.Ink
		if timed && i == 0 {
			size, ink = 22, p.Theme.Legible(theme.Gold)
		}
		p.Text(text.T(s.label), x, y+11, paint.Arcade(9, p.Theme.Dim).Centred().Fit(room))
		p.Print(value, x, y+31, paint.Arcade(min(size, 1.6*room/float64(len(value))), ink).Centred().Fit(room))
	}
}

// drawRates draws the round's pieces a second, attack a minute (or lines, where nobody attacks) and finesse faults.
func drawRates(p paint.Pen, b *board.Board, across bool) {
	// The time moves in half seconds, or the digits would flicker.
	const step = engine.TicksPerSecond / 2
	m, g := b.Match, b.Game
	ticks := max((m.RoundTick+step/2)/step*step, 2*step)
	if m.Stage != engine.Playing {
		ticks = max(m.RoundTick, 1)
	}
	seconds := float64(ticks) / engine.TicksPerSecond
	perMinute, count := text.Message("APM"), g.Stats.Attack
	if !m.Rules.CountsAttack() {
		perMinute, count = "LPM", g.Stats.Lines
	}
	for i, rate := range [...]struct {
		label  text.Message
		value  float64
		places int
	}{
		{"PPS", float64(g.Stats.Pieces) / seconds, 2}, {perMinute, float64(count) * 60 / seconds, 1}, {"FAULTS", float64(g.Faults), 0},
	} {
		x, y, room := p.W/2, (p.H-4)*(float64(i)+0.5)/3, min(p.W-6, 84*p.Widen(11))
		if across {
			x, y, room = p.W*(float64(i)+0.5)/3, p.H/2-1, p.W*0.31
		}
		drawRate(p, text.T(rate.label), threeDigits(p, rate.value, rate.places), paint.CentredBox(x, y, room, 0), across)
	}
}

// threeDigits gives up decimal places as a rate grows, since its room does not.
func threeDigits(p paint.Pen, rate float64, places int) paint.Figure {
	if rate >= 99.95 {
		places = 0
	} else if rate >= 9.995 {
		places = min(places, 1)
	}
	return p.Figure().Decimal(rate, places)
}

// drawRate puts a label and its figure at the ends of a box. Beside other rates they stay together, to show which is whose.
func drawRate(p paint.Pen, label string, figure paint.Figure, b paint.Box, together bool) {
	const gap = 3
	f := paint.Arcade(11, p.Theme.Ink).Right().Fit(b.W * min(0.13*float64(len(figure))+0.04, 0.55))
	digits, words := p.Measure(string(figure), f), paint.Arcade(9, p.Theme.Dim)
	if spare := b.W - digits - 2*gap - p.Measure(label, words); together && spare > 0 {
		b = b.Inset(spare/2, 0)
	}
	p.Text(label, b.X, b.Y, words.Fit(b.W-digits-gap))
	p.Print(figure, b.Right(), b.Y, f)
}
