package character

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
)

// Rehearse builds a figure's moods of a fight all at once, so that none is built in the thick of play.
func (cp *Painter) Rehearse(p paint.Pen, level int, b paint.Box) {
	for _, mood := range [...]Mood{Calm, Attacking, Hit, InDanger, blinking} {
		cp.sprite(spriteKey{level: level, size: sizeIn(p, b), mood: mood})
	}
}

// Shatter draws the cubes of a figure that burst apart so many seconds ago.
func Shatter(p paint.Pen, level int, b paint.Box, seconds float64) {
	const gravity, lasts = 26, 1.6 // cubes a second squared, and seconds
	f, cell := &figures[level-1], b.W/(side+2)
	size := cell * p.Unit * motion.Clamp(2*(1-seconds/lasts)) * (0.75 - 0.3*motion.Clamp(8*seconds)) // a dense spray would flicker
	for y := 0; y < side && size > 0; y++ {
		for x, letter := range []byte(f.rows[y]) {
			if letter == '.' {
				continue
			}
			dx, dy, thrown := float64(x-side/2), float64(y-side/2), (1+2.2*motion.Noise(x, y))*motion.EaseOut(seconds/lasts)
			at := p.At(b.MidX()+cell*(dx+(dx+4*motion.Noise(y, x)-2)*thrown), b.MidY()+cell*(dy+(dy-4)*thrown+gravity/2*seconds*seconds))
			tumblingCube(p.Canvas, at, size, seconds*(12*motion.Noise(x+y, x)-6), f.color(letter))
		}
	}
}

// tumblingCube is three faces round a point.
func tumblingCube(c *canvas.Canvas, at canvas.Point, reach, angle float64, color canvas.Color) {
	corner := func(i int) canvas.Point {
		sin, cos := math.Sincos(angle + float64(i)*math.Pi/3)
		return at.Add(sin*reach, -cos*reach)
	}
	for face, shade := range [...]canvas.Color{color.Lighten(0.4), color.Mix(theme.Night, 0.4), color} {
		c.Fill(canvas.Quad{at, corner(2*face - 1), corner(2 * face), corner(2*face + 1)}, shade)
	}
}
