package hud

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// DrawHealth draws a boss's name, the clock and the health bar. What it had a moment ago still shows in white.
func DrawHealth(p paint.Pen, m *engine.Match, name string, before float64) {
	const clockWidth = 62
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H))
	p.Text(name, 12, 16, paint.Arcade(17, p.Theme.Legible(p.Theme.Seat(m.BossSeat()))).Fit(p.W-clockWidth-26))
	drawClock(p, m, p.W-clockWidth/2-8, 16, paint.SofaText)
	color, whole := theme.Green, float64(m.Boss.Health)
	if m.Furious() {
		color = theme.Red
	} else if m.HealthPercent() <= 66 {
		color = theme.Gold
	}
	HealthBar(p, paint.BoxAt(10, 30, p.W-20, p.H-37), float64(m.Fight.Health)/whole, before/whole, color)
}

// HealthBar is filled to a fraction, and in white to a larger one.
func HealthBar(p paint.Pen, b paint.Box, left, before float64, c canvas.Color) {
	const marks = 10
	p.Bar(b.Inset(-1.5, -1.5), p.Theme.Edge, p.Theme.Edge)
	p.Bar(b, theme.Night, theme.Night.Mix(theme.Red, 0.2))
	if before > left {
		p.Bar(paint.BoxAt(b.X, b.Y, b.W*before, b.H), theme.White, theme.White)
	}
	if left > 0 {
		p.Bar(paint.BoxAt(b.X, b.Y, b.W*left, b.H), c.Lighten(0.5), c.Mix(theme.Night, 0.15))
	}
	for i := 1.0; i < marks; i++ {
		p.Bar(paint.CentredBox(b.X+b.W*i/marks, b.MidY(), 1.5, b.H), theme.Night.Fade(0.5), theme.Night.Fade(0.5))
	}
}

// DrawStrikeMeter draws what the team's lines have filled, or how much of the strike is left.
func DrawStrikeMeter(p paint.Pen, m *engine.Match) {
	const blocks = 16
	f, t := &m.Fight, p.Theme
	label, ink, color, filled := text.T("STRIKE"), t.Ink, t.Legible(t.Seat(0)), float64(f.Meter)/float64(m.Boss.MeterLines)
	if all := paint.BoxAt(0, 0, p.W, p.H); f.Striking() && m.Stage == engine.Playing {
		p.Plate(all, 7, theme.Gold.Lighten(0.4*(1-p.Clock.Pulse(time.Second/2))))
		label, ink, color, filled = text.T("DOUBLE DAMAGE"), theme.Night, theme.Night, float64(f.StrikeLeft)/float64(m.Boss.StrikeTicks)
	} else {
		drawGlass(p, all)
	}
	left := 20 + p.Text(label, 10, p.H/2, paint.Arcade(paint.SofaText, ink).Fit(p.W*0.6))
	widget.Gauge(p, paint.BoxAt(left, 7, p.W-left-8, p.H-14), blocks, filled, color)
}
