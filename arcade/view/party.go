package view

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// The times of a party's page: the result moves, and then the next two are called.
const (
	resultWaits = 250 * time.Millisecond
	resultMoves = 650 * time.Millisecond
	callMoves   = 350 * time.Millisecond
)

// progressOf eases from 0 to 1 over a span of a page's age. With effects off, all is in place at once.
func progressOf(p paint.Pen, age, start, span time.Duration) float64 {
	if !p.Clock.Animated {
		return 1
	}
	return motion.EaseOut(float64(age-start) / float64(span))
}

// Party draws the page between a party's matches.
func (v *View) Party(page *pages.Party) {
	const headHeight, nextHeight, gap, widest = 54, 112, 10, 940
	v.footer.prompts = page.Prompts
	v.wear(page.Next[0].Look, page.Next[1].Look)
	scenery.FallingPieces(v.screen, &v.cubes, 12, widest+40, 0.35)
	entrants := len(page.Table.Rows)
	if page.Bracket != nil {
		entrants, _ = bracketSize(page.Bracket)
	}
	p := v.page(widest, max(575, min(v.screen.H-80, 260+48*float64(entrants))))
	t := p.Theme
	width := p.Text(page.Title, 4, 28, paint.Headline(24, theme.Gold).Aligned(0).Fit(p.W*0.45))
	p.Text(page.News, p.W-4, 17, paint.Bold(12, t.Ink).Right().Fit(p.W-width-30))
	p.Text(page.Progress, p.W-4, 39, paint.Body(11, t.Dim).Right().Fit(p.W-width-30))

	chart := paint.BoxAt(0, headHeight, p.W, p.H-headHeight-nextHeight-2*gap)
	if page.Next[0].Name == "" {
		chart.H += nextHeight + gap
	} else {
		v.drawUpNext(p, page, paint.BoxAt(0, chart.Bottom()+gap, p.W, nextHeight))
	}
	p.Panel(chart, theme.Gold)
	if moved := progressOf(p, page.Age, resultWaits, resultMoves); page.Bracket != nil {
		drawBracket(p, page.Bracket, chart.Inset(14, 9), moved)
	} else {
		drawTable(p, &page.Table, chart.Inset(14, 7), moved)
	}
}

func (v *View) drawUpNext(p paint.Pen, page *pages.Party, b paint.Box) {
	const middle = 116
	width, called := (b.W-middle)/2, progressOf(p, page.Age, 0, callMoves)
	for seat, d := range engine.BySeat([]paint.Direction{paint.Leftward, paint.Rightward}) {
		x := b.MidX() + d.X*((middle+width)/2+(1-called)*width)
		v.drawContender(p, &page.Next[seat], p.Theme.Seat(seat), paint.CentredBox(x, b.MidY(), width, b.H))
	}
	p.Text(text.T("UP NEXT"), b.MidX(), b.Y+20, paint.Arcade(11, p.Theme.Dim).Centred().Fit(middle-12))
	p.Text(text.T("VS"), b.MidX(), b.MidY()-2, paint.Headline(28, theme.Gold).Fit(middle-12))
	p.Paragraph(page.Stage, b.MidX(), b.MidY()+18, paint.Bold(10, p.Theme.Ink).Centred().Fit(middle-10), 2)
}

func (v *View) drawContender(p paint.Pen, c *pages.Contender, side canvas.Color, b paint.Box) {
	const pad, capHeight = 14, 20
	t, inner := p.Theme, b.Inset(pad, 0)
	p.Panel(b, side)
	if level, size := c.Look.Character, min(b.H-16, b.W/4); character.Known(level) {
		v.characters.Figure(p, level, character.Pose{}, paint.BoxAt(inner.X-6, b.MidY()-size/2, size, size))
		inner.X, inner.W = inner.X+size, inner.W-size
	}
	plate := paint.BoxAt(inner.X, b.Y+11, inner.W, 30)
	if c.Handicap != "" {
		f, rise := paint.Bold(11, t.Legible(theme.Gold)).Right().Fit(inner.W*0.45), 0.0
		first, second := text.CutLastFact(c.Handicap)
		if second != "" {
			rise = p.Pitch(c.Handicap, 14) / 2
		}
		plate.W -= max(p.Text(first, inner.Right(), plate.MidY()-rise, f), p.Text(second, inner.Right(), plate.MidY()+rise, f)) + 12
	}
	p.Glossy(plate, side)
	widget.Name(p, c.Name, c.Look.Emblem, plate, paint.Arcade(17, theme.Night))

	y := b.Y + 60
	count, keys := keycap.Fit(p, v.keycaps(c.Caps), capHeight, inner.W*0.5)
	keycap.Draw(p, v.keycaps(c.Caps)[:count], inner.Right()-keys, y, capHeight, 0)
	used := p.Text(c.Side, inner.X, y, paint.Arcade(11, t.Legible(side)).Fit(max(inner.W*0.25, (inner.W-keys)*0.45))) + 10
	p.Text(c.Controls, inner.X+used, y, paint.Bold(11, t.Ink).Fit(inner.W-used-keys-6))

	strip := paint.BoxAt(inner.X, b.Y+77, inner.W, 26)
	call := paint.Arcade(12, t.Legible(theme.Gold)).Faded(0.7 + 0.3*p.Clock.Pulse(1200*time.Millisecond))
	if c.Ready {
		p.Glossy(strip, theme.Green)
		call.Color, call.Opacity = theme.Night, 1
	} else {
		p.Bar(strip, t.Ground(0.42), t.Ground(0.2))
	}
	count, keys = keycap.Fit(p, v.keycaps(c.CallCaps), capHeight, 56)
	if count > 0 {
		keys += 8
	}
	call = call.Fit(inner.W - keys - 8)
	x := strip.MidX() - (keys+p.Measure(c.Call, call))/2
	keycap.Draw(p, v.keycaps(c.CallCaps)[:count], x, strip.MidY(), capHeight, 0)
	p.Text(c.Call, x+keys, strip.MidY(), call)
}
