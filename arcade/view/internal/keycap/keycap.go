// Package keycap draws keys, buttons and sticks, and a whole keyboard.
package keycap

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/input"
)

// Cap is a control, and what it types if that is not its own legend.
type Cap struct {
	Control input.Control
	Label   string
	Brand   input.Brand
}

func capFont(height float64) paint.Font {
	return paint.Bold(height*0.46, theme.Night).Centred().Fit(height * 4.5)
}

// Height is that of a key that is asked to be so high: more, if the pen's smallest text needs it.
func Height(p paint.Pen, asked float64) float64 { return max(asked, 1.5*p.Least()) }

func capWidth(p paint.Pen, key Cap, height float64) float64 {
	l := legendOf(key)
	if word := l.spelledOut(); word != "" {
		return p.Measure(word, capFont(height)) + height*(0.4+markRoom)
	}
	if l.arrow == (paint.Direction{}) && l.sign == noSign {
		return max(height, p.Measure(l.label, capFont(height))+height*0.5)
	}
	return height
}

const capGap = 3

// Fit returns how many of the keys fit into some room, and their width. The first always does.
func Fit(p paint.Pen, keys []Cap, height, room float64) (count int, width float64) {
	height = Height(p, height)
	for _, key := range keys {
		wider := width + capWidth(p, key, height) + capGap
		if count > 0 && wider > room {
			break
		}
		count, width = count+1, wider
	}
	return count, max(width-capGap, 0)
}

// Draw draws keys rightwards from x. A colour other than 0 lights them and presses them down.
func Draw(p paint.Pen, keys []Cap, x, y, height float64, lit canvas.Color) {
	height = Height(p, height)
	for _, key := range keys {
		l, width := legendOf(key), capWidth(p, key, height)
		if lit != 0 {
			l.color, l.ink = lit, 0
		}
		drawKeycap(p, l, paint.BoxAt(x, y-height/2, width, height), lit != 0, capFont(height))
		x += width + capGap
	}
}

func drawKeycap(p paint.Pen, l legend, b paint.Box, pressed bool, f paint.Font) {
	if l.shape == crossCap {
		arm := b.H * 0.31
		idle, lit := p.Theme.Ink.Mix(p.Theme.Panel, 0.58), p.Theme.Ink
		if pressed {
			lit = p.Theme.Legible(l.color)
		}
		for _, part := range [2]paint.Box{b.Inset(arm, 0), b.Inset(0, arm)} {
			p.Plate(part, 1, idle)
		}
		p.Plate(paint.CentredBox(b.MidX()+l.arrow.X*arm, b.MidY()+l.arrow.Y*arm, b.H-2*arm, b.H-2*arm), 1, lit)
		return
	}
	corner, lip := b.H*0.12, b.H*0.12
	if l.shape == roundCap {
		corner, lip = b.H*0.28, b.H*0.07
	}
	face := paint.BoxAt(b.X, b.Y, b.W, b.H-lip)
	if pressed {
		face.Y += lip
	} else {
		p.Plate(b, corner, l.color.Mix(theme.Night, 0.55))
	}
	if p.Theme.Light {
		p.Plate(face.Inset(-1, -1), corner, l.color.Mix(theme.Night, 0.55))
	}
	p.Plate(face, corner, l.color)
	if l.ink != 0 {
		f.Color = l.ink
	}
	if l.sign != noSign {
		drawSign(p, l.sign, face.MidX(), face.MidY(), b.H*0.28, f.Color)
		return
	}
	if l.arrow != (paint.Direction{}) {
		p.Triangle(face.MidX(), face.MidY(), b.H*0.24, l.arrow, f.Color)
		return
	}
	if l.spelledOut() != "" {
		drawPunctuation(p, &l, face, f)
		return
	}
	if l.shape == roundCap && (l.label == "+" || l.label == "−") {
		f.Size = max(1.5*f.Size, p.Least())
	}
	p.Text(l.label, face.MidX(), face.MidY(), f)
}
