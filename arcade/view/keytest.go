package view

import (
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

// KeyTest draws the keyboard.
func (v *View) KeyTest(page *pages.KeyTest) {
	v.footer.prompts = page.Prompts
	t, p := &v.theme, v.page(860*v.screen.Widen(13), 575)
	widget.Header(p, page.Title, "")
	p.Paragraph(page.Instruction, p.W/2, 68, paint.Bold(14, t.Ink).Centred().Fit(p.W), 2)
	if page.Steps > 0 {
		steps := min(page.Steps, 24)
		widget.Gauge(p, paint.CentredBox(p.W/2, 140, min(float64(steps)*36, p.W), 10), steps, float64(page.Step)/float64(page.Steps), t.Legible(theme.Green))
	}
	keycap.DrawKeyboard(p.Within(paint.CentredBox(p.W/2, p.H/2, min(p.W, 940), p.H), 1), 286, func(scancode int) keycap.KeyState { return keycap.KeyState(page.Keys[scancode]) })
	verdict := theme.Green
	if page.Failed {
		verdict = theme.Red.Lighten(0.3)
	}
	p.Paragraph(page.Verdict, p.W/2, 432, paint.Bold(12, t.Legible(verdict)).Centred().Fit(p.W), 3)
	v.drawButtons(p, &page.List, paint.BoxAt(0, 516, p.W, 36))
}
