package widget

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// PairMark draws the sign of one of two who share a well, round a pixel: a ring for the first, and a cross for the second.
func PairMark(on *canvas.Canvas, seat engine.Seat, at canvas.Point, radius float64, c canvas.Color) {
	if seat != 0 {
		arm := 0.82 * radius
		on.Fill(canvas.Line(at.Add(-arm, -arm), at.Add(arm, arm), 0.5*radius), c)
		on.Fill(canvas.Line(at.Add(-arm, arm), at.Add(arm, -arm), 0.5*radius), c)
		return
	}
	const long, short = 1, 0.42
	corners := [...]canvas.Point{
		{X: short, Y: -long}, {X: long, Y: -short}, {X: long, Y: short}, {X: short, Y: long},
		{X: -short, Y: long}, {X: -long, Y: short}, {X: -long, Y: -short}, {X: -short, Y: -long},
	}
	inner := 0.55 * radius
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		on.Fill(canvas.Quad{at.Add(a.X*radius, a.Y*radius), at.Add(b.X*radius, b.Y*radius), at.Add(b.X*inner, b.Y*inner), at.Add(a.X*inner, a.Y*inner)}, c)
	}
}

// PairChip draws that sign on a square of its player's colour.
func PairChip(p paint.Pen, seat engine.Seat, b paint.Box) {
	p.Plate(b, b.H/6, p.Theme.Seat(seat))
	PairMark(p.Canvas, seat, p.At(b.MidX(), b.MidY()), 0.33*b.H*p.Unit, theme.Night)
}
