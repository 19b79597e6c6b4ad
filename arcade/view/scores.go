package view

import (
	"math"
	"time"
	"unicode/utf8"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

var medals = [...]canvas.Color{gold, 0xffcfd8ee, 0xffe8935a}

// Scores draws a table of records.
func (v *View) Scores(page *Scores) {
	const places, rowHeight, arrowRoom = 10, 47, 44
	v.footer.prompts = page.Prompts
	v.rain(12, 720, 0.35)
	t, p := &v.theme, v.page(680, 575)
	p.header(page.Title, page.Subtitle)
	for i := range places {
		b := box{arrowRoom, headerHeight + 4 + float64(i)*rowHeight, p.w - 2*arrowRoom, rowHeight - 6}
		rank, ink, detail := t.dim, t.ink, t.dim
		if i >= len(page.Rows) {
			p.bar(b, t.panel.Fade(0.5), t.panel.Fade(0.5))
			p.print(p.figure().number(i+1), b.x+32, b.midY(), arcade(16, rank.Fade(0.5)).centred())
			p.text("- - -", b.x+70, b.midY(), arcade(16, rank.Fade(0.4)))
			continue
		}
		ground := t.ground(0.3)
		if i < len(medals) {
			rank, ground = t.legible(medals[i]), t.panel.Mix(medals[i], 0.22)
		}
		if i == page.Highlight {
			p.selection(b, false)
			rank, ink, detail = night, night, night
		} else {
			p.streak(b, ground.Fade(0.92), t.ground(0.2).Fade(0.92))
		}
		row := &page.Rows[i]
		p.print(p.figure().number(i+1), b.x+32, b.midY(), arcade(20, rank).centred())
		p.text(row.Initials, b.x+70, b.midY(), arcade(20, ink).fit(96))
		p.text(row.Value, b.x+b.w*0.6, b.midY(), arcade(20, ink).right().fit(b.w*0.6-176))
		p.text(row.Detail, b.right()-18, b.midY(), body(10, detail).right().fit(b.w*0.4-34))
	}
	if page.Arrows {
		for _, d := range [2]direction{leftward, rightward} {
			x, y := p.w/2+d.x*(p.w/2-16), headerHeight+places*rowHeight/2.0
			p.triangle(x+d.x*3*v.pulse(time.Second), y, 15, d, t.legible(gold))
			p.target(centredBox(x, y, arrowRoom, 3*rowHeight), Hit{Arrow: int(d.x)})
		}
	}
}

// Entry draws slots to fill with characters.
func (v *View) Entry(page *Entry) {
	const widest, okWidth = 104, 84
	v.footer.prompts = page.Prompts
	v.rain(14, 0, 0.25)
	t, color, p := &v.theme, v.theme.seat(page.Seat), v.page(800, 420)
	p.header(page.Title, "")
	p.paragraph(page.Subtitle, p.w/2, 72, bold(14, t.ink).centred().fit(p.w), 2)
	pitch := min((p.w-10)/float64(max(len(page.Slots), 1)), widest)
	for i, r := range page.Slots {
		b := centredBox(p.w/2+(float64(i)+0.5-float64(len(page.Slots))/2)*pitch, 236, pitch*0.88, pitch*1.14)
		p.target(b, Hit{Row: i})
		rim := t.edge
		if i == page.Cursor {
			rim = color
			for _, d := range [2]direction{upward, downward} {
				y := b.midY() + d.y*(b.h/2+18)
				p.triangle(b.midX(), y+d.y*3*v.pulse(time.Second), 12, d, t.legible(color))
				p.target(centredBox(b.midX(), y, b.w, 36), Hit{Row: i, Arrow: -int(d.y)})
			}
		}
		p.plate(b, pitch*0.12, rim)
		p.plate(b.inset(3, 3), pitch*0.12-1.5, t.panel.Mix(rim, 0.14))
		switch {
		case r == 0 || r == ' ':
			p.rect(centredBox(b.midX(), b.y+b.h*0.76, b.w*0.5, math.Ceil(b.h*0.04)), rim)
		case page.Masked && i != page.Cursor:
			cube := v.isometric(b.w * 0.34 * p.unit)
			size := float64(cube.step)
			v.loneCube(&v.cubesFor(cube).cubes[engine.I], p.at(b.midX(), b.midY()).Add(-size*(1+cube.depth)/2, size/3).Round(), 1)
		default:
			p.print(utf8.AppendRune(p.figure(), r), b.midX()+b.w*0.03, b.midY()-b.h*0.02, headline(b.h*0.5, color).fit(b.w*0.85))
		}
	}
	ok := centredBox(p.w/2, 374, 1.6*okWidth, 38)
	label := arcade(18, t.ink).centred()
	if page.Cursor == len(page.Slots) {
		p.selection(ok, false)
		label.color = night
	} else {
		p.bar(ok, t.ground(0.6), t.ground(0.3))
	}
	p.text("OK", ok.midX(), ok.midY(), label)
	p.target(ok, Hit{Row: len(page.Slots)})
}
