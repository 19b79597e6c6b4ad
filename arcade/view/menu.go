package view

import "isodrop/engine"

const headerHeight = 84

// header draws a page's title between the players' colours, over its subtitle.
func (p pen) header(title, subtitle string) {
	const y = 34
	half := p.text(title, p.w/2, y, headline(26, gold).fit(p.w-130))/2 + 16
	for seat, d := range [2]direction{leftward, rightward} {
		for i := range 3 {
			c := p.theme.seats[seat].Fade(1 - 0.3*float64(i))
			p.bar(centredBox(p.w/2+d.x*(half+6+float64(i)*14), y+1, 9-2*float64(i), 22), c, c)
		}
	}
	p.text(subtitle, p.w/2, y+33, body(11, p.theme.dim).centred().fit(p.w))
}

// Menu draws a menu page.
func (v *View) Menu(page *Menu) {
	const helpHeight, helpLines, listWidth, boardWidth, tallest = 52, 2, 600, 270, 900
	v.footer.prompts = page.Prompts
	width := float64(listWidth)
	if page.Board != nil {
		width += boardWidth - 40
	}
	v.rain(12, width+60, 0.35)
	// A tall window shows more rows, but a short list stays near its title and its help.
	height := min(max(headerHeight+float64(len(page.Rows))*roomyRow+helpHeight, leastHeight), tallest)
	p := v.page(width, height)
	p.header(page.Title, page.Subtitle)
	area := box{0, headerHeight, p.w, p.h - headerHeight - helpHeight}
	if page.Board != nil {
		side := p.w * 0.32
		area.w -= side
		p.preview(page.Board, page.Ghost, box{area.right() + 16, area.y, side - 16, area.h})
	} else if spare := area.h - float64(len(page.Rows))*roomyRow; spare > 0 {
		area.y, area.h = area.y+spare/3, area.h-spare
	}
	p.rows(&page.List, area, &v.scroll.page)
	help := body(11, v.theme.ink.Mix(v.theme.dim, 0.4)).centred().fit(p.w)
	p.paragraph(page.Help, p.w/2, area.bottom()+5, help, helpLines)
}

// preview draws a match's first board, alone and as large as fits an area.
func (p pen) preview(m *engine.Match, ghost bool, area box) {
	shape := p.largestBoard(&m.Rules, func(s boardShape) bool { return s.w <= area.w*p.unit && s.h <= area.h*p.unit })
	b := p.newBoard(m, 0, shape.placed(p.at(area.midX(), area.midY()).Add(-shape.w/2, -shape.h/2)))
	b.ghost = ghost
	b.drawStack()
	b.drawBursts()
	b.drawFocus()
}
