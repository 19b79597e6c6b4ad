package view

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// Title draws the title page.
func (v *View) Title(page *pages.Title) {
	const taglineHeight, noteHeight = 52, 34
	v.footer.prompts = page.Prompts
	scenery.FallingPieces(v.screen, &v.cubes, 18, 0, 0.4)
	p := v.page(900, 800)
	rowsHeight := min(max(float64(len(page.Rows)), 3)*roomyRow, p.H*0.5)
	logoHeight := min(p.W*0.25, p.H-rowsHeight-taglineHeight-noteHeight-30)
	y := (p.H - logoHeight - taglineHeight - rowsHeight - noteHeight) * 0.55
	scenery.Logo(p, &v.cubes, paint.BoxAt(0, y, p.W, logoHeight))
	y += logoHeight

	v.drawTagline(p, y)
	y += taglineHeight

	if len(page.Rows) > 0 {
		v.drawRows(p, &page.List, paint.BoxAt(p.W/2-160, y, 320, rowsHeight), &v.scroll.page)
	} else {
		call := paint.Headline(32, theme.Gold).Fit(p.W).Faded(0.6 + 0.4*v.clock.Pulse(1600*time.Millisecond))
		p.Text(page.Call, p.W/2, y+rowsHeight/2, call)
	}
	drawHint(p, page.Note, y+rowsHeight+noteHeight/2, paint.Body(11, v.theme.Ink.Mix(v.theme.Dim, 0.5)))
}

const hintPad = 14

// drawHint centres a line on a ground of its own, which falling pieces and confetti pass behind.
func drawHint(p paint.Pen, hint string, y float64, f paint.Font) {
	if f = f.Centred().Fit(p.W - 2*hintPad); hint != "" {
		p.Bar(paint.CentredBox(p.W/2, y+0.5, p.Measure(hint, f)+2*hintPad, max(f.Size, p.Least())+11), p.Theme.Panel, p.Theme.Panel)
		p.Text(hint, p.W/2, y, f)
	}
}

func (v *View) drawTagline(p paint.Pen, y float64) {
	half := p.Text(text.T("HEAD-TO-HEAD CUBE BATTLE"), p.W/2, y+20, paint.Arcade(14, v.theme.Ink).Centred())/2 + 14
	p.Streak(paint.BoxAt(p.W/2-half-130, y+19, 130, 3), 0, v.theme.Seats[0])
	p.Streak(paint.BoxAt(p.W/2+half, y+19, 130, 3), v.theme.Seats[1], 0)
}
