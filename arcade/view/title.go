package view

import (
	"image"
	"math"
	"time"

	"isodrop/engine"
)

const letterHeight = 5

// logo spells the name with one letter for each kind of piece.
var logo = [...]struct {
	kind  engine.Kind
	cells []engine.Cell
}{
	{engine.I, cellsOf("XXX", ".X.", ".X.", ".X.", "XXX")},
	{engine.J, cellsOf("XXX", "X..", "XXX", "..X", "XXX")},
	{engine.T, cellsOf("XXX", "X.X", "X.X", "X.X", "XXX")},
	{engine.Z, cellsOf("XXXX", ".X.X", ".X.X", ".X.X", "XXXX")},
	{engine.L, cellsOf("XXX", "X.X", "XX.", "X.X", "X.X")},
	{engine.O, cellsOf("XXX", "X.X", "X.X", "X.X", "XXX")},
	{engine.S, cellsOf("XXX", "X.X", "XXX", "X..", "X..")},
}

// cellsOf reads a picture whose last row is row 0, and sorts its cells by x and then y.
func cellsOf(rows ...string) []engine.Cell {
	var cells []engine.Cell
	for x := range len(rows[0]) {
		for y := range rows {
			if rows[len(rows)-1-y][x] != '.' {
				cells = append(cells, engine.Cell{X: x, Y: y})
			}
		}
	}
	return cells
}

// Title draws the title page.
func (v *View) Title(page *Title) {
	const taglineHeight, noteHeight = 52, 28
	v.footer.prompts = page.Prompts
	v.rain(18, 0, 0.4)
	p := v.page(900, 800)
	rowsHeight := min(max(float64(len(page.Rows)), 3)*roomyRow, p.h*0.48)
	logoHeight := min(p.w*0.25, p.h-rowsHeight-taglineHeight-noteHeight-30)
	y := (p.h - logoHeight - taglineHeight - rowsHeight - noteHeight) * 0.55
	p.logo(box{0, y, p.w, logoHeight})
	y += logoHeight

	half := p.text("HEAD-TO-HEAD CUBE BATTLE", p.w/2, y+20, arcade(14, v.theme.ink).centred())/2 + 14
	p.streak(box{p.w/2 - half - 130, y + 19, 130, 3}, 0, v.theme.seats[0])
	p.streak(box{p.w/2 + half, y + 19, 130, 3}, v.theme.seats[1], 0)
	y += taglineHeight

	if len(page.Rows) > 0 {
		p.rows(&page.List, box{p.w/2 - 160, y, 320, rowsHeight}, &v.scroll.page)
	} else {
		call := headline(32, gold).fit(p.w).faded(0.6 + 0.4*v.pulse(1600*time.Millisecond))
		p.text(page.Call, p.w/2, y+rowsHeight/2, call)
	}
	p.text(page.Note, p.w/2, y+rowsHeight+noteHeight/2, body(11, v.theme.dim).centred().fit(p.w))
}

// logo draws the letters side by side. A wave runs through them, and each lights up as it hops.
func (p pen) logo(b box) {
	const depth, gap, period, hopTime, stagger = 0.45, 0.45, 3.2, 0.55, 0.09
	widthOf := func(letter int) float64 { return float64(logo[letter].cells[len(logo[letter].cells)-1].X + 1) }
	wide, high, left := -gap, letterHeight+(widthOf(0)+depth)/2+0.6, 0.0
	for i := range logo {
		wide += widthOf(i) + depth + gap
	}
	letters := plane{projection: p.isometric(min(b.w/wide, b.h/high) * p.unit)}
	letters.depth = depth // whole cubes would close up the letters
	size, set := float64(letters.step), p.cubesFor(letters.projection)
	corner := p.at(b.midX(), b.bottom()).Add(-wide*size/2, -widthOf(0)*size/2)
	for i, letter := range logo {
		hop := math.Sin(math.Pi * clamp((math.Mod(p.ambient(), period)-0.5-float64(i)*stagger)/hopTime))
		letters.origin = corner.Add(left*size, -(hop*0.6+(widthOf(i)-widthOf(0))/2)*size).Round()
		left += widthOf(i) + depth + gap
		shadow := letters
		shadow.origin = letters.origin.Add(image.Pt(letters.step/6, letters.step/3))
		for _, c := range letter.cells {
			x, y := float64(c.X), float64(c.Y)
			p.canvas.Fill(shadow.front(x, y, x+1, y+1), night.Fade(0.4))
		}
		p.cluster(&letters, &set.cubes[letter.kind], letter.cells, 1)
		for _, c := range letter.cells {
			if x, y := float64(c.X), float64(c.Y); p.lively() {
				p.canvas.Fill(letters.front(x, y, x+1, y+1), white.Fade(0.3*hop))
			}
		}
	}
}
