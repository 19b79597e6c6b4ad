package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

// Chart draws a bar chart.
func (v *View) Chart(page *pages.Chart) {
	const lines = 4
	v.footer.prompts = page.Prompts
	t, p := &v.theme, v.page(860*v.screen.Widen(12), 575).Dense()
	widget.Header(p, page.Title, page.Subtitle)
	frame := paint.BoxAt(0, widget.HeaderHeight+2, p.W, 356)
	p.Panel(frame, theme.Gold)
	x := frame.X + 62
	for i, name := range page.Series {
		p.Rect(paint.CentredBox(x, frame.Y+22, 12, 12), t.Seats[1-i])
		x += 38 + p.Text(name, x+12, frame.Y+22, paint.Bold(11, t.Ink).Fit(200))
	}
	plot, most := paint.BoxAt(frame.X+56, frame.Y+48, frame.W-70, frame.H-94), 0
	for _, c := range page.Columns {
		most = max(most, c.Values[0], c.Values[1])
	}
	step := roundStep((most + lines - 1) / lines)
	for i := range lines + 1 {
		y := plot.Bottom() - plot.H*float64(i)/lines
		p.Rect(paint.BoxAt(plot.X, y, plot.W, 1), t.Edge.Fade(0.7))
		p.Print(p.Figure().Number(i*step), plot.X-7, y, paint.Body(10, t.Dim).Right().Fit(44))
	}
	pitch := plot.W / pages.ChartColumns
	for i, c := range page.Columns {
		slot, ink := paint.BoxAt(plot.X+float64(i)*pitch, plot.Y-6, pitch, plot.H+46), t.Dim
		v.addTarget(p, slot, pages.Hit{Row: i})
		if i == page.Cursor {
			p.Plate(slot, 4, theme.Gold.Fade(0.2))
			ink = t.Legible(theme.Gold)
		}
		for series, value := range c.Values {
			if height := max(2, plot.H*float64(value)/float64(lines*step)); value > 0 {
				p.Rect(paint.BoxAt(slot.X+pitch*(0.14+0.37*float64(series)), plot.Bottom()-height, pitch*0.35, height), t.Seats[1-series])
			}
		}
		p.Text(c.Label, slot.MidX(), plot.Bottom()+12, paint.Body(9, ink).Centred().Fit(pitch-3))
		p.Text(c.Sublabel, slot.MidX(), plot.Bottom()+31, paint.Bold(11, ink).Centred().Fit(pitch-3))
	}
	p.Text(page.Heading, p.W/2, frame.Bottom()+24, paint.Bold(14, t.Legible(theme.Gold)).Centred().Fit(p.W))
	for i, figure := range page.Figures {
		pitch := p.W / float64(len(page.Figures))
		tile := paint.BoxAt(float64(i)*pitch+5, frame.Bottom()+46, pitch-10, 68)
		p.Bar(tile, t.Ground(0.42), t.Ground(0.16))
		p.Text(figure.Label, tile.MidX(), tile.Y+17, paint.Bold(11, t.Dim).Centred().Fit(tile.W-12))
		p.Text(figure.Value, tile.MidX(), tile.Y+45, paint.Bold(19, t.Ink).Centred().Fit(tile.W-12))
	}
}

// roundStep is the first of 1, 2, 5, 10, 20 and so on that is no less than n.
func roundStep(n int) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if step >= n || power >= 1e8 {
				return max(step, n)
			}
		}
	}
}
