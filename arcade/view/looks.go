package view

import (
	"cmp"

	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// company is who sits at each seat of a page.
type company struct {
	seats engine.Seat
	looks [engine.MaxSeats]theme.Look
	stage int // the strongest character's
}

// add seats a player to the right of the others, in a team or 0.
func (c *company) add(l pages.Look, team int) {
	if c.seats < engine.AllSeats {
		c.looks[c.seats] = theme.Look{Color: theme.PlayerColor(l.Colour), Emblem: l.Emblem, Team: team}
		c.seats, c.stage = c.seats+1, max(c.stage, l.Character)
	}
}

// dress gives the seats their players' looks for the rest of the frame. Every header shows the colours of two.
func (v *View) dress(c *company) { v.theme.Wear(c.looks, max(c.seats, 2)) }

// wear is dress for a page that has no teams and no stage.
func (v *View) wear(looks ...pages.Look) {
	var c company
	for _, l := range looks {
		c.add(l, 0)
	}
	v.dress(&c)
}

// drawChip draws a player's emblem on a square of their colour, from x rightwards, and returns its width.
func drawChip(p paint.Pen, l pages.Look, x, y, size float64) float64 {
	b := paint.BoxAt(x, y-size/2, size, size)
	p.Plate(b, size/6, theme.Night)
	if character.Known(l.Face()) {
		character.Chip(p, l.Face(), b.Inset(1, 1))
		return size
	}
	p.Plate(b.Inset(1, 1), size/6, cmp.Or(theme.PlayerColor(l.Colour), theme.DarkPalette.Dim))
	widget.Emblem(p, l.Emblem, b.MidX(), y, size*0.58, theme.Night)
	return size
}
