package view

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

const callHeight, languagesHeight = 110, 40

// Attract draws a page of a kiosk that nobody is playing.
func (v *View) Attract(page *pages.Attract) {
	s := v.screen
	// A tall window has room to bring the call up to where people look.
	bottom := min(s.H-footerHeight, s.H/2+420)
	band := paint.BoxAt(0, bottom-callHeight, s.W, callHeight)
	above := s.Within(paint.BoxAt(16, s.H-footerHeight-bottom, s.W-32, band.Y-(s.H-footerHeight-bottom)), 1)
	offered := len(page.Languages.Names) > 1 && page.HowTo == nil && page.Scores == nil // those two need all their room
	poster := above
	if offered {
		poster.H -= languagesHeight
	}
	if logo := page.Venue.Logo; logo != nil {
		logo.Picture.Within(logoRoom(poster).Size()) // to have it ready for its turn
	}
	switch {
	case page.Play != nil:
		v.Play(page.Play)
		band.Y = s.H*0.36 - callHeight/2 // over the empty tops of the wells
	case page.HowTo != nil, page.Scores != nil:
		zoom := min(1, above.H/(leastHeight-footerHeight))
		v.screen = s.Within(paint.BoxAt(0, band.Y-above.H, s.W, above.H+footerHeight*zoom), zoom).Dense()
		if page.HowTo != nil {
			v.HowTo(page.HowTo)
		} else {
			v.Scores(page.Scores)
		}
		v.screen = s
	case page.ShowVenue:
		scenery.FallingPieces(s, &v.cubes, 12, 840, 0.3)
		v.drawVenue(poster, &page.Venue)
	default:
		scenery.FallingPieces(s, &v.cubes, 18, 0, 0.4)
		v.drawMarquee(poster, page.Venue.Name)
	}
	if v.drawCall(&page.Call, band); offered {
		v.drawLanguages(&page.Languages, band.Y)
	}
}

// drawLanguages draws a tab on top of the call.
func (v *View) drawLanguages(l *pages.Languages, bottom float64) {
	const arrowRoom = 34
	s, count := v.screen, float64(len(l.Names))
	pitch := min(136, (s.W-40-2*arrowRoom)/count)
	tab := paint.CentredBox(s.W/2, bottom-languagesHeight/2, count*pitch+2*arrowRoom, languagesHeight)
	s.Rect(tab, theme.Night.Fade(0.86))
	s.Triangle(tab.X+arrowRoom/2, tab.MidY(), 9, paint.Leftward, theme.Gold)
	s.Triangle(tab.Right()-arrowRoom/2, tab.MidY(), 9, paint.Rightward, theme.Gold)
	for i, name := range l.Names {
		b, ink := paint.CentredBox(tab.X+arrowRoom+(float64(i)+0.5)*pitch, tab.MidY(), pitch-8, 29), theme.White
		if i == l.InUse {
			s.Glossy(b, theme.Gold)
			ink = theme.Night
		}
		s.Text(name, b.MidX(), b.MidY(), paint.Bold(14, ink).Centred().Fit(b.W-12))
	}
}

// beckon is the opacity of words that blink slowly.
func (v *View) beckon() float64 { return min(1, 0.7+v.clock.Pulse(1200*time.Millisecond)) }

// drawCall draws a lit sign across the window, with lamps that chase along its edges.
func (v *View) drawCall(c *pages.Call, band paint.Box) {
	const pitch, reach = 26, 2 * scenery.DriftReach
	s, color, opacity, chase := v.screen, theme.Gold, v.beckon(), 0
	switch {
	case c.Shut:
		color, opacity = theme.Red, 1
	case v.clock.Lively:
		chase = int(v.clock.Ambient() * 2.5)
	}
	v.setter.Layer++
	s.Rect(band.Inset(-reach, 0), theme.Night.Fade(0.86))
	for i := range int(s.W/pitch) + 1 {
		lamp := color.Fade(0.22)
		if (i+2*chase)%3 == 0 && !c.Shut {
			lamp = color
		}
		x := (float64(i) + 0.5) * pitch
		s.Spark(s.At(x, band.Y+7), 4*s.Unit, lamp)
		s.Spark(s.At(s.W-x, band.Bottom()-7), 4*s.Unit, lamp)
	}
	y := band.MidY()
	if c.Terms != "" {
		y -= 14
		s.Text(c.Terms, s.W/2, band.Bottom()-25, paint.Bold(13, theme.White).Centred().Fit(s.W-40))
	}
	s.Text(c.Text, s.W/2, y, paint.Headline(48, color).Fit(s.W-40).Faded(opacity))
}

func (v *View) drawMarquee(p paint.Pen, venue string) {
	height := min(min(p.W, 900)*0.25, p.H*0.55)
	y := (p.H - height - 50) / 2
	p.Text(venue, p.W/2, y-44, nameFont(p, venue, 22))
	scenery.Logo(p, &v.cubes, paint.CentredBox(p.W/2, y+height/2, min(p.W, 900), height))
	v.drawTagline(p, y+height)
	drawHint(p, text.T("One or two players. The winner stays on."), y+height+66, paint.Bold(13, p.Theme.Ink))
}
