package view

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

// The heights of a row, with the gap below it. Rows close up before they start to scroll.
const (
	illustratedRow = 56
	roomyRow       = 40
	tightRow       = 29
)

func selectable(r *pages.Row) bool { return !r.Heading && !r.Disabled }

// plain reports whether a row is only a label.
func plain(r *pages.Row) bool {
	return r.Value == "" && r.Icon == "" && !r.Adjustable && !r.More && !r.HasBar && len(r.Caps) == 0 && r.Look == pages.Look{}
}

// scrolled returns the first row to show: as near the last one as keeps the cursor in sight,
// along with the rows next to it that the cursor cannot reach.
func scrolled(l *pages.List, first, visible int) int {
	if l.Cursor >= 0 && l.Cursor < len(l.Rows) {
		above, below := l.Cursor, l.Cursor
		for above > 0 && !selectable(&l.Rows[above-1]) {
			above--
		}
		for below < len(l.Rows)-1 && !selectable(&l.Rows[below+1]) {
			below++
		}
		first = min(max(first, below-visible+1), above)
		first = min(max(first, l.Cursor-visible+1), l.Cursor)
	}
	return max(min(first, len(l.Rows)-visible), 0)
}

// roomyHeight is the height of the list's rows where there is room for it.
func roomyHeight(l *pages.List) float64 {
	if illustrated(l) {
		return illustratedRow
	}
	return roomyRow
}

// drawRows draws a list from the top of an area, and keeps its place in first. A list of mere labels is centred.
func (v *View) drawRows(p paint.Pen, l *pages.List, area paint.Box, first *int) {
	centred := true
	for i := range l.Rows {
		centred = centred && plain(&l.Rows[i])
	}
	v.drawAlignedRows(p, l, area, first, centred)
}

func (v *View) drawAlignedRows(p paint.Pen, l *pages.List, area paint.Box, first *int, centred bool) {
	tight := max(tightRow*roomyHeight(l)/roomyRow, 1.95*p.Least())
	height := min(max(area.H/float64(max(len(l.Rows), 1)), tight), roomyHeight(l))
	visible := min(max(int(area.H/height+0.01), 1), len(l.Rows))
	*first = scrolled(l, *first, visible)
	if visible < len(l.Rows) {
		height = area.H / float64(visible)
		area.W -= 14
		track, share := paint.BoxAt(area.Right()+10, area.Y, 4, area.H-4), 1/float64(len(l.Rows))
		p.Rect(track, p.Theme.Edge.Fade(0.6))
		p.Rect(paint.BoxAt(track.X, track.Y+track.H*share*float64(*first), track.W, track.H*share*float64(visible)), p.Theme.Legible(theme.Gold))
	}
	for i := *first; i < *first+visible; i++ {
		v.drawRow(p, l, i, paint.BoxAt(area.X, area.Y+float64(i-*first)*height, area.W, height*0.86), centred)
	}
}

const buttonGap = 10

// buttonNeeds is the width of a button whose label does not shrink, with its gap.
func buttonNeeds(p paint.Pen, r *pages.Row, height float64) float64 {
	return p.Measure(r.Label, paint.Arcade(height*0.43, 0)) + 3*buttonGap
}

// drawButtons draws a list in one line across an area.
func (v *View) drawButtons(p paint.Pen, l *pages.List, area paint.Box) {
	v.drawButtonLine(p, l, 0, len(l.Rows), area)
}

// drawWrappedButtons takes a second line sooner than cut labels short, if the window has room for it under the page.
func (v *View) drawWrappedButtons(p paint.Pen, l *pages.List, area paint.Box) {
	total, first := 0.0, len(l.Rows)
	for i := range l.Rows {
		total += buttonNeeds(p, &l.Rows[i], area.H)
	}
	if below := (v.screen.H - footerHeight - p.H) / 2; total*0.85 > area.W && below > area.H {
		first = (first + 1) / 2
	}
	v.drawButtonLine(p, l, 0, first, area)
	area.Y += area.H + buttonGap
	v.drawButtonLine(p, l, first, len(l.Rows), area)
}

func (v *View) drawButtonLine(p paint.Pen, l *pages.List, from, to int, area paint.Box) {
	const widest = 210
	n := float64(to - from)
	width, longest, total := min((area.W+buttonGap)/n, widest), 0.0, 0.0
	for i := from; i < to; i++ {
		need := buttonNeeds(p, &l.Rows[i], area.H)
		longest, total = max(longest, need), total+need
	}
	// The buttons are equal, unless a label would have to shrink much.
	x, shared := area.MidX()-n*width/2+buttonGap/2, longest*0.8 > width
	for i := from; i < to; i++ {
		own := width
		if shared {
			own = n * width * buttonNeeds(p, &l.Rows[i], area.H) / total
		}
		v.drawRow(p, l, i, paint.BoxAt(x, area.Y, own-buttonGap, area.H), plain(&l.Rows[i]))
		x += own
	}
}

