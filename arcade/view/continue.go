package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// Continue draws the offer.
func (v *View) Continue(page *pages.Continue) {
	const blocks = 10
	scenery.FallingPieces(v.screen, &v.cubes, 12, 620, 0.35)
	s, p, color := v.screen, v.page(760, 575), theme.Gold
	if page.Count <= 3 {
		color = theme.Red
	}
	p.Text(text.T("CONTINUE?"), p.W/2, 68, paint.Headline(62, p.Theme.Seats[0]).Fit(p.W))
	p.Text(page.Stake, p.W/2, 132, paint.Bold(15, p.Theme.Ink).Centred().Fit(p.W))
	scenery.Digit(p, &v.cubes, page.Count, paint.CentredBox(p.W/2, 304-v.landing(page.Progress), 240, 250), page.Count <= 3)
	for i := range blocks {
		c := color
		if i > page.Count {
			c = p.Theme.Edge.Fade(0.6)
		}
		p.Bar(paint.CentredBox(p.W/2+(float64(i)-4.5)*36, 446, 28, 12), c, c)
	}
	v.drawCall(&page.Call, paint.BoxAt(0, p.At(0, p.H).Y/s.Unit-callHeight, s.W, callHeight))
}

// landing is how far above its place a thing still is, that began to drop at progress 0.
func (v *View) landing(progress float64) float64 {
	if !v.clock.Animated {
		return 0
	}
	return 22 * (1 - motion.EaseOut(5*progress))
}
