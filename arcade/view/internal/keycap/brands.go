package keycap

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/input"
)

// sign is an outline that stands on a button in place of a letter.
type sign uint8

const (
	noSign sign = iota
	crossSign
	circleSign
	squareSign
	triangleSign
)

const slate canvas.Color = 0xff3c4160

// signColors are those of a PlayStation pad's face buttons, in the order of the signs and of SDL's buttons.
var signColors = [...]canvas.Color{0xff9cc0ff, 0xffff8088, 0xffffa0e0, 0xff60f0c0}

// branded changes the legend of an Xbox pad's control into another brand's.
func branded(l legend, key Cap) legend {
	if marking := key.Brand.Marking(key.Control); marking != "" {
		l.label = marking
	}
	switch n := int(key.Control - input.PadButton(0)); {
	case n >= len(faceButtons):
	case key.Brand == input.PlayStation:
		l.sign, l.color, l.ink = crossSign+sign(n), slate, signColors[n]
	case key.Brand.Maker() == input.Nintendo:
		l.color, l.ink = slate, ivory
	}
	return l
}

func drawSign(p paint.Pen, s sign, x, y, size float64, c canvas.Color) {
	stroke := max(size*0.3, 1.3/p.Unit)
	at := func(radius, turns float64) canvas.Point {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		return p.At(x+radius*sin, y-radius*cos)
	}
	sides, start := 16.0, 0.0
	switch s {
	case crossSign:
		size *= 1.15
		half := math.Asin(stroke/2/size) / (2 * math.Pi)
		for _, turns := range [...]float64{0.125, 0.375} {
			p.Canvas.Fill(canvas.Quad{at(size, turns-half), at(size, turns+half), at(size, turns+0.5-half), at(size, turns+0.5+half)}, c)
		}
		return
	case squareSign:
		sides, start, size = 4, 0.125, size*1.25
	case triangleSign:
		sides, y, size = 3, y+size*0.22, size*1.25
	case circleSign, noSign:
	}
	inner := size - stroke/math.Cos(math.Pi/sides)
	for i := range int(sides) {
		from, to := start+float64(i)/sides, start+float64(i+1)/sides
		p.Canvas.Fill(canvas.Quad{at(size, from), at(size, to), at(inner, to), at(inner, from)}, c)
	}
}
