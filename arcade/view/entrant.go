package view

import (
	"cmp"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// entrantColour is an entrant's own, if they have one.
func entrantColour(e *pages.Entrant, otherwise canvas.Color) canvas.Color {
	return cmp.Or(theme.PlayerColor(e.Look.Colour), otherwise)
}

// drawEntrant writes an entrant's name from the left of a box, after a saved player's emblem if there is room for that.
func drawEntrant(p paint.Pen, e *pages.Entrant, b paint.Box, f paint.Font) {
	const pad, leastForEmblem = 6, 130
	x := b.X + pad
	if e.Look != (pages.Look{}) && b.W > leastForEmblem {
		x += drawChip(p, e.Look, x-2, b.MidY(), min(b.H-2, 24)) + 3
	}
	p.Text(e.Name, x, b.MidY(), f.Fit(b.Right()-pad-x))
}

// drawPlace paints the ground of an entrant's place, and returns the ink for it.
func drawPlace(p paint.Pen, b paint.Box, mark pages.Mark) canvas.Color {
	t := p.Theme
	switch {
	case mark.Seat() != engine.NoSeat:
		c := t.Seat(mark.Seat())
		p.Canvas.Shade(canvas.Quad{p.At(b.X, b.Y), p.At(b.Right(), b.Y), p.At(b.Right(), b.Bottom()), p.At(b.X, b.Bottom())}, c.Lighten(0.4), c)
		return theme.Night
	case mark == pages.Through:
		p.Rect(b, t.Panel.Mix(theme.Gold, 0.22))
		return t.Legible(theme.Gold)
	case mark == pages.Out:
		p.Rect(b, t.Ground(0.2))
		return t.Dim.Mix(t.Panel, 0.1)
	default:
		p.Rect(b, t.Panel.Mix(t.Edge, 0.6))
		return t.Ink
	}
}
