package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Review draws the page of a game's review.
func (v *View) Review(page *pages.Review) {
	const plates, gap, words, listRow, leastPlate = 76, 12, 58, 34, 250
	v.footer.prompts = page.Prompts
	p := v.page(940*v.screen.Widen(13), 1000)
	widget.Header(p, text.T("Review"), page.Subtitle)
	note := paint.Body(13, v.theme.Ink).Centred().Fit(p.W - 60)
	if page.Working {
		widget.Gauge(p, paint.CentredBox(p.W/2, p.H/2, 400, 22), 20, page.Progress, v.theme.Legible(theme.Gold))
		p.Paragraph(page.Note, p.W/2, p.H/2+26, note, 2)
		return
	}
	var players company
	for i := range page.Players {
		players.add(pages.Look{}, page.Players[i].Team)
	}
	v.dress(&players)
	across := max(len(page.Players), 1)
	if p.W/float64(across) < leastPlate {
		across = 2
	}
	width, top := (p.W+gap)/float64(across), float64(widget.HeaderHeight+plates+gap)
	for i := range page.Players {
		plate := paint.BoxAt(float64(i%across)*width, widget.HeaderHeight+float64(i/across)*(plates+gap/2), width-gap, plates)
		drawAccuracy(p.Dense(), &page.Players[i], v.theme.Seat(engine.Seat(i)), plate)
		top = plate.Bottom() + gap
	}
	if page.Moves == nil {
		p.Paragraph(page.Note, p.W/2, (top+p.H)/2-30, note, 4)
		return
	}
	list := paint.BoxAt(0, top, p.W*0.44, p.H-top-4)
	moves := paint.BoxAt(list.Right()+gap, top, p.W-list.W-gap, list.H-4)
	if p.H > 1.3*p.W {
		list.W, list.H = p.W, min(float64(len(page.Rows)), 7)*listRow
		moves = paint.BoxAt(0, list.Bottom()+gap, p.W, p.H-list.Bottom()-gap-8)
	}
	v.drawRows(p, &page.List, list, &v.scroll.page)

	c := page.Moves
	p.Panel(moves, v.theme.Seat(c.Seat))
	p.Text(c.Reason, moves.MidX(), moves.Bottom()-words+14, paint.Bold(13, v.theme.Ink).Centred().Fit(moves.W-24))
	p.Text(c.Detail, moves.MidX(), moves.Bottom()-words+39, paint.Body(10, v.theme.Dim).Centred().Fit(moves.W-24))
	half := paint.BoxAt(moves.X+6, moves.Y+8, moves.W/2-6, moves.H-words-8)
	if c.Better.Kind == engine.Empty {
		half.W *= 2
		v.drawMove(p, c, c.Played, text.T("WELL PLAYED"), theme.Green, half)
		return
	}
	v.drawMove(p, c, c.Played, text.T("PLAYED"), theme.Red, half)
	half.X += half.W
	v.drawMove(p, c, c.Better, text.T("BETTER"), theme.Green, half)
}

func drawAccuracy(p paint.Pen, a *pages.Accuracy, color canvas.Color, b paint.Box) {
	const figureWidth = 112
	p.Panel(b, color)
	b = b.Inset(14, 0)
	p.Text(a.Name, b.X, b.Y+21, paint.Arcade(13, p.Theme.Legible(color)).Fit(b.W-figureWidth-8))
	p.Text(a.Finesse, b.X, b.Y+62, paint.Body(11, p.Theme.Ink).Fit(b.W))
	if a.Figure == "" {
		p.Text(text.T("Too few moves for an accuracy"), b.X, b.Y+42, paint.Body(11, p.Theme.Dim).Fit(b.W))
		return
	}
	widget.Gauge(p, paint.BoxAt(b.X, b.Y+37, b.W-figureWidth-8, 10), 20, a.Percent/100, color)
	p.Text(a.Figure, b.Right(), b.Y+22, paint.Arcade(20, p.Theme.Ink).Right().Fit(figureWidth))
	p.Text(text.T("ACCURACY"), b.Right(), b.Y+45, paint.Arcade(8, p.Theme.Dim).Right().Fit(figureWidth))
}

// drawMove draws the board with one move on it. Both boards of a comparison end a little over the higher move.
func (v *View) drawMove(p paint.Pen, c *pages.Comparison, move engine.Piece, label string, color canvas.Color, b paint.Box) {
	const labelHeight, leastRows = 28, 10
	p.Text(label, b.MidX(), b.Y+labelHeight/2, paint.Arcade(13, p.Theme.Legible(color)).Centred().Fit(b.W-10))
	_, played := c.Played.Bounds()
	better := played
	if c.Better.Kind != engine.Empty {
		_, better = c.Better.Bounds()
	}
	filled, waiting := max(c.Before.Space.StackHeight(), played.Y+1, better.Y+1), c.Before.Incoming.Rows()
	height := min(max(filled+2, waiting, leastRows), c.Rules.Height)
	shown := board.Size{Columns: c.Rules.Width, Rows: max(filled, height), Metered: true}
	place := v.boards.Place(shown, p.At(b.MidX(), b.MidY()+labelHeight/2), (b.W-8)*p.Unit, (b.H-labelHeight-6)*p.Unit)
	w := v.boards.NewWell(place, &c.Before.Space, height, color)
	w.Metered = !c.Rules.Solo || waiting > 0
	w.DrawStill()
	w.DrawMeterBlocks(0, waiting, 0, theme.Red)
	w.DrawMove(move, p.Theme.Panel)
}
