package view

import (
	"image"

	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// Dialog draws a box over the page.
func (v *View) Dialog(d *pages.Dialog) {
	const pad, titleHeight, longText = 24, 62, 300
	v.targets, v.footer.prompts, v.footer.caption = v.targets[:0], d.Prompts, ""
	v.canvas.Rect(image.Rectangle{Max: v.size}.Sub(v.offset), theme.Night.Fade(0.62))
	v.setter.Layer++
	usualWidth := 480 * v.screen.Widen(12)
	width := usualWidth
	if len(d.Keys) > 2 || len(d.Message) > longText {
		width = 720 * v.screen.Widen(12)
	}
	p := v.page(width, 560)
	message := paint.Body(12, v.theme.Ink).Centred().Fit(p.W - 2*pad)
	mostLines := int((p.H - titleHeight - 2*pad - 12 - float64(min(len(d.Rows), 4))*roomyRow) / p.LinePitch(message))
	if len(d.Keys) > 0 {
		mostLines = 4
	}
	_, textHeight := p.MeasureParagraph(d.Message, message, mostLines)
	if textHeight > 0 && len(d.Rows) > 0 {
		textHeight += 12
	}
	keysHeight := keyListsHeight(d.Keys)
	rowsHeight := min(float64(len(d.Rows))*roomyRow, p.H-titleHeight-textHeight-keysHeight-2*pad)
	b := paint.CentredBox(p.W/2, p.H/2, p.W, titleHeight+textHeight+rowsHeight+keysHeight+pad)
	p.Plate(paint.BoxAt(b.X+5, b.Y+7, b.W, b.H), 10, theme.Black.Fade(0.4))
	p.Panel(b, theme.Gold)
	p.Text(d.Title, b.MidX(), b.Y+34, paint.Headline(22, theme.Gold).Fit(p.W-2*pad))
	p.Paragraph(d.Message, b.MidX(), b.Y+titleHeight, message, mostLines)
	inset := 2*pad + max(b.W-usualWidth, 0)/2
	v.drawRows(p, &d.List, paint.BoxAt(b.X+inset, b.Y+titleHeight+textHeight, b.W-2*inset, rowsHeight), &v.scroll.dialog)
	v.drawKeyLists(p.Dense(), d.Keys, paint.BoxAt(b.X+pad, b.Bottom()-keysHeight-pad*0.75, b.W-2*pad, keysHeight))
}

// Toast shows a passing message: in the footer if it fits there, and otherwise in a box that leaves the buttons clear.
func (v *View) Toast(message string) {
	const pad, mostLines = 9, 5
	if message == "" {
		return
	}
	s := v.screen
	if s.Measure(message, v.toastFont()) < s.W*0.75 {
		v.footer.toast = message
		return
	}
	f := paint.Body(11, v.theme.Ink).Centred().Fit(min(s.W-80, 640*s.Widen(11)))
	width, height := s.MeasureParagraph(message, f, mostLines)
	if height >= mostLines*s.LinePitch(f)-1 {
		width = f.Room
	}
	b := paint.BoxAt((s.W-width)/2-2*pad, s.H-footerHeight-8-height-2*pad, width+4*pad, height+2*pad)
	if len(v.targets) > 0 {
		b.Y = 8
	}
	v.setter.Layer++
	s.Panel(b, theme.Gold)
	s.Paragraph(message, b.MidX(), b.Y+pad+1, f, mostLines)
}

// Figures draws lines of measurements in the top left corner.
func (v *View) Figures(lines []string) {
	const pad, lineHeight, column = 6, 15, 30
	if len(lines) == 0 {
		return
	}
	s := v.screen
	f, width := paint.Body(9, theme.Green).Fine().Fit(s.W-4*pad-column), 0.0
	for _, line := range lines {
		width = max(width, s.Measure(line, f))
	}
	v.setter.Layer++
	// The width moves in steps so that changing digits do not make the box tremble.
	s.Rect(paint.BoxAt(pad, pad, float64(int(width/column)+1)*column+2*pad, float64(len(lines))*lineHeight+pad), theme.Black.Fade(0.85))
	for i, line := range lines {
		s.Text(line, 2*pad, 1.5*pad+(float64(i)+0.5)*lineHeight, f)
	}
}
