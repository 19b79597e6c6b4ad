package view

import (
	"time"

	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/pages"
)

// The times of a party's page: the result moves, and then the next two are called.
const (
	resultWaits = 250 * time.Millisecond
	resultMoves = 650 * time.Millisecond
	callMoves   = 350 * time.Millisecond
)

// progressOf eases from 0 to 1 over a span of a page's age. With effects off, all is in place at once.
func progressOf(p paint.Pen, age, start, span time.Duration) float64 {
	if !p.Clock.Animated {
		return 1
	}
	return motion.EaseOut(float64(age-start) / float64(span))
}

// Party draws the page between a party's matches.
func (v *View) Party(page *pages.Party) {
	const headHeight, gap, widest = 54, 8, 1040
	v.footer.prompts = page.Prompts
	var players company
	for i := range page.Next {
		players.add(page.Next[i].Look, 0)
	}
	v.dress(&players)
	scenery.FallingPieces(v.screen, &v.cubes, 12, widest+40, 0.35)
	next := layOutUpNext(v.page(widest, leastHeight).Dense(), page, v.screen.H >= tallPage)
	p := v.page(widest, max(430+next.height(), min(v.screen.H-80, 148+next.height()+48*float64(chartRows(page)))))
	drawSpotlights(v.screen, page.Occasion, v.screen.H-footerHeight)
	t := p.Theme
	width := p.Text(page.Title, 4, 28, paint.Headline(24, theme.Gold).Aligned(0).Fit(p.W*0.45))
	p.Text(page.News, p.W-4, 15, paint.Bold(12, t.Ink).Right().Fit(p.W-width-30))
	p.Text(page.Progress, p.W-4, 39, paint.Body(11, t.Dim).Right().Fit(p.W-width-30))

	chart := paint.BoxAt(0, headHeight, p.W, p.H-headHeight-gap)
	if len(page.Next) > 0 {
		chart.H -= next.height() + gap
		v.drawUpNext(p.Dense(), page, next, chart.Bottom()+gap)
	}
	p.Panel(chart, theme.Gold)
	switch moved := progressOf(p, page.Age, resultWaits, resultMoves); {
	case page.Bracket != nil:
		drawBracket(p, page.Bracket, chart.Inset(14, 7), moved)
	case len(page.Rounds) > 0:
		drawRounds(p, page.Rounds, chart.Inset(8, 6))
	default:
		drawTable(p, &page.Table, chart.Inset(14, 7), moved)
	}
}

// chartRows is how many entrants stand one under another.
func chartRows(page *pages.Party) (rows int) {
	switch {
	case page.Bracket != nil:
		rows, _ = bracketSize(page.Bracket)
	case len(page.Rounds) > 0:
		for _, heat := range page.Rounds[0].Heats {
			rows += len(heat)
		}
	}
	return max(rows, len(page.Table.Rows))
}
