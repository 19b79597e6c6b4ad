package view

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

var gridCommands = [pages.GridCommands]text.Message{pages.GridOK: "OK", pages.GridShift: "Shift", pages.GridSpace: "Space", pages.GridDelete: "Delete"}

// drawLetterGrid draws the names that are being typed, over one grid that has a cursor for each.
func (v *View) drawLetterGrid(page *pages.Entry) {
	const fieldsTop, fieldHeight, gridTop, widestField = 114, 68, 190, 420
	p := v.page(800*v.screen.Widen(13), 560).Dense()
	widget.Header(p, page.Title, "")
	p.Paragraph(page.Subtitle, p.W/2, 62, paint.Bold(12, p.Theme.Ink).Centred().Fit(p.W), 2)
	width := min(p.W/float64(len(page.Typists)), widestField)
	for i := range page.Typists {
		x := p.W/2 + (float64(i)-float64(len(page.Typists))/2)*width
		drawTypist(p, page, i, paint.BoxAt(x+3, fieldsTop, width-6, fieldHeight))
	}
	capitals := !slices.ContainsFunc(page.Typists, func(t pages.Typist) bool { return t.OnGrid && !t.Capital })
	cell := paint.BoxAt(0, 0, p.W/pages.GridColumns, (p.H-gridTop)/float64(pages.GridRows))
	for row, letters := range pages.LetterRows {
		for column, letter := range letters {
			b := paint.BoxAt(float64(column)*cell.W, gridTop+float64(row)*cell.H, cell.W, cell.H)
			if capitals {
				letter = unicode.ToUpper(letter)
			}
			ink := v.drawGridKey(p, page, pages.GridKey{Row: row, Column: column}, b)
			p.Print(utf8.AppendRune(p.Figure(), letter), b.MidX(), b.MidY(), paint.Bold(min(19, b.W*0.5), ink).Centred())
		}
	}
	for command := range pages.GridCommands {
		width := p.W / float64(pages.GridCommands)
		b := paint.BoxAt(float64(command)*width, p.H-cell.H, width, cell.H)
		ink := v.drawGridKey(p, page, command.Key(), b)
		p.Text(text.T(gridCommands[command]), b.MidX(), b.MidY(), paint.Bold(15, ink).Centred().Fit(b.W-24))
	}
}

func typistColour(p paint.Pen, page *pages.Entry, typist int) canvas.Color {
	if len(page.Typists) == 1 {
		return p.Theme.Seat(page.Seat)
	}
	kinds := [...]engine.Kind{engine.I, engine.L, engine.S, engine.T, engine.O, engine.Z}
	return p.Theme.Cubes[kinds[typist%len(kinds)]].Lighten(0.25)
}

func drawTypist(p paint.Pen, page *pages.Entry, i int, b paint.Box) {
	typist, color := &page.Typists[i], typistColour(p, page, i)
	p.Plate(b, 6, color)
	name := paint.BoxAt(b.X+3, b.Y+24, b.W-6, b.H-27)
	p.Plate(name, 4, p.Theme.Panel)
	label := paint.Bold(10, theme.Night)
	p.Text(typist.Device, b.MidX(), b.Y+12, label.Centred().Fit(b.W-40))
	if len(page.Typists) > 1 && typist.OnGrid {
		p.Print(p.Figure().Number(i+1), b.X+8, b.Y+12, label)
	}
	f := paint.Bold(21, p.Theme.Ink).Centred().Fit(name.W - 16)
	width := p.Measure(typist.Text, f)
	if typist.Selected {
		p.Rect(paint.CentredBox(name.MidX(), name.MidY(), width+6, name.H-6), p.Theme.Panel.Mix(color, 0.45))
	}
	p.Text(typist.Text, name.MidX(), name.MidY(), f)
	p.Rect(paint.CentredBox(name.MidX()+width/2+4, name.MidY(), 2, name.H-12), p.Theme.Legible(color))
}

// drawGridKey paints a key, shared out between the cursors that are on it, and returns the ink for it. Each cursor has its
// typist's number, for those who cannot tell the colours apart.
func (v *View) drawGridKey(p paint.Pen, page *pages.Entry, key pages.GridKey, b paint.Box) canvas.Color {
	v.addTarget(p, b, pages.Hit{Row: key.Row*pages.GridColumns + key.Column})
	b = b.Inset(2, 2)
	p.Plate(b, 4, p.Theme.Panel.Mix(p.Theme.Edge, 0.6))
	isHere := func(t *pages.Typist) bool {
		command, wide := t.At.Command()
		return t.OnGrid && (t.At == key || wide && command.Key() == key)
	}
	cursors := 0
	for i := range page.Typists {
		if isHere(&page.Typists[i]) {
			cursors++
		}
	}
	if cursors == 0 {
		return p.Theme.Ink
	}
	b.W /= float64(cursors)
	for i := range page.Typists {
		if !isHere(&page.Typists[i]) {
			continue
		}
		p.Rect(b, typistColour(p, page, i))
		if len(page.Typists) > 1 && cursors == 1 {
			p.Print(p.Figure().Number(i+1), b.X+2, b.Y+2+p.Least()/2, paint.Bold(8, theme.Night))
		}
		b.X += b.W
	}
	return theme.Night
}
