package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

const speechHeight = 38

// drawSpeech draws a bubble that points up at the speaker's half of a page. News of anyone else stands in the middle.
func (v *View) drawSpeech(p paint.Pen, s *pages.Speech, y float64) {
	const pad = 18
	if s.Words == "" {
		return
	}
	v.setter.Layer++
	f := paint.Bold(18, theme.Night).Centred().Fit(p.W - 2*pad)
	b, rim := paint.CentredBox(p.W/2, y, p.Measure(s.Words, f)+2*pad, speechHeight), theme.Gold
	if s.Side != engine.NoSeat {
		x := p.W * (0.22 + 0.56*float64(s.Side))
		b.X, rim = max(min(x-b.W/2, p.W-b.W), 0), p.Theme.Seat(s.Side)
		p.Triangle(x, b.Y-4, 10, paint.Upward, rim)
	}
	p.Plate(b, 10, rim)
	p.Plate(b.Inset(3, 3), 8, theme.White)
	p.Text(s.Words, b.MidX(), b.MidY(), f)
}
