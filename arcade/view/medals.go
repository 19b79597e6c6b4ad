package view

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/character"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

// Medals draws a player's cabinet, over the words for the medal that is selected.
func (v *View) Medals(page *pages.Medals) {
	const wordsHeight = 112
	v.footer.prompts = page.Prompts
	v.wear(page.Look)
	p := v.page(820*v.screen.Widen(14.5), 575)
	widget.Header(p, page.Title, page.Subtitle)
	rows := float64((len(page.Medals) + pages.MedalColumns - 1) / pages.MedalColumns)
	width, height := p.W/pages.MedalColumns, (p.H-widget.HeaderHeight-wordsHeight-14)/max(rows, 1)
	for i := range page.Medals {
		cell := paint.BoxAt(float64(i%pages.MedalColumns)*width, widget.HeaderHeight+float64(i/pages.MedalColumns)*height, width, height)
		v.addTarget(p, cell, pages.Hit{Row: i})
		if i == page.Cursor {
			p.Plate(cell, 9, p.Theme.Legible(theme.Gold))
		}
		p.Plate(cell.Inset(3, 3), 7, p.Theme.Panel)
		drawMedal(p, &page.Medals[i], cell.MidX(), cell.MidY(), min(width, height)-16)
	}
	if page.Cursor < 0 || page.Cursor >= len(page.Medals) {
		return
	}
	m, b := &page.Medals[page.Cursor], paint.BoxAt(0, p.H-wordsHeight-6, p.W, wordsHeight)
	p.Panel(b, metalOf(m))
	drawMedal(p, m, b.X+60, b.MidY()+2, 86)
	x, room := b.X+122, b.W-140
	taken := p.Text(page.When, x+room, b.Y+30, paint.Body(11, p.Theme.Dim).Right().Fit(room*0.4))
	p.Text(m.Name, x, b.Y+30, paint.Arcade(18, p.Theme.Legible(metalOf(m))).Fit(room-taken-14))
	p.Paragraph(page.How, x, b.Y+46, paint.Body(12, p.Theme.Ink).Fit(room), 2)
}

func metalOf(m *pages.Medal) canvas.Color { return medals[pages.Gold-min(m.Metal, pages.Gold)] }

// drawMedal draws a disc on its ribbon, a size high. One that is not won yet is dark and has no ribbon.
func drawMedal(p paint.Pen, m *pages.Medal, x, y, size float64) {
	if character.Known(m.Portrait) {
		b := paint.CentredBox(x, y, size*0.86, size*0.86)
		p.Plate(b, size/8, character.Accent(m.Portrait).Mix(theme.Night, 0.7))
		character.Chip(p, m.Portrait, b.Inset(2, 2))
		return
	}
	art, metal, radius := icons[m.Icon], metalOf(m), size*0.39
	face, ink := metal, metal.Mix(theme.Night, 0.85)
	if art == nil {
		art = icons[pages.MedalIcon]
	}
	if m.Won {
		y += size * 0.11
		for _, side := range [2]float64{-1, 1} {
			top, ribbon := y-size*0.61, p.Theme.Cubes[art.kind].Mix(theme.Night, 0.15+0.15*side)
			p.Canvas.Fill(canvas.Quad{p.At(x+side*size*0.36, top), p.At(x+side*size*0.06, top), p.At(x-side*size*0.14, y), p.At(x+side*size*0.14, y)}, ribbon)
		}
	} else {
		metal, face, ink = metal.Mix(p.Theme.Panel, 0.7), p.Theme.Panel, p.Theme.Dim.Mix(p.Theme.Panel, 0.35)
	}
	for i, c := range [2]canvas.Color{metal.Mix(theme.Night, 0.35), face} {
		across := 2 * radius * (1 - 0.14*float64(i))
		p.Plate(paint.CentredBox(x, y, across, across), across/(2+math.Sqrt2), c)
	}
	art.pixels.Draw(p, x, y, radius*1.1, ink)
}

// Prize announces medals at the top of the window.
func (v *View) Prize(prize *pages.Prize) {
	const height, size, pad = 70, 52, 14
	s := v.screen
	v.setter.Layer++
	title, names := paint.Arcade(14, v.theme.Legible(theme.Gold)), paint.Bold(12, v.theme.Ink)
	pictures := float64(len(prize.Medals))*size + pad
	room := min(max(s.Measure(prize.Title, title), s.Measure(prize.Names, names)), s.W-pictures-4*pad)
	b := paint.CentredBox(s.W/2, height/2+6, pictures+room+2*pad, height)
	s.Plate(b, 8, v.theme.Panel)
	s.Panel(b, theme.Gold)
	for i := range prize.Medals {
		drawMedal(s, &prize.Medals[i], b.X+pad+(float64(i)+0.5)*size, b.MidY()+2, size)
	}
	s.Text(prize.Title, b.X+pictures+pad, b.Y+25, title.Fit(room))
	s.Text(prize.Names, b.X+pictures+pad, b.Y+50, names.Fit(room))
}
