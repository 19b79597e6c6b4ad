package view

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
)

// pen draws in units of its own, on an area w by h of them.
type pen struct {
	*View
	origin canvas.Point // in pixels
	unit   float64      // pixels to a unit
	w, h   float64
}

type box struct{ x, y, w, h float64 }

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }
func (b box) midX() float64   { return b.x + b.w/2 }
func (b box) midY() float64   { return b.y + b.h/2 }

func (b box) inset(x, y float64) box { return box{b.x + x, b.y + y, b.w - 2*x, b.h - 2*y} }

func centredBox(x, y, w, h float64) box { return box{x - w/2, y - h/2, w, h} }

// within returns a pen for a box, whose units are a multiple of this pen's.
func (p pen) within(b box, zoom float64) pen {
	return pen{View: p.View, origin: p.at(b.x, b.y), unit: p.unit * zoom, w: b.w / zoom, h: b.h / zoom}
}

// page returns a pen for an area in the middle of the window, above the footer and no larger than asked.
func (v *View) page(width, height float64) pen {
	const margin = 16
	s := v.screen
	room := s.h - footerHeight
	return s.within(centredBox(s.w/2, room/2, min(width, s.w-2*margin), min(height, room)), 1)
}

func (p pen) at(x, y float64) canvas.Point { return p.origin.Add(x*p.unit, y*p.unit) }

func (p pen) pixels(b box) image.Rectangle {
	r := image.Rectangle{Min: p.at(b.x, b.y).Round(), Max: p.at(b.right(), b.bottom()).Round()}
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	return r
}

// edges returns the sides of a box on whole pixels, so that they are sharp.
func (p pen) edges(b box) (left, top, right, bottom float64) {
	r := p.pixels(b)
	return float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y)
}

func quad(x0, y0, x1, y1, x2, y2, x3, y3 float64) canvas.Quad {
	return canvas.Quad{{X: x0, Y: y0}, {X: x1, Y: y1}, {X: x2, Y: y2}, {X: x3, Y: y3}}
}

func (p pen) rect(b box, c canvas.Color) { p.canvas.Rect(p.pixels(b), c) }

// leaning is a box that leans like the arcade face.
func (p pen) leaning(b box) canvas.Quad {
	const lean = 0.1
	l, t, r, bottom := p.edges(b)
	k := (bottom - t) * lean
	return quad(l+k, t, r+k, t, r-k, bottom, l-k, bottom)
}

// bar paints a leaning box, shaded from top to bottom.
func (p pen) bar(b box, top, bottom canvas.Color) { p.canvas.Shade(p.leaning(b), top, bottom) }

// streak paints a leaning box, shaded from left to right.
func (p pen) streak(b box, left, right canvas.Color) {
	p.canvas.Shade(p.leaning(b).Turned(), left, right)
}

// glossy paints a bright bar with a shadow.
func (p pen) glossy(b box, c canvas.Color) {
	p.bar(box{b.x + 2, b.y + b.h*0.1, b.w, b.h}, c.Mix(night, 0.65), c.Mix(night, 0.65))
	p.bar(b, c.Mix(white, 0.45), c.Mix(black, 0.06))
}

// plate paints a box with its corners cut off.
func (p pen) plate(b box, corner float64, c canvas.Color) {
	l, t, r, bottom := p.edges(b)
	k := math.Floor(min(corner*p.unit+0.5, (bottom-t)/2, (r-l)/2))
	p.canvas.Fill(quad(l+k, t, r-k, t, r, t+k, l, t+k), c)
	p.canvas.Rect(image.Rect(int(l), int(t+k), int(r), int(bottom-k)), c)
	p.canvas.Fill(quad(l, bottom-k, r, bottom-k, r-k, bottom, l+k, bottom), c)
}

// panel is the ground for a group of things, with a rim and a stripe of colour along its top.
func (p pen) panel(b box, stripe canvas.Color) {
	const corner = 10
	rim := max(1, math.Round(p.unit)) / p.unit
	p.plate(b, corner, p.theme.edge)
	p.plate(b.inset(rim, rim), corner-rim/2, p.theme.panel)
	p.rect(box{b.x + corner, b.y, b.w - 2*corner, 3}, stripe)
}

type direction struct{ x, y float64 }

var (
	leftward  = direction{-1, 0}
	rightward = direction{1, 0}
	upward    = direction{0, -1}
	downward  = direction{0, 1}
)

// triangle paints an arrowhead that reaches size from its centre.
func (p pen) triangle(x, y, size float64, d direction, c canvas.Color) {
	x0, y0 := x-d.x*size*0.7, y-d.y*size*0.7
	tip := p.at(x+d.x*size*0.8, y+d.y*size*0.8)
	p.canvas.Fill(canvas.Quad{tip, p.at(x0-d.y*size, y0+d.x*size), p.at(x0+d.y*size, y0-d.x*size), tip}, c)
}

func (p pen) target(b box, hit Hit) { p.targets = append(p.targets, target{hit, p.pixels(b)}) }
