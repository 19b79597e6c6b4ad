package view

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// occasionColour is silver for a semi-final, and gold for a final.
func occasionColour(o pages.Occasion) canvas.Color {
	if o == pages.Final {
		return theme.Gold
	}
	return medals[1]
}

// drawSpotlights lights a big match from above, behind all else. The beams stand still, so they cost a steady frame nothing.
func drawSpotlights(s paint.Pen, o pages.Occasion, floor float64) {
	if o == pages.Ordinary {
		return
	}
	c, beams := occasionColour(o), 2+4*int(o-pages.SemiFinal)
	for i := 0; i < beams && !s.Theme.Patterned; i++ {
		along := (float64(i) + 0.5) / float64(beams)
		lamp, spot, reach := s.W*(1.3*along-0.15), s.W*(0.1+0.8*along), s.W/12
		lamp = max(0, min(lamp, s.W))
		s.Canvas.Shade(canvas.Quad{s.At(lamp-8, 0), s.At(lamp+8, 0), s.At(spot+reach, floor), s.At(spot-reach, floor)}, c.Fade(0.26), c.Fade(0.08))
	}
	const rail = 4 // a frame round the screen, which shows even where four boards hide the beams
	for _, side := range [...]paint.Box{paint.BoxAt(0, 0, s.W, rail), paint.BoxAt(0, floor-rail, s.W, rail), paint.BoxAt(0, 0, rail, floor), paint.BoxAt(s.W-rail, 0, rail, floor)} {
		s.Rect(side, s.Theme.Legible(c))
	}
}

// drawOccasion names a big match across the boards until it starts, and from then on in the footer.
func (v *View) drawOccasion(page *pages.Play) {
	const height = 64
	v.footer.occasion = page.Occasion
	if s := v.screen; page.Occasion != pages.Ordinary && page.Countdown.Active && page.Countdown.Number > 0 {
		v.setter.Layer++
		drawOccasionRibbon(s, page.Occasion, page.Stage, paint.CentredBox(s.W/2, s.H-footerHeight-height, s.W+height, height))
	}
}

// drawOccasionRibbon has a crown at each end of a final's words.
func drawOccasionRibbon(p paint.Pen, o pages.Occasion, words string, b paint.Box) {
	p.Glossy(b, occasionColour(o))
	width := p.Text(words, b.MidX(), b.MidY(), paint.Arcade(b.H*0.6, theme.Night).Centred().Fit(b.W-4*b.H))
	if o == pages.Final {
		drawCrown(p, b.MidX()-width/2-b.H*0.8, b.MidY(), b.H*0.3, theme.Night)
		drawCrown(p, b.MidX()+width/2+b.H*0.8, b.MidY(), b.H*0.3, theme.Night)
	}
}
