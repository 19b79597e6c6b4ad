package view

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

// Menu draws a menu page.
func (v *View) Menu(page *pages.Menu) {
	const helpLines, listWidth, boardWidth, tallest = 2, 600, 290, 900
	const leastAbove, mostAbove = 300, 460
	v.footer.prompts = page.Prompts
	v.wear(page.Looks[0], page.Looks[1])
	width, lines := float64(listWidth), len(page.Rows)
	left, right, columns := page.SideColumns()
	if columns {
		width, lines = columnsWidth, left+max(right-left, len(page.Rows)-right)
	}
	width *= v.screen.Widen(13)
	help := paint.Body(11, v.theme.Ink.Mix(v.theme.Dim, 0.4)).Centred()
	helpHeight := helpLines*v.screen.LinePitch(help) + 10
	// In a tall window what stands beside the rows goes above them.
	aside, above, rows := page.Board != nil || illustrated(&page.List), 0.0, float64(lines)*roomyHeight(&page.List)
	if spare := v.screen.H - footerHeight - leastHeight; aside && spare >= leastAbove {
		above = min(spare, mostAbove)
	} else if aside {
		width += boardWidth
	}
	scenery.FallingPieces(v.screen, &v.cubes, 12, width+100, 0.35)
	// A tall window shows more rows, but a short list stays near its title and its help.
	p := v.page(width, min(max(widget.HeaderHeight+rows+helpHeight+above, leastHeight), tallest+above))
	widget.Header(p, page.Title, page.Subtitle)
	area := paint.BoxAt(0, widget.HeaderHeight+above, p.W, p.H-widget.HeaderHeight-helpHeight-above)
	if above > 0 {
		v.drawAside(p, page, paint.BoxAt(0, widget.HeaderHeight, p.W, above-16))
	} else if aside {
		side := p.W * 0.34
		area.W -= side
		v.drawAside(p, page, paint.BoxAt(area.Right()+16, area.Y, side-16, area.H))
	}
	helpAt := area.Bottom()
	if spare := area.H - rows; spare > 0 {
		if area.Y, area.H = area.Y+spare/3, area.H-spare; !aside {
			helpAt = area.Bottom()
		}
	}
	if columns {
		v.drawColumns(p, &page.List, left, right, area, area.H/float64(lines))
	} else {
		v.drawAlignedRows(p, &page.List, area, &v.scroll.page, false) // the same face, whatever rows come and go
	}
	p.Paragraph(page.Help, p.W/2, helpAt+3, help.Fit(p.W), helpLines)
}
