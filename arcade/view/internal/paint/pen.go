// Package paint draws shapes and text in units that scale with the window.
package paint

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/theme"
)

// Pen draws in units of its own, on an area w by h of them.
type Pen struct {
	Canvas *canvas.Canvas
	Theme  *theme.Theme
	Clock  *motion.Clock
	Setter *Typesetter
	origin canvas.Point // in pixels
	Unit   float64      // pixels to a unit
	W, H   float64
	Floor  Floor
}

// Within returns a pen for a box, whose units are a multiple of this pen's.
func (p Pen) Within(b Box, zoom float64) Pen {
	p.origin, p.Unit, p.W, p.H = p.At(b.X, b.Y), p.Unit*zoom, b.W/zoom, b.H/zoom
	return p
}

// InPixels returns a pen whose units are the canvas's own pixels.
func (p Pen) InPixels() Pen {
	p.origin, p.Unit = canvas.Point{}, 1
	return p
}

// Size is that of the pen's area, in pixels.
func (p Pen) Size() image.Point { return canvas.Point{X: p.W * p.Unit, Y: p.H * p.Unit}.Round() }

// At returns a point in pixels.
func (p Pen) At(x, y float64) canvas.Point { return p.origin.Add(x*p.Unit, y*p.Unit) }

// Pixels returns a box in whole pixels, and at least one each way.
func (p Pen) Pixels(b Box) image.Rectangle {
	r := image.Rectangle{Min: p.At(b.X, b.Y).Round(), Max: p.At(b.Right(), b.Bottom()).Round()}
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	return r
}

// edges returns the sides of a box on whole pixels, so that they are sharp.
func (p Pen) edges(b Box) (left, top, right, bottom float64) {
	r := p.Pixels(b)
	return float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
}

func quad(x0, y0, x1, y1, x2, y2, x3, y3 float64) canvas.Quad {
	return canvas.Quad{{X: x0, Y: y0}, {X: x1, Y: y1}, {X: x2, Y: y2}, {X: x3, Y: y3}}
}

// Rect paints a box.
func (p Pen) Rect(b Box, c canvas.Color) { p.Canvas.Rect(p.Pixels(b), c) }

// leaning is a box that leans like the arcade face.
func (p Pen) leaning(b Box) canvas.Quad {
	const lean = 0.1
	l, t, r, bottom := p.edges(b)
	k := (bottom - t) * lean
	return quad(l+k, t, r+k, t, r-k, bottom, l-k, bottom)
}

// Bar paints a leaning box, shaded from top to bottom.
func (p Pen) Bar(b Box, top, bottom canvas.Color) { p.Canvas.Shade(p.leaning(b), top, bottom) }

// Streak paints a leaning box, shaded from left to right.
func (p Pen) Streak(b Box, left, right canvas.Color) {
	p.Canvas.Shade(p.leaning(b).Turned(), left, right)
}

// Glossy paints a bright bar with a shadow.
func (p Pen) Glossy(b Box, c canvas.Color) {
	p.Bar(BoxAt(b.X+2, b.Y+b.H*0.1, b.W, b.H), c.Mix(theme.Night, 0.65), c.Mix(theme.Night, 0.65))
	p.Bar(b, c.Mix(theme.White, 0.45), c.Mix(theme.Black, 0.06))
}

// Plate paints a box with its corners cut off.
func (p Pen) Plate(b Box, corner float64, c canvas.Color) {
	l, t, r, bottom := p.edges(b)
	k := math.Floor(min(corner*p.Unit+0.5, (bottom-t)/2, (r-l)/2))
	p.Canvas.Fill(quad(l+k, t, r-k, t, r, t+k, l, t+k), c)
	p.Canvas.Rect(image.Rect(int(l), int(t+k), int(r), int(bottom-k)), c)
	p.Canvas.Fill(quad(l, bottom-k, r, bottom-k, r-k, bottom, l+k, bottom), c)
}

// Panel is the ground for a group of things, with a rim and a stripe of colour along its top.
func (p Pen) Panel(b Box, stripe canvas.Color) {
	const corner = 10
	rim := max(1, math.Round(p.Unit)) / p.Unit
	p.Plate(b, corner, p.Theme.Edge)
	p.Plate(b.Inset(rim, rim), corner-rim/2, p.Theme.Panel)
	p.Rect(BoxAt(b.X+corner, b.Y, b.W-2*corner, 3), stripe)
}

// Triangle paints an arrowhead that reaches size from its centre.
func (p Pen) Triangle(x, y, size float64, d Direction, c canvas.Color) {
	x0, y0 := x-d.X*size*0.7, y-d.Y*size*0.7
	tip := p.At(x+d.X*size*0.8, y+d.Y*size*0.8)
	p.Canvas.Fill(canvas.Quad{tip, p.At(x0-d.Y*size, y0+d.X*size), p.At(x0+d.Y*size, y0-d.X*size), tip}, c)
}

// Spark paints a diamond, given in pixels.
func (p Pen) Spark(at canvas.Point, radius float64, c canvas.Color) {
	p.Canvas.Fill(canvas.Quad{at.Add(-radius, 0), at.Add(0, -radius), at.Add(radius, 0), at.Add(0, radius)}, c)
}
