package view

import (
	"slices"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

const contenderGap, keyHelps = 8, 6

// upNextLayout is a ribbon that names a party's next match, over a card for each who plays it.
type upNextLayout struct {
	ribbon, card  float64 // heights
	columns, rows int     // of cards
	keyRows       int     // of a card's list of controls, which has as many columns as fit
}

// layOutUpNext has two rows of cards in a tall window, where one would leave no room for their words.
func layOutUpNext(p paint.Pen, page *pages.Party, tall bool) upNextLayout {
	const keyColumn = 150
	l := upNextLayout{ribbon: 28 + 8*float64(page.Occasion), card: 112, columns: max(len(page.Next), 2), rows: 1}
	if tall && l.columns > 3 {
		l.columns, l.rows = 2, 2
	}
	l.keyRows = keyHelps / min(max(int(p.W/float64(l.columns)/keyColumn), 1), 3)
	if slices.ContainsFunc(page.Next, func(c pages.Contender) bool { return len(c.Keys) > 0 }) {
		l.card += float64(l.keyRows)*keyRowHeight(p) + 2
	}
	return l
}

func keyRowHeight(p paint.Pen) float64 { return keycap.Height(p, promptCap) + 2 }

func (l upNextLayout) height() float64 { return l.ribbon + float64(l.rows)*(l.card+contenderGap) }

func (v *View) drawUpNext(p paint.Pen, page *pages.Party, l upNextLayout, top float64) {
	drawBilling(p, page, paint.BoxAt(0, top, p.W, l.ribbon))
	gap, called := float64(contenderGap), progressOf(p, page.Age, 0, callMoves)
	top += l.ribbon + contenderGap
	if len(page.Next) == 2 {
		gap = min(p.W/10, 80)
		p.Text(text.T("VS"), p.W/2, top+l.card/2, paint.Headline(28, theme.Gold).Fit(gap-10))
	}
	width := (p.W+gap)/float64(l.columns) - gap
	for seat := range engine.BySeat(page.Next) {
		b := paint.BoxAt(float64(int(seat)%l.columns)*(width+gap), top+float64(int(seat)/l.columns)*(l.card+gap), width, l.card)
		b.X += (1 - called) * 2 * (b.MidX() - p.W/2)
		v.drawContender(p, &page.Next[seat], p.Theme.Seat(seat), b, l.keyRows)
	}
}

// drawBilling says what is at stake, and which game decides it.
func drawBilling(p paint.Pen, page *pages.Party, b paint.Box) {
	stage, game, x := paint.Bold(13, p.Theme.Legible(theme.Gold)), paint.Bold(12, p.Theme.Ink), b.X+16
	if page.Occasion == pages.Ordinary {
		p.Bar(b, p.Theme.Ground(0.5), p.Theme.Ground(0.2))
		x += p.Text(text.T("UP NEXT"), x, b.MidY(), paint.Arcade(11, p.Theme.Dim).Fit(b.W*0.2)) + 12
	} else {
		p.Glossy(b, occasionColour(page.Occasion))
		stage, game.Color = paint.Arcade(b.H*0.5, theme.Night), theme.Night
	}
	if page.Occasion == pages.Final {
		drawCrown(p, x+b.H*0.36, b.MidY(), b.H*0.26, theme.Night)
		x += b.H
	}
	x += p.Text(page.Stage, x, b.MidY(), stage.Fit(b.W*0.3)) + 12
	p.Text(page.Game, b.Right()-16, b.MidY(), game.Right().Fit(b.Right()-16-x))
}

func (v *View) drawContender(p paint.Pen, c *pages.Contender, side canvas.Color, b paint.Box, keyRows int) {
	t, inner := p.Theme, b.Inset(min(14, b.W/24), 0)
	p.Panel(b, side)
	level, size := c.Look.Face(), min(96, b.W/4)
	switch free := paint.BoxAt(inner.X, b.Y+72, inner.W, b.H-112); {
	case !character.Known(level), len(c.Keys) > 0: // they need all the width
	case free.H > size:
		v.characters.Figure(p, level, character.Pose{}, free)
	default:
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

	y, used := b.Y+60, 0.0
	if c.Side != "" {
		used = p.Text(c.Side, inner.X, y, paint.Arcade(11, t.Legible(side)).Fit(inner.W*0.45)) + 10
	}
	p.Text(c.Controls, inner.X+used, y, paint.Bold(11, t.Ink).Fit(inner.W-used))
	v.drawKeyHelps(p, c.Keys, keyRows, paint.BoxAt(inner.X, y+12, inner.W, keyRowHeight(p)))
	v.drawReadiness(p, c, paint.BoxAt(inner.X, b.Bottom()-35, inner.W, 26))
}

// drawKeyHelps shares the width of the first row among the columns, by what each needs.
func (v *View) drawKeyHelps(p paint.Pen, keys []pages.Prompt, rows int, first paint.Box) {
	var needs [keyHelps]float64
	keys = keys[:min(len(keys), keyHelps)]
	for i, key := range keys {
		_, width := keycap.Fit(p, v.keycaps(key.Caps), promptCap, first.W)
		needs[i/rows] = max(needs[i/rows], width+p.Measure(key.Text, paint.Body(10, 0))+8)
	}
	total, b := 0.0, first
	for _, need := range needs {
		total += need
	}
	for i, key := range keys {
		width := first.W * needs[i/rows] / total
		v.drawKeyHelp(p, key, paint.BoxAt(b.X, b.Y+float64(i%rows)*b.H, width-4, b.H))
		if i%rows == rows-1 {
			b.X += width
		}
	}
}

func (v *View) drawKeyHelp(p paint.Pen, key pages.Prompt, b paint.Box) {
	caps := v.keycaps(key.Caps)
	count, width := keycap.Fit(p, caps, promptCap, b.W*0.5)
	keycap.Draw(p, caps[:count], b.X, b.MidY(), promptCap, 0)
	p.Text(key.Text, b.X+width+4, b.MidY(), paint.Body(10, p.Theme.Ink).Fit(b.W-width-4))
}

func (v *View) drawReadiness(p paint.Pen, c *pages.Contender, strip paint.Box) {
	const capHeight = 20
	t := p.Theme
	call := paint.Arcade(12, t.Dim)
	switch {
	case c.Ready:
		p.Glossy(strip, theme.Green)
		call.Color = theme.Night
	case c.Queued:
		p.Bar(strip, t.Ground(0.2), t.Ground(0.1))
	default:
		p.Bar(strip, t.Ground(0.42), t.Ground(0.2))
		call = paint.Arcade(12, t.Legible(theme.Gold)).Faded(0.7 + 0.3*p.Clock.Pulse(1200*time.Millisecond))
	}
	caps := v.keycaps(c.CallCaps)
	count, keys := keycap.Fit(p, caps, capHeight, 80)
	if count > 0 {
		keys += 8
	}
	if !p.Reads(c.Call, call.Fit(strip.W-keys-8)) { // the words matter more than the key
		count, keys = 0, 0
	}
	call = call.Fit(strip.W - keys - 8)
	x := strip.MidX() - (keys+p.Measure(c.Call, call))/2
	keycap.Draw(p, caps[:count], x, strip.MidY(), capHeight, 0)
	p.Text(c.Call, x+keys, strip.MidY(), call)
}