func drawHeading(p paint.Pen, label string, b paint.Box, color canvas.Color) {
	ink := p.Theme.Legible(color)
	width := p.Text(label, b.X+4, b.MidY()+3, paint.Arcade(11, ink).Fit(b.W-20))
	p.Streak(paint.BoxAt(b.X+width+14, b.MidY()+2, max(b.W-width-14, 1), 2), ink.Fade(0.8), 0)
}

func (v *View) drawRow(p paint.Pen, l *pages.List, index int, b paint.Box, centred bool) {
	r, t := &l.Rows[index], p.Theme
	if r.Heading {
		drawHeading(p, r.Label, b, t.Seats[0])
		return
	}
	p = p.AtMost(b.H * 0.62)
	pad := min(b.W*0.06, 20)
	label, value := paint.Bold(min(b.H*0.44, 13), t.Ink), paint.Bold(min(b.H*0.44, 13), t.Legible(t.Seats[0].Mix(theme.White, 0.35)))
	if centred {
		label = paint.Arcade(b.H*0.43, t.Ink)
	}
	if index == l.Cursor {
		widget.Selection(p, b, r.Disabled)
		label.Color, value.Color = theme.Night, theme.Night
	} else {
		p.Bar(b, t.Ground(0.42).Fade(0.94), t.Ground(0.16).Fade(0.94))
	}
	if r.Disabled && index != l.Cursor {
		label.Color, value.Color = t.Dim, t.Dim
	}
	if selectable(r) {
		v.addTarget(p, b.Inset(0, -b.H*0.08), pages.Hit{Row: index})
	}
	if centred {
		p.Text(r.Label, b.MidX(), b.MidY(), label.Centred().Fit(b.W-2*pad))
		return
	}
	inner := b.Inset(pad, 0)
	if art := icons[r.Icon]; art != nil {
		size, c := min(b.H*0.62, 27), t.Cubes[art.kind]
		if index == l.Cursor {
			c = theme.Night
		}
		art.pixels.Draw(p, inner.X+size/2-4, inner.MidY(), size, c)
		inner.X, inner.W = inner.X+size+10, inner.W-size-10
	}
	if r.Look != (pages.Look{}) {
		taken := drawChip(p, r.Look, inner.X, inner.MidY(), b.H*0.84) + 8
		inner.X, inner.W = inner.X+taken, inner.W-taken
	}
	if r.More {
		const room, dot = 18, 3.4
		for i := range 3 {
			p.Rect(paint.CentredBox(inner.Right(), inner.MidY()+float64(i-1)*2*dot, dot, dot), label.Color)
		}
		inner.W -= room
		v.addTarget(p, paint.BoxAt(inner.Right(), b.Y, b.Right()-inner.Right(), b.H), pages.Hit{Row: index, Arrow: 1})
	}
	// The value may take all that the label leaves, and never less than half.
	room := max(inner.W-p.Measure(r.Label, label)-pad, inner.W/2)
	taken := v.drawRowValue(p, r, index, paint.BoxAt(inner.Right()-room, b.Y, room, b.H), value)
	p.Text(r.Label, inner.X, b.MidY(), label.Fit(inner.W-taken-pad/2))
}

// drawRowValue draws what is right of the label, and returns its width.
func (v *View) drawRowValue(p paint.Pen, r *pages.Row, index int, b paint.Box, f paint.Font) float64 {
	const arrowWidth, usualWidth = 20, 190
	if keys := v.keycaps(r.Caps); len(keys) > 0 {
		height := b.H * 0.78
		count, width := keycap.Fit(p, keys, height, b.W)
		keycap.Draw(p, keys[:count], b.Right()-width, b.MidY(), height, 0)
		return width
	}
	if !r.Adjustable && !r.HasBar {
		return p.Text(r.Value, b.Right(), b.MidY(), f.Right().Fit(b.W))
	}
	width := min(max(usualWidth*p.Widen(13), p.Measure(r.Value, f)+2*arrowWidth), b.W)
	b = paint.BoxAt(b.Right()-width, b.Y, width, b.H)
	if r.Adjustable {
		for _, d := range []paint.Direction{paint.Leftward, paint.Rightward} {
			x := b.MidX() + d.X*(b.W/2-5)
			p.Triangle(x, b.MidY(), 6, d, f.Color)
			if selectable(r) {
				v.addTarget(p, paint.CentredBox(x, b.MidY(), 1.6*arrowWidth, b.H), pages.Hit{Row: index, Arrow: int(d.X)})
			}
		}
	}
	b = b.Inset(arrowWidth, 0)
	if !r.HasBar {
		p.Text(r.Value, b.MidX(), b.MidY(), f.Centred().Fit(b.W))
		return width
	}
	if r.Value != "" {
		number := b.W * 0.4
		p.Text(r.Value, b.Right(), b.MidY(), f.Right().Fit(number-6))
		b.W -= number
	}
	widget.Gauge(p, paint.CentredBox(b.MidX(), b.MidY(), b.W, b.H*0.42), 10, r.Bar, f.Color)
	return width
}
