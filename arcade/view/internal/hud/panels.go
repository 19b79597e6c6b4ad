package hud

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// DrawPanels draws what stands round one board, in front of all effects.
func DrawPanels(cubes *cube.Painter, b *board.Board, labels Labels, layout *Layout) {
	s, at, align := layout.Pen, &layout.Seats[b.Seat], 1.0
	if layout.stacked && !layout.Crowded() {
		align = 0
	}
	if layout.Crowded() {
		drawFoot(s, b, labels.Badge, at)
	} else {
		drawNamePlate(s, labels.Name, labels.Badge, b.Seat, at.Name, at.Badge.W)
	}
	if b.Match.Rules.Hold {
		drawHold(s.Within(at.Hold, layout.zoom), cubes, b)
	}
	if b.Match.Rules.Previews > 0 {
		drawNext(s, cubes, b, layout)
	}
	drawFigures(s, b, labels, layout)
	if b.Match.Rules.Items.On() {
		drawNews(s.Within(at.News, min(at.News.W/leastNews, 1)), b)
	}
	if layout.Crowded() {
		drawCallouts(s.Within(at.Callouts, layout.calloutZoom), b, align, true)
	} else {
		drawCallouts(s.Within(at.Callouts, layout.zoom), b, align, false)
	}
}

func drawNamePlate(p paint.Pen, name, badge string, seat engine.Seat, b paint.Box, badgeRoom float64) {
	color := p.Theme.Seat(seat)
	p.Glossy(b, color)
	widget.Name(p, name, p.Theme.Worn[seat].Emblem, b, paint.Arcade(15, theme.Night))
	if badge != "" {
		drawBadge(p, badge, color, b, badgeRoom)
	}
}

// drawBadge hangs a tab under a name. Several facts take two lines, since one would be cut short.
func drawBadge(p paint.Pen, badge string, color canvas.Color, name paint.Box, room float64) {
	const sides, lineHeight = 12, (badgeHeight - 2) / 2
	first, second := text.CutLastFact(badge)
	size, gap, rise, height := 9.0, 3.0, 0.0, max(badgeHeight-4, p.Least()+5)
	if second != "" {
		pitch := p.Pitch(badge, lineHeight)
		size, gap, rise, height = 8, 0, pitch/2, 2*pitch+4
	}
	f := paint.Bold(size, p.Theme.Legible(theme.Gold)).Centred().Fit(room - sides)
	if !p.Reads(first, f) || !p.Reads(second, f) { // better over a corner of the drop zone than cut short
		f = f.Fit(max(name.W, room) - sides)
	}
	width := max(p.Measure(first, f), p.Measure(second, f)) + sides
	tab := paint.BoxAt(name.Right()-width-3, name.Bottom()+gap, width, height)
	p.Bar(tab, p.Theme.Panel.Mix(color, 0.2), p.Theme.Panel.Mix(color, 0.2))
	p.Text(first, tab.MidX(), tab.MidY()-rise, f)
	p.Text(second, tab.MidX(), tab.MidY()+rise, f)
}
