package board

import (
	"sort"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
	"isodrop/engine"
)

// The frame round a well, in cells.
const (
	PillarWidth  = 0.25
	PlinthHeight = 0.6
)

// Size is that of a well, in cells.
type Size struct {
	Columns, Rows int // with the drop zone
	Metered       bool
}

// SizeOf returns the size of a well under some rules.
func SizeOf(r *engine.Rules) Size {
	return Size{r.Width, r.Height + r.DropZone, !r.Solo && !r.SharedWell || r.Editable}
}

// Shape is the size in pixels of a framed well, and where its first cell is within that.
type Shape struct {
	cube.Projection
	W, H     float64
	Left, up float64
}

func shapeOf(p cube.Projection, size Size) Shape {
	step, slope, rise := float64(p.Step), float64(p.Slope), float64(p.Rise)
	s := Shape{Projection: p, Left: PillarWidth * step, up: float64(size.Rows)*rise + p.Depth*slope}
	if size.Metered {
		s.Left = meterWidth * step
	}
	s.W = s.Left + (float64(size.Columns)+PillarWidth+p.Depth)*step
	s.H = s.up + (float64(size.Columns)+PillarWidth)*slope + PlinthHeight*rise
	return s
}

// Placed puts the shape's top left corner at a pixel.
func (s Shape) Placed(corner canvas.Point) cube.Plane {
	return cube.Plane{Projection: s.Projection, Origin: corner.Add(s.Left, s.up).Round()}
}

// Largest returns the largest shape within the screen that fits.
func Largest(screen paint.Pen, cubes *cube.Painter, size Size, fits func(Shape) bool) Shape {
	window := screen.Size()
	sized := func(step int) Shape { return shapeOf(cubes.Project(float64(step)), size) }
	most := min(window.X/max(size.Columns, 1), cube.MaxAspect*window.Y/max(size.Rows, 1))
	return sized(max(sort.Search(most, func(step int) bool { return !fits(sized(step + 1)) }), 1))
}

// Place returns the largest board whose frame fits a size in pixels, with its middle at a pixel.
func (bp *Painter) Place(size Size, middle canvas.Point, w, h float64) cube.Plane {
	shape := Largest(bp.Screen, bp.Cubes, size, func(s Shape) bool { return s.W <= w && s.H <= h })
	return shape.Placed(middle.Add(-shape.W/2, -shape.H/2))
}
