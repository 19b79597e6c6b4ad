package canvas

import (
	"image"
	"math"
)

// Point is a position in pixels; whole numbers are the corners of pixels.
type Point struct{ X, Y float64 }

// Add returns the point moved by x and y.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Round returns the nearest corner of a pixel.
func (p Point) Round() image.Point {
	return image.Pt(int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5)))
}

// Quad is the corners of a convex shape, in order round it. Two may be the same, for a triangle.
type Quad [4]Point

// Line returns a straight stroke of a width.
func Line(a, b Point, width float64) Quad {
	k := width / 2 / max(math.Hypot(b.X-a.X, b.Y-a.Y), 1e-6)
	x, y := (a.Y-b.Y)*k, (b.X-a.X)*k
	return Quad{a.Add(x, y), a.Add(-x, -y), b.Add(-x, -y), b.Add(x, y)}
}

// Turned returns the same shape starting from its last corner, which turns a gradient by a quarter.
func (q Quad) Turned() Quad { return Quad{q[3], q[0], q[1], q[2]} }

// Bounds returns the pixels that the shape touches.
func (q Quad) Bounds() image.Rectangle {
	low, high := q[0], q[0]
	for _, p := range q[1:] {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

// Edges are smoothed by exact coverage along this many lines through each row of pixels.
const subRows = 4

// edge is in pixels for y, and in 256ths of a pixel for x.
type edge struct{ top, bottom, x, slope float64 }

type outline struct {
	edges [4]edge
	count int
}

func outlineOf(q *Quad) (o outline) {
	for i, a := range q {
		b := q[(i+1)%4]
		if a.Y > b.Y {
			a, b = b, a
		}
		if a.Y < b.Y {
			o.edges[o.count] = edge{a.Y, b.Y, a.X * full, (b.X - a.X) / (b.Y - a.Y) * full}
			o.count++
		}
	}
	return o
}

// crossing is where the lines through one row of pixels enter and leave a shape.
type crossing struct{ left, right [subRows]int }

const far = 1 << 30

func (o *outline) cross(y int, c *crossing) {
	*c = crossing{[subRows]int{far, far, far, far}, [subRows]int{-far, -far, -far, -far}}
	for i := range o.count {
		e := &o.edges[i]
		if e.top > float64(y+1) || e.bottom < float64(y) {
			continue
		}
		for k := range subRows {
			if at := float64(y) + (float64(k)+0.5)/subRows; at >= e.top && at < e.bottom {
				x := int(e.x + (at-e.top)*e.slope)
				c.left[k], c.right[k] = min(c.left[k], x), max(c.right[k], x)
			}
		}
	}
}

func (c *crossing) coverage(x int) uint32 {
	sum := 0
	for k := range subRows {
		if from, to := max(c.left[k], x*full), min(c.right[k], (x+1)*full); from < to {
			sum += to - from
		}
	}
	return uint32(sum / subRows)
}

// ramp is a gradient whose weight at a pixel, in 65536ths, is base + x*perX + y*perY.
type ramp struct {
	from, to         uint32
	base, perX, perY int64
}

func rampOf(q *Quad, from, to Color) ramp {
	r := ramp{from: uint32(from), to: uint32(to)}
	x, y := q[1].X-q[0].X, q[1].Y-q[0].Y
	if area := x*(q[3].Y-q[0].Y) - y*(q[3].X-q[0].X); from != to && math.Abs(area) > 1e-3 {
		k := full * 65536 / area
		r.base, r.perX, r.perY = int64((x*(0.5-q[0].Y)-y*(0.5-q[0].X))*k), int64(-y*k), int64(x*k)
	}
	return r
}

func (r *ramp) at(x, y int) uint32 {
	return lerp(r.from, r.to, uint32(min(max((r.base+int64(x)*r.perX+int64(y)*r.perY)>>16, 0), full)))
}

// uprightUntil returns the first row that may differ from row y. Between upright edges, rows are all alike.
func (o *outline) uprightUntil(y int) int {
	top, until := float64(y), float64(far)
	for i := range o.count {
		switch e := &o.edges[i]; {
		case e.bottom <= top:
		case e.top >= top+1:
			until = min(until, e.top)
		case e.slope != 0 || e.top > top:
			return y + 1
		default:
			until = min(until, e.bottom)
		}
	}
	return max(int(until), y+1)
}

func (s *surface) paintQuad(q *Quad, from, to Color, clip image.Rectangle) {
	shape, colors := outlineOf(q), rampOf(q, from, to)
	var c crossing
	for y, next := clip.Min.Y, 0; y < clip.Max.Y; y = next {
		shape.cross(y, &c)
		next = min(shape.uprightUntil(y), clip.Max.Y)
		start := max(min(c.left[0], c.left[1], c.left[2], c.left[3])>>8, clip.Min.X)
		end := min((max(c.right[0], c.right[1], c.right[2], c.right[3])+full-1)>>8, clip.Max.X)
		if start >= end {
			continue
		}
		solidStart := min(max((max(c.left[0], c.left[1], c.left[2], c.left[3])+full-1)>>8, start), end)
		solidEnd := max(min(min(c.right[0], c.right[1], c.right[2], c.right[3])>>8, end), solidStart)
		for ; y < next; y++ {
			row := s.run(start, end, y)
			for x := start; x < solidStart; x++ {
				row[x-start] = over(scale(colors.at(x, y), c.coverage(x)), row[x-start])
			}
			colors.paint(row[solidStart-start:solidEnd-start], solidStart, y)
			for x := solidEnd; x < end; x++ {
				row[x-start] = over(scale(colors.at(x, y), c.coverage(x)), row[x-start])
			}
		}
	}
}

// paint blends the gradient over a run of pixels that starts at x and y.
func (r *ramp) paint(run []uint32, x, y int) {
	if r.perX == 0 {
		blendRun(run, r.at(0, y))
		return
	}
	for i, dst := range run {
		run[i] = over(r.at(x+i, y), dst)
	}
}
