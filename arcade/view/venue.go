package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// nameFont shrinks further than most text does, since a venue's name must not be cut short.
func nameFont(p paint.Pen, name string, size float64) paint.Font {
	f := paint.Headline(size, p.Theme.Seats[0])
	if width := p.Measure(name, f); width > p.W {
		f.Size = max(14, size*p.W/width)
	}
	return f.Fit(p.W)
}

// logoRoom is a pen as large as a logo may be.
func logoRoom(p paint.Pen) paint.Pen {
	return p.Within(paint.BoxAt(0, 0, min(p.W-60, 720), p.H*0.46), 1)
}

func (v *View) drawVenue(p paint.Pen, venue *pages.Venue) {
	const nameHeight, pad, messageLines = 76, 14, 4
	message := paint.Bold(18, p.Theme.Ink).Centred().Fit(min(p.W-20, 860))
	_, height := p.MeasureParagraph(venue.Message, message, messageLines)
	if height > 3*p.LinePitch(message)-1 {
		message.Size = 14
		_, height = p.MeasureParagraph(venue.Message, message, messageLines)
	}
	if venue.Name != "" {
		height += nameHeight
	}
	y := (p.H - height) / 2
	if venue.Logo != nil {
		logo := venue.Logo.Picture
		if sprite, size := logo.Within(logoRoom(p).Size()); sprite != nil {
			b := paint.CentredBox(p.W/2, y-pad/2, float64(size.X)/p.Unit, float64(size.Y)/p.Unit)
			switch {
			case logo.Dark && !p.Theme.Light:
				p.Plate(b.Inset(-pad, -pad), pad, theme.White)
			case logo.Light && p.Theme.Light:
				p.Plate(b.Inset(-pad, -pad), pad, theme.Night)
			}
			p.Canvas.Sprite(sprite, p.At(b.X, b.Y).Round(), 1)
			y = b.Bottom() + 1.5*pad
		}
	}
	if venue.Name != "" {
		p.Text(venue.Name, p.W/2, y+nameHeight/2-4, nameFont(p, venue.Name, 44))
		y += nameHeight
	}
	p.Paragraph(venue.Message, p.W/2, y, message, messageLines)
}
