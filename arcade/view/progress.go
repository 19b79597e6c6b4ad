package view

import (
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

// Progress draws a player's charts, each with the selected week's figures at its left.
func (v *View) Progress(page *pages.Progress) {
	const gap, datesHeight, wordsWidth, scaleWidth = 8, 26, 210, 90
	v.footer.prompts = page.Prompts
	v.wear(page.Look)
	p := v.page(860*v.screen.Widen(12), 575).Dense()
	widget.Header(p, page.Title, page.Subtitle)
	height := (p.H - widget.HeaderHeight - datesHeight) / float64(max(len(page.Charts), 1))
	plot := trendPlot{Box: paint.BoxAt(wordsWidth+20, 0, p.W-wordsWidth-scaleWidth-34, height-gap-48), weeks: len(page.Weeks), cursor: page.Cursor}
	for i := range page.Charts {
		chart, b := &page.Charts[i], paint.BoxAt(0, widget.HeaderHeight+float64(i)*height, p.W, height-gap)
		p.Panel(b, 0)
		p.Text(chart.Title, 16, b.Y+22, paint.Arcade(12, p.Theme.Ink).Fit(wordsWidth-16))
		if plot.Y = b.Y + 24; !plot.measure(chart) {
			p.Paragraph(chart.Empty, b.MidX(), b.MidY()-6, paint.Body(12, p.Theme.Dim).Centred().Fit(b.W-40), 2)
			continue
		}
		plot.drawGrid(p, scaleWidth-14)
		for j := range chart.Lines {
			line, color := &chart.Lines[j], [2]canvas.Color{p.Theme.Legible(p.Theme.Seat(0)), p.Theme.Ink}[j%2]
			plot.drawLine(p, line, color, j > 0)
			y := b.Y + 34 + (float64(j)+0.4)*(b.H-40)/float64(len(chart.Lines))
			p.Text(line.Figures[page.Cursor], 16, y-4, paint.Arcade(24-6*float64(len(chart.Lines)-1), color).Fit(wordsWidth-16))
			p.Text(line.Name, 16, y+20, paint.Body(11, p.Theme.Dim).Fit(wordsWidth-16))
		}
	}
	if date, y := paint.Body(11, p.Theme.Ink).Fit(plot.W/2-6), p.H-datesHeight/2-3; len(page.Weeks) > 1 {
		p.Text(page.Weeks[0], plot.X, y, date)
		p.Text(page.Weeks[len(page.Weeks)-1], plot.Right(), y, date.Right())
	}
}

// trendPlot is the room of one chart, and the values at its bottom and top.
type trendPlot struct {
	paint.Box
	weeks, cursor     int
	low, high         float64
	lowest, uppermost string
}

// measure fits the plot to a chart, and reports whether that has any point.
func (t *trendPlot) measure(chart *pages.Trend) bool {
	t.low, t.high = 0, 0
	for _, line := range chart.Lines {
		for week, value := range line.Values {
			if value > t.high {
				t.high, t.uppermost = value, line.Figures[week]
			}
			if value > 0 && (value < t.low || t.low == 0) {
				t.low, t.lowest = value, line.Figures[week]
			}
		}
	}
	return t.high > 0
}

func (t *trendPlot) xOf(week int) float64 {
	if t.weeks < 2 {
		return t.MidX()
	}
	return t.X + t.W*float64(week)/float64(t.weeks-1)
}

func (t *trendPlot) yOf(value float64) float64 {
	if t.high == t.low {
		return t.MidY()
	}
	return t.Bottom() - t.H*(value-t.low)/(t.high-t.low)
}

func (t *trendPlot) drawGrid(p paint.Pen, scaleWidth float64) {
	for i := range 3 {
		p.Rect(paint.BoxAt(t.X, t.Y+t.H*float64(i)/2, t.W, 1), p.Theme.Edge.Fade(0.6))
	}
	p.Rect(paint.CentredBox(t.xOf(t.cursor), t.MidY(), 2, t.H+20), p.Theme.Legible(theme.Gold))
	scale := paint.Body(11, p.Theme.Dim).Fit(scaleWidth)
	if p.Text(t.uppermost, t.Right()+16, t.yOf(t.high), scale); t.high > t.low {
		p.Text(t.lowest, t.Right()+16, t.Bottom(), scale)
	}
}

// drawLine joins the weeks that have a value. A second line has square points, so that colour is not all that tells them apart.
func (t *trendPlot) drawLine(p paint.Pen, line *pages.Line, color canvas.Color, square bool) {
	var from canvas.Point
	for week, value := range line.Values {
		if value <= 0 {
			continue
		}
		x, y, size := t.xOf(week), t.yOf(value), 4.0
		if from != (canvas.Point{}) {
			p.Canvas.Fill(canvas.Line(from, p.At(x, y), 2.2*p.Unit), color)
		}
		if from = p.At(x, y); week == t.cursor {
			size = 8
		}
		if square {
			p.Rect(paint.CentredBox(x, y, 1.5*size, 1.5*size), color)
		} else {
			p.Spark(from, size*p.Unit, color)
		}
	}
}
