// Package scenery draws what is only there to be looked at: the backdrop, the logo, the robot and things that fall.
package scenery

import (
	"image"
	"math"
	"sync"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
)

// DriftReach is how far the picture may wander, in units.
const DriftReach = 4

// Bounds is the screen with a margin to drift into.
func Bounds(p paint.Pen) image.Rectangle {
	return image.Rectangle{Max: p.Size()}.Inset(-int(DriftReach*p.Unit) - 1)
}

// PaintBackdrop covers a sketch of those bounds with what stands still behind every page.
func PaintBackdrop(p paint.Pen, s *canvas.Sketch) {
	bounds, t := Bounds(p), p.Theme
	// Each side of the sky glows in its player's colour.
	glows := make([]canvas.Color, bounds.Dx())
	for x := range glows {
		across := float64(x) / float64(len(glows))
		glows[x] = t.SkyBottom.Mix(0xff1450c8, 0.6*bell(across-0.14, 0.24)).Mix(0xffb8304a, 0.5*bell(across-0.88, 0.24))
	}
	// The first picture waits for this, so all cores share it.
	const strips = 6
	var painters sync.WaitGroup
	for i := range strips {
		top, bottom := bounds.Min.Y+i*bounds.Dy()/strips, bounds.Min.Y+(i+1)*bounds.Dy()/strips
		painters.Go(func() { paintStrip(p, s.Strip(top, bottom), top, bottom, glows) })
	}
	painters.Wait()
}

func paintStrip(p paint.Pen, s *canvas.Sketch, top, bottom int, glows []canvas.Color) {
	t := p.Theme
	glowing := t.Scenery && !t.Light
	for y := top; y < bottom; y++ {
		down := float64(y) / float64(p.Size().Y)
		sky, glow := t.SkyTop.Mix(t.SkyBottom, down), 0.8*bell(down-0.7, 0.36)
		row, c, last := s.Row(y), sky, canvas.Color(0)
		for x, under := range glows {
			if under != last && glowing { // most pixels are as their neighbour
				c, last = sky.Mix(under, glow), under
			}
			row[x] = uint32(c)
		}
	}
	if t.Scenery && t.Light {
		paintTerraces(p, s)
	} else if t.Scenery {
		paintStars(p, s)
		paintCity(p, s, glows)
	}
}

func bell(distance, width float64) float64 { return math.Exp(-distance * distance / (width * width)) }

func paintStars(p paint.Pen, s *canvas.Sketch) {
	for i := range int(p.W * p.H / 4500) {
		down := motion.Noise(i, 2)
		at, r := p.At(motion.Noise(i, 1)*p.W, down*p.H*0.7), (0.7+motion.Noise(i, 3)*motion.Noise(i, 5)*1.3)*p.Unit
		s.Fill(canvas.Quad{at.Add(-r, 0), at.Add(0, -r), at.Add(r, 0), at.Add(0, r)}, theme.White.Fade((0.15+0.5*motion.Noise(i, 4))*(1-down)))
	}
}

// paintCity paints rows of pillars from the back to the front. They rise towards the sides and sink into haze.
func paintCity(p paint.Pen, s *canvas.Sketch, glows []canvas.Color) {
	const half, rows = 27.0, 15
	for row := range rows {
		near := float64(row) / (rows - 1)
		ground := p.H + 40 - float64(rows-1-row)*half/2
		for column := -1; float64(column)*2*half < p.W+half; column++ {
			x := (float64(2*column) + float64(row%2)) * half
			across := motion.Clamp(x / p.W)
			outward, chance := math.Abs(2*across-1), motion.Noise(column, row)
			height := half * math.Floor(chance*chance*(2.2+(6-4*near)*outward*outward)) * 0.9
			haze := glows[int(across*float64(len(glows)-1))].Mix(p.Theme.SkyBottom, 0.2)
			dark := haze.Mix(0xff05051a, 0.12+0.72*near)
			neon := p.Theme.Seats[0].Mix(0xffa050ff, across*2).Mix(p.Theme.Seats[1], across*2.4-1.4)
			lit := 0.05 + 0.04*near
			if motion.Noise(row, column+99) > 0.88 {
				lit += 0.13
			}
			left, front, right := paintPillar(p, s, x, ground, half, height, [3]canvas.Color{dark, dark.Mix(theme.Black, 0.08+0.3*near), dark.Mix(neon, lit)})
			s.Fill(canvas.Line(left, front, p.Unit), neon.Fade(lit*1.3))
			s.Fill(canvas.Line(front, right, p.Unit), neon.Fade(lit*0.7))
		}
	}
}
