// Package widget draws the parts that many pages share.
package widget

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// HeaderHeight is the room that [Header] takes at the top of a page.
const HeaderHeight = 84

// Header draws a page's title between the players' colours, over its subtitle.
func Header(p paint.Pen, title, subtitle string) {
	const y = 31
	half := p.Text(title, p.W/2, y, paint.Headline(26, theme.Gold).Fit(p.W-130))/2 + 16
	for seat, d := range engine.BySeat([]paint.Direction{paint.Leftward, paint.Rightward}) {
		for i := range 3 {
			c := p.Theme.Seat(seat).Fade(1 - 0.3*float64(i))
			p.Bar(paint.CentredBox(p.W/2+d.X*(half+6+float64(i)*14), y+1, 9-2*float64(i), 22), c, c)
		}
	}
	p.Text(subtitle, p.W/2, y+32, paint.Body(11, p.Theme.Ink.Mix(p.Theme.Dim, 0.2)).Centred().Fit(p.W))
}

// Selection draws the bar under the cursor, with a glint that crosses it now and then.
func Selection(p paint.Pen, b paint.Box, disabled bool) {
	const period, crossing, width = 2.4, 0.6, 26
	if disabled {
		p.Glossy(b, theme.DarkPalette.Dim)
		return
	}
	p.Glossy(b, theme.Gold)
	if t := math.Mod(p.Clock.Ambient(), period) / crossing; p.Clock.Lively && t > 0 && t < 1 && b.W > 2*width {
		glint := theme.White.Fade(0.5 * math.Sin(math.Pi*t))
		p.Bar(paint.BoxAt(b.X+(b.W-width)*t, b.Y, width, b.H), glint, glint)
	}
}

// Gauge fills a fraction of so many leaning blocks.
func Gauge(p paint.Pen, b paint.Box, count int, fraction float64, c canvas.Color) {
	step := b.W / float64(count)
	for i := range count {
		block := paint.BoxAt(b.X+float64(i)*step, b.Y, step*0.76, b.H)
		p.Bar(block, c.Fade(0.2), c.Fade(0.2))
		if block.W *= motion.Clamp(fraction*float64(count) - float64(i)); block.W > 0.2 {
			p.Bar(block, c, c)
		}
	}
}
