package view

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// paintBackdrop paints what stands still behind every page, with a margin to drift into.
func (v *View) paintBackdrop() *canvas.Sprite {
	bounds := image.Rectangle{Max: v.size}.Inset(-int(driftReach*v.screen.unit) - 1)
	s, t := canvas.NewSketch(bounds), &v.theme
	// Each side of the sky glows in its player's colour.
	glows := make([]canvas.Color, bounds.Dx())
	for x := range glows {
		across := float64(x) / float64(len(glows))
		glows[x] = t.skyBottom.Mix(0xff1450c8, 0.6*bell(across-0.14, 0.24)).Mix(0xffb8304a, 0.5*bell(across-0.88, 0.24))
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		down := float64(y) / float64(v.size.Y)
		sky, glow := t.skyTop.Mix(t.skyBottom, down), 0.8*bell(down-0.7, 0.36)
		row := s.Row(y)
		for x := range row {
			if row[x] = uint32(sky); t.scenery {
				row[x] = uint32(sky.Mix(glows[x], glow))
			}
		}
	}
	if t.scenery {
		v.paintStars(s)
		v.paintCity(s, glows)
	}
	return s.Sprite()
}

func bell(distance, width float64) float64 { return math.Exp(-distance * distance / (width * width)) }

func (v *View) paintStars(s *canvas.Sketch) {
	p := v.screen
	for i := range int(p.w * p.h / 4500) {
		down := noise(i, 2)
		at, r := p.at(noise(i, 1)*p.w, down*p.h*0.7), (0.7+noise(i, 3)*noise(i, 5)*1.3)*p.unit
		s.Fill(canvas.Quad{at.Add(-r, 0), at.Add(0, -r), at.Add(r, 0), at.Add(0, r)}, white.Fade((0.15+0.5*noise(i, 4))*(1-down)))
	}
}

// paintCity paints rows of pillars from the back to the front. They rise towards the sides and sink into haze.
func (v *View) paintCity(s *canvas.Sketch, glows []canvas.Color) {
	const half, rows = 27.0, 15
	p := v.screen
	for row := range rows {
		near := float64(row) / (rows - 1)
		ground := p.h + 40 - float64(rows-1-row)*half/2
		for column := -1; float64(column)*2*half < p.w+half; column++ {
			x := (float64(2*column) + float64(row%2)) * half
			across := clamp(x / p.w)
			outward, chance := math.Abs(2*across-1), noise(column, row)
			height := half * math.Floor(chance*chance*(2.2+(6-4*near)*outward*outward)) * 0.9
			haze := glows[int(across*float64(len(glows)-1))].Mix(v.theme.skyBottom, 0.2)
			dark := haze.Mix(0xff05051a, 0.12+0.72*near)
			neon := v.theme.seats[0].Mix(0xffa050ff, across*2).Mix(v.theme.seats[1], across*2.4-1.4)
			y := ground - height
			left, front, right, back := p.at(x-half, y), p.at(x, y+half/2), p.at(x+half, y), p.at(x, y-half/2)
			drop := (height + half) * p.unit
			s.Fill(canvas.Quad{left, front, front.Add(0, drop), left.Add(0, drop)}, dark)
			s.Fill(canvas.Quad{front, right, right.Add(0, drop), front.Add(0, drop)}, dark.Mix(black, 0.08+0.3*near))
			lit := 0.05 + 0.04*near
			if noise(row, column+99) > 0.88 {
				lit += 0.13
			}
			s.Fill(canvas.Quad{left, back, right, front}, dark.Mix(neon, lit))
			s.Fill(canvas.Line(left, front, p.unit), neon.Fade(lit*1.3))
			s.Fill(canvas.Line(front, right, p.unit), neon.Fade(lit*0.7))
		}
	}
}

// rain lets pieces sink slowly behind a page, nearer ones faster, in all but a clear band down the middle.
func (v *View) rain(count int, clearWidth, opacity float64) {
	const margin = 70
	p := v.screen
	band := (p.w - clearWidth) / 2
	if band < margin || v.theme.patterned {
		return
	}
	for i := range count {
		near := i * 3 / count
		size := float64(9 + 5*near)
		travel := noise(i, 7) + v.ambient()*size*(1.3+noise(i, 8))/(p.h+2*margin)
		lap := int(travel)
		x := band * (float64(i*5%count) + noise(i, lap)) / float64(count)
		if i%2 == 1 {
			x = p.w - x
		}
		kind := engine.O + engine.Kind((i+lap)%engine.PieceKinds)
		piece := engine.Piece{Kind: kind, Facing: uint8(noise(lap, i) * 4)}
		at := p.at(x, (travel-float64(lap))*(p.h+2*margin)-margin)
		v.loosePiece(v.isometric(size*p.unit), piece, kind, at, opacity*(0.4+0.3*float64(near)))
	}
}

const glowRadius = 32

// newGlow returns a soft round spot, to be scaled to any size.
func newGlow() *canvas.Mask {
	spot := image.NewAlpha(image.Rect(-glowRadius, -glowRadius, glowRadius, glowRadius))
	for i := range spot.Pix {
		x, y := float64(i%spot.Stride-glowRadius)+0.5, float64(i/spot.Stride-glowRadius)+0.5
		edge := clamp(1 - math.Hypot(x, y)/glowRadius)
		spot.Pix[i] = uint8(255 * edge * edge)
	}
	return canvas.NewMask(spot)
}

func (v *View) spot(at canvas.Point, radius float64, c canvas.Color) {
	v.canvas.Warped(v.glow, at, canvas.Warp{Scale: radius / glowRadius}, c, c)
}
