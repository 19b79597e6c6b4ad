package view

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// showsTeams reports whether the cards have a row for their teams.
func showsTeams(cards []pages.Card) bool {
	if cards[len(cards)-1].Boss {
		return false
	}
	for i := range cards {
		if cards[i].Team != 0 || cards[i].Focus == pages.TeamPart {
			return true
		}
	}
	return len(cards) > 2
}

// drawCard draws one seat's card. A narrow one is drawn smaller.
func (v *View) drawCard(p paint.Pen, cards []pages.Card, seat engine.Seat, b paint.Box) {
	const leastWidth, teamHeight, capHeight = 246, 36, 27
	if b.W < leastWidth {
		p = p.Within(b, b.W/leastWidth)
		b = paint.BoxAt(0, 0, p.W, p.H)
	}
	c, t, color, pad := &cards[seat], p.Theme, p.Theme.Seat(seat), 20.0
	p.Panel(b, color)
	if len(cards) > 2 {
		p, pad = p.Dense(), 12
	}
	drawCardHead(p, c, seat, len(cards) > 2 && !c.Boss, paint.BoxAt(b.X+pad, b.Y+16, b.W-2*pad, 38))
	p.Text(c.Note, b.MidX(), b.Bottom()-20, paint.Bold(11, t.Legible(theme.Gold)).Centred().Fit(b.W-pad))
	if c.Vacant {
		return
	}
	keys := paint.BoxAt(b.X+pad, b.Y+92, b.W-2*pad, math.Round(b.H)-129)
	if showsTeams(cards) {
		drawCardTeam(p, c, color, paint.BoxAt(keys.X, keys.Y, keys.W, teamHeight-8))
		keys.Y, keys.H = keys.Y+teamHeight, keys.H-teamHeight
	}
	if c.Boss {
		v.drawBossCard(p, c, paint.BoxAt(keys.X, keys.Y, keys.W, b.Bottom()-32-keys.Y))
		return
	}
	bound := false
	for button := range engine.Buttons {
		bound = bound || len(v.cardCaps(c, button)) > 0
	}
	if !bound && character.Known(c.Look.Character) {
		v.drawOpponent(p, c, paint.BoxAt(keys.X, keys.Y, keys.W, b.Bottom()-28-keys.Y))
		return
	}
	if !bound {
		scenery.Robot(p, &v.cubes, keys, seat)
		return
	}
	rows := engine.Buttons
	if len(v.cardCaps(c, int(engine.Rotate180))) == 0 {
		rows-- // the half turn is unbound
	}
	pitch := keys.H / float64(rows)
	p = p.AtMost((pitch - 6) / 1.5)
	for button := range rows {
		caps := v.cardCaps(c, button)
		if len(caps) == 0 && engine.Button(button) == engine.Hold {
			continue // the rules have none
		}
		row := paint.BoxAt(keys.X, keys.Y+float64(button)*pitch, keys.W, pitch-4)
		ground, lit := t.Edge.Fade(0.22), color
		if c.Held[button] {
			ground = color.Fade(0.4)
		} else {
			lit = 0
		}
		p.Bar(row, ground, ground)
		height := min(capHeight, row.H-2)
		count, width := keycap.Fit(p, caps, height, row.W*0.5)
		keycap.Draw(p, caps[:count], row.Right()-10-width, row.MidY(), height, lit)
		p.Text(pages.ButtonLabel(engine.Button(button)), row.X+12, row.MidY(), paint.Bold(12, t.Ink).Fit(row.W-width-28))
	}
}

// drawCardHead draws the name on its plate, and the line under it.
func drawCardHead(p paint.Pen, c *pages.Card, seat engine.Seat, numbered bool, plate paint.Box) {
	y, device := plate.Bottom()+21, paint.Body(11, p.Theme.Dim)
	if c.Rating == "" {
		p.Text(c.Device, plate.MidX(), y, device.Centred().Fit(plate.W))
	} else {
		taken := p.Text(c.Rating, plate.X, y, paint.Bold(11, p.Theme.Ink).Fit(plate.W/2))
		p.Text(c.Device, plate.Right(), y, device.Right().Fit(plate.W-taken-12))
	}
	if numbered {
		widget.SeatChip(p, seat, paint.BoxAt(plate.X, plate.Y, plate.H, plate.H))
		plate.X, plate.W = plate.X+plate.H+8, plate.W-plate.H-10
	}
	if c.Focus == pages.PlayerPart {
		drawFocusRing(p, plate)
		p.Bar(plate, p.Theme.Seat(seat).Lighten(0.45), p.Theme.Seat(seat))
		plate = drawFocusArrows(p, plate, theme.Night)
	} else {
		p.Glossy(plate, p.Theme.Seat(seat))
	}
	if c.Arrows && c.Focus != pages.PlayerPart {
		p.Triangle(plate.Right()-18, plate.MidY()-7, 5, paint.Upward, theme.Night)
		p.Triangle(plate.Right()-18, plate.MidY()+7, 5, paint.Downward, theme.Night)
		plate.W -= 16
	}
	widget.Name(p, c.Name, c.Look.Emblem, plate, paint.Arcade(min(19, plate.W/7), theme.Night))
}

func drawCardTeam(p paint.Pen, c *pages.Card, color canvas.Color, b paint.Box) {
	ground, f := p.Theme.Ground(0.4), paint.Arcade(paint.SofaText, p.Theme.Dim).Centred()
	if c.Team != 0 {
		ground, f.Color = color, theme.Night
	}
	if c.Focus == pages.TeamPart {
		drawFocusRing(p, b)
	}
	p.Bar(b, ground, ground)
	if c.Focus == pages.TeamPart {
		b = drawFocusArrows(p, b, f.Color)
	}
	p.Text(pages.TeamName(c.Team), b.MidX(), b.MidY(), f.Fit(b.W-12))
}

// drawFocusRing goes under the part of a card that its player's cursor is on.
func drawFocusRing(p paint.Pen, b paint.Box) {
	p.Bar(b.Inset(-5, -5), p.Theme.Ink, p.Theme.Ink)
	p.Bar(b.Inset(-2, -2), p.Theme.Panel, p.Theme.Panel)
}

// drawFocusArrows draws an arrow in each end of a box, and returns the room between them.
func drawFocusArrows(p paint.Pen, b paint.Box, c canvas.Color) paint.Box {
	p.Triangle(b.X+12, b.MidY(), 7, paint.Leftward, c)
	p.Triangle(b.Right()-12, b.MidY(), 7, paint.Rightward, c)
	return b.Inset(12, 0)
}
