package view

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
)

// projection turns cells into pixels. Its steps are whole, so that every cube is the same sprite.
type projection struct {
	step, slope int     // one column right: so far right and down
	rise        int     // one row up
	depth       float64 // of a cube, as a fraction of its width; 0 is the flat view
	skin        *Skin
}

// isometric returns the theme's own cubes at the largest even size up to a number of pixels.
func (v *View) isometric(size float64) projection {
	half := max(int(size/2), 1)
	return projection{step: 2 * half, slope: half, rise: 2 * half, depth: v.theme.depth}
}

// project returns the player's view and skin with cells up to a number of pixels wide.
func (v *View) project(size float64) projection {
	p := v.isometric(size)
	if v.style.Flat {
		p = projection{step: max(int(size), 1), rise: max(int(size), 1)}
	}
	if skin := v.style.Skin; skin != nil {
		p.skin, p.rise = skin, max(int(math.Round(float64(p.step)*skin.aspect())), 1)
		if !v.style.Flat {
			p.depth, p.slope = 1, p.rise/2
		}
	}
	return p
}

// plane is a projection with the bottom left corner of its cell 0,0 at a pixel.
type plane struct {
	projection
	origin image.Point
}

// cell is the pixel that a cube's sprites are drawn at.
func (p *plane) cell(x, y int) image.Point {
	return p.origin.Add(image.Pt(x*p.step, x*p.slope-y*p.rise))
}

// at is a point on the plane of the cubes' fronts.
func (p *plane) at(x, y float64) canvas.Point {
	return canvas.Point{
		X: float64(p.origin.X) + x*float64(p.step),
		Y: float64(p.origin.Y) + x*float64(p.slope) - y*float64(p.rise),
	}
}

func (p *plane) behind(q canvas.Point) canvas.Point {
	return q.Add(p.depth*float64(p.step), -p.depth*float64(p.slope))
}

// front is a patch of the plane, whose gradient runs from y1 to y0.
func (p *plane) front(x0, y0, x1, y1 float64) canvas.Quad {
	return canvas.Quad{p.at(x0, y1), p.at(x1, y1), p.at(x1, y0), p.at(x0, y0)}
}

// top is a level face, whose gradient runs from its front to its back.
func (p *plane) top(x0, x1, y float64) canvas.Quad { return p.face(p.at(x0, y), p.at(x1, y)) }

// side is a face that looks to the right, whose gradient runs from its front to its back.
func (p *plane) side(x, y0, y1 float64) canvas.Quad { return p.face(p.at(x, y0), p.at(x, y1)) }

func (p *plane) face(a, b canvas.Point) canvas.Quad {
	return canvas.Quad{a, b, p.behind(b), p.behind(a)}
}

// shape is a patch of the plane with any four corners.
func (p *plane) shape(x0, y0, x1, y1, x2, y2, x3, y3 float64) canvas.Quad {
	return canvas.Quad{p.at(x0, y0), p.at(x1, y1), p.at(x2, y2), p.at(x3, y3)}
}

// whole rounds a fraction of a cell to whole pixels, and to no fewer than one.
func (p *projection) whole(fraction float64) float64 {
	return max(1, math.Round(fraction*float64(p.step))) / float64(p.step)
}
