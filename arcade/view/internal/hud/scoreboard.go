package hud

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// The widths on the scoreboard of three or four boards.
const (
	scoreChip, scorePips, scoreName = 26, 58, 92
	scoreClock, scoreGap            = 64, 20
)

// DrawScoreboard draws each side's numbers and its rounds won, as the sides stand, with the clock in their midst.
func DrawScoreboard(p paint.Pen, m *engine.Match, teamName func(team int) string) {
	var firsts [engine.MaxSeats]engine.Seat
	sides, total := firsts[:0], float64(scoreClock)
	for seat := range m.Seats() {
		if team := m.Team(seat); team.First() == seat {
			sides, total = append(sides, seat), total+sideWidth(team)+scoreGap
		}
	}
	zoom := min(p.W/(total+scoreGap), 1)
	p = p.Within(paint.CentredBox(p.W/2, p.H/2, total*zoom, p.H), zoom)
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H).Inset(-scoreGap/2, 0))
	x := 0.0
	for i, seat := range sides {
		if i == (len(sides)+1)/2 {
			drawClock(p, m, x+scoreClock/2, p.H/2, paint.SofaText)
			x += scoreClock + scoreGap
		}
		drawSide(p, m, seat, teamName(m.Teams[seat]), x)
		x += sideWidth(m.Team(seat)) + scoreGap
	}
}

func sideWidth(team engine.SeatSet) float64 {
	width := float64(team.Len()*scoreChip + scorePips)
	if team.Len() > 1 {
		width += scoreName
	}
	return width
}

func drawSide(p paint.Pen, m *engine.Match, first engine.Seat, name string, x float64) {
	t, team, y := p.Theme, m.Team(first), p.H/2
	f := paint.Arcade(paint.SofaText, t.Legible(t.Seat(first)))
	if team.Len() > 1 {
		p.Text(name, x+scoreName-8, y, f.Right().Fit(scoreName-6))
		x += scoreName
	}
	for seat := range m.Seats() {
		if team.Has(seat) {
			widget.SeatChip(p, seat, paint.BoxAt(x, y-12, 24, 24))
			x += scoreChip
		}
	}
	if m.Rules.FirstTo > mostPips {
		p.Print(p.Figure().Number(m.Wins[first]).Symbol("/").Number(m.Rules.FirstTo), x+5, y, f.Fit(scorePips-5))
		return
	}
	pitch := min((scorePips-4)/float64(m.Rules.FirstTo), 18)
	for i := range m.Rules.FirstTo {
		pip, c := paint.BoxAt(x+5+float64(i)*pitch, y+4, pitch-4, 4), t.Edge.Mix(t.Dim, 0.35)
		if i < m.Wins[first] {
			pip.Y, pip.H, c = y-8, 16, t.Seat(first)
		}
		p.Bar(pip, c, c)
	}
}
