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

func worn(l pages.Look) theme.Look {
	return theme.Look{Color: theme.PlayerColor(l.Colour), Emblem: l.Emblem}
}

// wear gives the two seats their players' looks for the rest of the frame.
func (v *View) wear(left, right pages.Look) { v.theme.Wear([2]theme.Look{worn(left), worn(right)}) }

// wearOf is wear for a page that lists one or two players.
func (v *View) wearOf(players int, look func(seat engine.Seat) pages.Look) {
	var looks [2]pages.Look
	for seat := range engine.Seat(min(players, len(looks))) {
		looks[seat] = look(seat)
	}
	v.wear(looks[0], looks[1])
}

// drawChip draws a player's emblem on a square of their colour, from x rightwards, and returns its width.
func drawChip(p paint.Pen, l pages.Look, x, y, size float64) float64 {
	b := paint.BoxAt(x, y-size/2, size, size)
	p.Plate(b, size/6, theme.Night)
	if character.Known(l.Character) {
		character.Chip(p, l.Character, b.Inset(1, 1))
		return size
	}
	p.Plate(b.Inset(1, 1), size/6, cmp.Or(theme.PlayerColor(l.Colour), theme.DarkPalette.Dim))
	widget.Emblem(p, l.Emblem, b.MidX(), y, size*0.58, theme.Night)
	return size
}
