package view

import (
	"math"
	"time"
	"unicode/utf8"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Entry draws slots to fill with characters.
func (v *View) Entry(page *pages.Entry) {
	const widest, okWidth = 104, 84
	v.footer.prompts = page.Prompts
	scenery.FallingPieces(v.screen, &v.cubes, 14, 0, 0.25)
	if len(page.Typists) > 0 {
		v.drawLetterGrid(page)
		return
	}
	t, color, p := &v.theme, v.theme.Seat(page.Seat), v.page(800, 420)
	widget.Header(p, page.Title, "")
	p.Paragraph(page.Subtitle, p.W/2, 72, paint.Bold(14, t.Ink).Centred().Fit(p.W), 2)
	p.Text(page.Whole, p.W/2, 136, paint.Bold(20, t.Ink).Centred().Fit(p.W))
	shown := min(len(page.Slots), pages.SlotsInSight)
	first := max(0, min(page.Cursor+2, len(page.Slots))-shown)
	span := slotPlace(page, max(shown, 1)-1) + 1
	pitch := min((p.W-10)/span, widest)
	for i := first; i < first+shown; i++ {
		r := page.Slots[i]
		b := paint.CentredBox(p.W/2+(slotPlace(page, i-first)+0.5-span/2)*pitch, 236, pitch*0.88, pitch*1.14)
		if page.Group > 0 && i > first && i%page.Group == 0 {
			p.Rect(paint.CentredBox(b.MidX()-(1+groupGap)/2*pitch, b.MidY(), pitch*0.32, pitch*0.09), t.Ink)
		}
		v.addTarget(p, b, pages.Hit{Row: i})
		rim := t.Edge
		if i == page.Cursor {
			rim = color
			for _, d := range []paint.Direction{paint.Upward, paint.Downward} {
				y := b.MidY() + d.Y*(b.H/2+18)
				p.Triangle(b.MidX(), y+d.Y*3*v.clock.Pulse(time.Second), 12, d, t.Legible(color))
				v.addTarget(p, paint.CentredBox(b.MidX(), y, b.W, 36), pages.Hit{Row: i, Arrow: -int(d.Y)})
			}
		}
		p.Plate(b, pitch*0.12, rim)
		face := t.Panel.Mix(rim, 0.14)
		if page.Selected && r != ' ' || i < page.Cursor && i >= page.Cursor-page.Composing {
			face = t.Panel.Mix(color, 0.45)
		}
		p.Plate(b.Inset(3, 3), pitch*0.12-1.5, face)
		switch {
		case r == 0 || r == ' ':
			p.Rect(paint.CentredBox(b.MidX(), b.Y+b.H*0.76, b.W*0.5, math.Ceil(b.H*0.04)), rim)
		case page.Masked && i != page.Cursor:
			dot := v.cubes.Isometric(b.W * 0.34 * p.Unit)
			size := float64(dot.Step)
			v.cubes.Lone(&v.cubes.Set(dot).Cubes[engine.I], p.At(b.MidX(), b.MidY()).Add(-size*(1+dot.Depth)/2, size/3).Round(), 1)
		default:
			p.Print(utf8.AppendRune(p.Figure(), r), b.MidX()+b.W*0.03, b.MidY()-b.H*0.02, paint.Headline(b.H*0.5, color).Fit(b.W*0.85))
		}
	}
	ok := paint.CentredBox(p.W/2, 374, 1.6*okWidth, 38)
	if page.Seconds > 0 {
		drawTimer(p, ok.Right()+70, ok.MidY(), page.Seconds)
	}
	label := paint.Arcade(18, t.Ink).Centred()
	if page.Cursor == len(page.Slots) {
		widget.Selection(p, ok, false)
		label.Color = theme.Night
	} else {
		p.Bar(ok, t.Ground(0.6), t.Ground(0.3))
	}
	p.Text(text.T("OK"), ok.MidX(), ok.MidY(), label)
	v.addTarget(p, ok, pages.Hit{Row: len(page.Slots)})
}

// groupGap is the room for a hyphen, in slots.
const groupGap = 0.55

// slotPlace is how far a slot stands from the first, in slots.
func slotPlace(page *pages.Entry, slot int) float64 {
	if page.Group == 0 {
		return float64(slot)
	}
	return float64(slot) + groupGap*float64(slot/page.Group)
}
