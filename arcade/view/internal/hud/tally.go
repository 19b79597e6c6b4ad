package hud

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// mostPips is the most rounds to win that each get a mark.
const mostPips = 5

// DrawTally draws the rounds that two have won, and the clock.
func DrawTally(p paint.Pen, m *engine.Match) {
	t, middle := p.Theme, p.W/2
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H-2))
	y, size := 21.0, 26.0
	if m.Rules.FirstTo > mostPips { // words take more room than marks
		y, size = 16, 21
	}
	p.Text(":", middle, y-1, paint.Arcade(16, t.Dim).Centred())
	for seat, d := range engine.BySeat([]paint.Direction{paint.Leftward, paint.Rightward}) {
		p.Print(p.Figure().Number(m.Wins[seat]), middle+d.X*25, y, p.Crisp(paint.Headline(size, t.Seat(seat))).Fit(38))
		if m.Rules.FirstTo > mostPips {
			continue
		}
		pitch := min(40/float64(m.Rules.FirstTo), 14)
		for i := range m.Rules.FirstTo {
			c := t.Edge
			if i < m.Wins[seat] {
				c = t.Seat(seat)
			}
			p.Bar(paint.CentredBox(middle+d.X*(25+(float64(i)+0.5-float64(m.Rules.FirstTo)/2)*pitch), 43, pitch-3, 5), c, c)
		}
	}
	if m.Rules.FirstTo > mostPips {
		p.Text(p.Format("FIRST TO %d", m.Rules.FirstTo), middle, 39, paint.Arcade(8, t.Dim).Centred().Fit(p.W-6))
	}
	drawClock(p, m, middle, 57, 11)
}

// drawClock draws the time of a round, which turns red as sudden death comes near.
func drawClock(p paint.Pen, m *engine.Match, x, y, size float64) {
	const warning = 2 * engine.SuddenDeathWarning
	t := p.Theme
	clock := paint.Arcade(size, t.Ink).Centred()
	if left, ok := m.UntilSuddenDeath(); ok && left < warning {
		clock.Color = t.Legible(theme.Red.Lighten(0.4 * (1 - p.Clock.Pulse(time.Second))))
	}
	p.Print(p.Figure().Clock(m.RoundTick), x, y, clock)
}

// DrawGoal draws a solo game's clock, and how near its end is.
func DrawGoal(p paint.Pen, m *engine.Match, mode engine.Mode) {
	const lastSeconds = 10 * engine.TicksPerSecond
	r, t := &m.Rules, p.Theme
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H-2))
	p.Text(text.Mode(mode), p.W/2, 14, paint.Arcade(10, t.Legible(theme.Gold)).Centred().Fit(p.W-12))
	clock, f := p.Figure().Clock(m.RoundTick), paint.Arcade(20, t.Ink).Centred().Fit(p.W-12)
	lines, goal := m.LinesLeft(0)
	done := float64(goal-lines) / float64(max(goal, 1))
	switch left := r.GoalTicks - m.RoundTick; {
	case r.GoalTicks > 0:
		clock, done = p.Figure().Clock(left+engine.TicksPerSecond-1), float64(m.RoundTick)/float64(r.GoalTicks)
		if left <= lastSeconds {
			f.Color = t.Legible(theme.Red)
		}
	case r.Timed():
		clock = p.Figure().Stopwatch(m.RoundTick)
	}
	p.Print(clock, p.W/2, 38, f)
	if goal > 0 || r.GoalTicks > 0 {
		widget.Gauge(p, paint.BoxAt(10, 55, p.W-18, 6), 10, done, t.Legible(t.Seats[0]))
	}
}
