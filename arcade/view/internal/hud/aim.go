package hud

import (
	"strings"

	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// Labels are what a page says of a board.
type Labels struct {
	Name, Badge string
	HasFace     bool
	HasBest     bool // there is a time to beat
	Gap         int  // ticks behind it
}

// DrawBooth draws the ground of one of three or four boards. All grounds come before any [DrawHead].
func DrawBooth(seat engine.Seat, layout *Layout) {
	s := layout.Pen
	at, t, tint := &layout.Seats[seat], s.Theme, 0.2
	switch {
	case t.Light:
		tint = 0.3
	case t.Patterned:
		tint = 0.13
	}
	if at.Booth.W > 0 {
		s.Plate(at.Booth, 9, t.Panel.Mix(t.Seat(seat), tint))
	} else {
		s.Rect(at.Partition, t.Panel.Mix(t.Seat(seat), 2*tint))
	}
}

// DrawHead draws a booth's number, name and aim. Attacks fly over them.
func DrawHead(b *board.Board, labels Labels, layout *Layout) {
	s := layout.Pen
	at, color, ink := &layout.Seats[b.Seat], s.Theme.Seat(b.Seat), theme.Night
	plate := at.Name
	if layout.stacked && !labels.HasFace {
		plate.W = at.Face.Right() - plate.X - 2
	}
	widget.SeatChip(s, b.Seat, at.Number)
	if b.Spoiling() {
		s.Bar(plate, color.Fade(0.25), color.Fade(0.15))
		ink = s.Theme.Ink
	} else {
		s.Glossy(plate, color)
	}
	widget.TightName(s, labels.Name, s.Theme.Worn[b.Seat].Emblem, plate, ink)
	if b.Match.Rules.Contest.NoGarbage {
		drawRank(s, b.Match, b.Seat, at.Aim)
	} else if target := b.Match.Target(b.Seat); target != engine.NoSeat && !layout.Boss && b.Match.Stage == engine.Playing {
		drawAim(s, target, at.Aim)
	}
}

// drawAim is an arrow to the target's number, in a gunsight.
func drawAim(p paint.Pen, target engine.Seat, b paint.Box) {
	const reach, thick = 8, 2
	ink, sight := p.Theme.Ink, paint.BoxAt(b.Right()-b.H, b.Y, b.H, b.H)
	p.Rect(paint.BoxAt(b.X+1, b.MidY()-2, 9, 4), ink)
	p.Triangle(b.X+14, b.MidY(), 7, paint.Rightward, ink)
	widget.SeatChip(p, target, sight.Inset(3, 3))
	for _, x := range [...]float64{0, 1} {
		for _, y := range [...]float64{0, 1} {
			p.Rect(paint.BoxAt(sight.X+x*(sight.W-reach), sight.Y+y*(sight.H-thick), reach, thick), ink)
			p.Rect(paint.BoxAt(sight.X+x*(sight.W-thick), sight.Y+y*(sight.H-reach), thick, reach), ink)
		}
	}
}

// drawFoot draws what is under a booth's well: who aims at it and its badge, or else how its round has gone.
func drawFoot(p paint.Pen, b *board.Board, badge string, at *SeatLayout) {
	m, t := b.Match, p.Theme
	upper, lower := paint.Arcade(17, t.Ink).Fit(at.Threats.W-3), paint.Arcade(paint.SofaText, t.Legible(theme.Gold)).Fit(at.Badge.W-3)
	switch {
	case m.HasBoss() && (!b.Spoiling() || m.Stage != engine.Playing): // a team has no places, and one opponent
	case m.Stage != engine.Playing:
		p.Text(text.T(widget.Place(m.Places[b.Seat])), at.Threats.X+2, at.Threats.MidY()+4, upper)
	case b.Spoiling():
		first, second, _ := strings.Cut(b.SpoilerWords(), "\n")
		p.Text(first, at.Threats.X+2, at.Badge.Y-12, upper)
		p.Text(second, at.Badge.X+2, at.Badge.MidY(), lower)
		return
	case !m.Rules.Contest.NoGarbage:
		drawThreats(p, m, b.Seat, at.Threats)
	}
	drawNote(p, badge, at.Badge, lower)
}

// drawThreats stands the number of each who aims at a seat under its well, like a rocket.
func drawThreats(p paint.Pen, m *engine.Match, seat engine.Seat, b paint.Box) {
	const size, pitch = 24, threatsWidth / (engine.MaxSeats - 1)
	chip := paint.BoxAt(b.X+2, b.Bottom()-size, size, size)
	for other := range m.Seats() {
		if m.Target(other) == seat {
			tip := p.At(chip.MidX(), b.Y)
			p.Canvas.Fill(canvas.Quad{tip, tip, p.At(chip.Right()-2, chip.Y-1), p.At(chip.X+2, chip.Y-1)}, theme.Red)
			widget.SeatChip(p, other, chip)
			chip.X += pitch
		}
	}
}

// drawNote writes a badge. Several facts take two lines, since one would be cut short.
func drawNote(p paint.Pen, badge string, b paint.Box, f paint.Font) {
	first, second := text.CutLastFact(badge)
	if p.Reads(badge, f) || second == "" {
		p.Text(badge, b.X+2, b.MidY(), f)
		return
	}
	f = paint.Bold(8, f.Color).Fit(f.Room)
	pitch := p.Pitch(badge, b.H/2)
	p.Plate(paint.BoxAt(b.X, b.Y, b.W, 2*pitch+1), 4, p.Theme.Panel) // it is higher than its place
	p.Text(first, b.X+2, b.Y+pitch/2, f)
	p.Text(second, b.X+2, b.Y+pitch*3/2, f)
}
