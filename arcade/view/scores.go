package view

import (
	"strings"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

var medals = [...]canvas.Color{theme.Gold, 0xffcfd8ee, 0xffe8935a}

// Scores draws a table of records.
func (v *View) Scores(page *pages.Scores) {
	const places, rowHeight, arrowRoom = 10, 47, 44
	v.footer.prompts = page.Prompts
	scenery.FallingPieces(v.screen, &v.cubes, 12, 720*v.screen.Widen(11.5), 0.35)
	t, p := &v.theme, v.page(680*v.screen.Widen(11.5), 575)
	widget.Header(p, page.Title, page.Subtitle)
	for i := range places {
		b := paint.BoxAt(arrowRoom, widget.HeaderHeight+4+float64(i)*rowHeight, p.W-2*arrowRoom, rowHeight-6)
		rank, ink, detail := t.Dim, t.Ink, t.Dim
		if i >= len(page.Rows) {
			p.Bar(b, t.Panel.Fade(0.5), t.Panel.Fade(0.5))
			p.Print(p.Figure().Number(i+1), b.X+32, b.MidY(), paint.Arcade(16, rank).Centred())
			p.Text("- - -", b.X+70, b.MidY(), paint.Arcade(16, rank))
			continue
		}
		ground := t.Ground(0.3)
		if i < len(medals) {
			rank, ground = t.Legible(medals[i]), t.Panel.Mix(medals[i], 0.22)
		}
		if i == page.Highlight {
			widget.Selection(p, b, false)
			rank, ink, detail = theme.Night, theme.Night, theme.Night
		} else {
			p.Streak(b, ground.Fade(0.92), t.Ground(0.2).Fade(0.92))
		}
		row, names := &page.Rows[i], 96.0
		if strings.Contains(row.Initials, "+") { // a pair's
			names = min(150, b.W*0.27)
		}
		p.Print(p.Figure().Number(i+1), b.X+32, b.MidY(), paint.Arcade(20, rank).Centred())
		p.Text(row.Initials, b.X+70, b.MidY(), paint.Arcade(20, ink).Fit(names))
		p.Text(row.Value, b.X+b.W*0.6, b.MidY(), paint.Arcade(20, ink).Right().Fit(b.W*0.6-80-names))
		p.Text(row.Detail, b.Right()-18, b.MidY(), paint.Body(10, detail).Right().Fit(b.W*0.4-34))
	}
	if page.Arrows {
		for _, d := range []paint.Direction{paint.Leftward, paint.Rightward} {
			x, y := p.W/2+d.X*(p.W/2-16), widget.HeaderHeight+places*rowHeight/2.0
			p.Triangle(x+d.X*3*v.clock.Pulse(time.Second), y, 15, d, t.Legible(theme.Gold))
			v.addTarget(p, paint.CentredBox(x, y, arrowRoom, 3*rowHeight), pages.Hit{Arrow: int(d.X)})
		}
	}
}
