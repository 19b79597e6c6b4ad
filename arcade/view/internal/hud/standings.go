package hud

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// The widths on the standings of a party game.
const (
	standingsClock, standingsGap  = 96, 6
	leastStanding, widestStanding = 160, 380
)

// DrawStandings draws a bar for each side of a party game, as the sides stand, with the clock in their midst.
// It rims the leader's booth, so it comes before [DrawBooth].
func DrawStandings(m *engine.Match, layout *Layout) {
	var firsts [engine.MaxSeats]engine.Seat
	sides, most := firsts[:0], max(m.Rules.Contest.Lines, 1)
	for seat := range m.Seats() {
		if m.Team(seat).First() == seat {
			sides = append(sides, seat)
		}
		if m.Rules.Contest.Lines == 0 {
			most = max(most, m.Tally(seat))
		}
		if booth := layout.Seats[seat].Booth; booth.W > 0 && m.Team(m.Leader()).Has(seat) {
			layout.Pen.Plate(booth.Inset(-2.5, -2.5), 10, layout.Pen.Theme.Legible(theme.Gold))
		}
	}
	n := float64(len(sides))
	p := layout.Pen.Within(layout.Standings, min(layout.Standings.W/(n*leastStanding+standingsClock), 1))
	width, height := min((p.W-standingsClock)/n, widestStanding), min(p.H-4, scoreboardHeight-4)
	x, y := (p.W-standingsClock-n*width)/2, (p.H-4-height)/2
	for i, seat := range sides {
		if i == (len(sides)+1)/2 {
			drawContestClock(p, m, paint.BoxAt(x, y, standingsClock, height).Inset(standingsGap/2, 0))
			x += standingsClock
		}
		drawStanding(p, m, seat, most, paint.BoxAt(x, y, width, height).Inset(standingsGap/2, 0))
		x += width
	}
}

// drawStanding has a bar that is full at a tally.
func drawStanding(p paint.Pen, m *engine.Match, first engine.Seat, full int, b paint.Box) {
	const chip, crown = 22, 18
	t, tally, leads := p.Theme, m.Tally(first), m.Leader() == first
	drawGlass(p, b)
	if leads {
		p.Plate(b, 7, t.Legible(theme.Gold))
		p.Plate(b.Inset(2, 2), 6, t.Ground(0.08))
	}
	if bar := b.Inset(3, 3); tally > 0 {
		bar.W *= min(float64(tally)/float64(full), 1)
		p.Plate(bar, 4, t.Panel.Mix(t.Seat(first), 0.45))
	}
	x := b.X + 2
	for seat := range m.Seats() {
		if m.Team(first).Has(seat) {
			widget.SeatChip(p, seat, paint.BoxAt(x, b.MidY()-chip/2, chip, chip))
			x += chip + 1
		}
	}
	if leads {
		widget.Crown.Draw(p, x+4+crown/2, b.MidY(), crown, t.Legible(theme.Gold))
	}
	figure := p.Figure().Number(tally)
	if goal := m.Rules.Contest.Lines; goal > 0 {
		figure = figure.Symbol("/").Number(goal)
	}
	p.Print(figure, b.Right()-9, b.MidY(), paint.Arcade(16, t.Ink).Right().Fit(b.Right()-x-crown-16))
}

// drawContestClock counts down, but in a race it counts up until the last minute.
func drawContestClock(p paint.Pen, m *engine.Match, b paint.Box) {
	const minute = 60 * engine.TicksPerSecond
	t, ticks := p.Theme, m.TicksLeft()+engine.TicksPerSecond-1
	if m.Rules.Contest.Lines > 0 && m.TicksLeft() > minute {
		ticks = m.RoundTick
	}
	f, x := paint.Arcade(16, t.Ink).Centred(), b.MidX()
	drawGlass(p, b)
	if m.InFinale() {
		f.Color, x = t.Legible(theme.Gold), x-12
		widget.Items[engine.Boost].Icon.Draw(p, b.Right()-15, b.MidY(), 18, f.Color)
	}
	if m.TicksLeft() <= engine.LastSeconds {
		f.Color = t.Legible(theme.Red.Lighten(0.4 * (1 - p.Clock.Pulse(time.Second))))
	}
	p.Print(p.Figure().Clock(ticks), x, b.MidY(), f.Fit(b.W-30))
}

// DrawLead points at the leader of two, and says by how much.
func DrawLead(p paint.Pen, m *engine.Match) {
	t, leader := p.Theme, m.Leader()
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H-2))
	if leader == engine.NoSeat {
		widget.Crown.Draw(p, p.W/2, 22, 27, t.Edge)
		p.Text(text.T("TIED"), p.W/2, 52, paint.Arcade(paint.SofaText, t.Dim).Centred().Fit(p.W-10))
		return
	}
	color, towards := t.Legible(t.Seat(leader)), [...]paint.Direction{paint.Leftward, paint.Rightward}[leader]
	widget.Crown.Draw(p, p.W/2, 22, 27, t.Legible(theme.Gold))
	p.Triangle(p.W/2+32*towards.X, 23, 11, towards, color)
	p.Print(p.Figure().Symbol("+").Number(m.Lead()), p.W/2, 52, paint.Arcade(16, color).Centred().Fit(p.W-10))
}

// drawRank is a player's place as things stand, where there is no garbage to aim.
func drawRank(p paint.Pen, m *engine.Match, seat engine.Seat, b paint.Box) {
	if m.Leader() == engine.NoSeat && m.Tally(seat) == 0 && m.Rank(seat) == 1 {
		return // nobody has begun
	}
	ink := p.Theme.Ink
	if m.Rank(seat) == 1 {
		ink = p.Theme.Legible(theme.Gold)
	}
	p.Text(text.T(widget.Place(m.Rank(seat))), b.MidX(), b.MidY(), paint.Arcade(paint.SofaText, ink).Centred().Fit(b.W))
}
