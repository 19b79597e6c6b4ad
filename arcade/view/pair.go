package view

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/hud"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// playPair draws a match of two in one well, in a height of the screen.
func (v *View) playPair(page *pages.Play, table hud.Table, height float64) {
	m, countdown := page.Match, board.Countdown(page.Countdown)
	layout := hud.LayOutPair(v.screen.Dense(), &v.cubes, table, height)
	pair := v.boards.NewPair(m, layout.Seats[0].Plane)
	for seat := range pair {
		b := &pair[seat]
		b.Ghost, v.parts.wells[seat] = page.Boards[seat].Ghost, b.Bounds()
		if page.Hidden {
			b.Hide()
		} else {
			b.ChooseSign(countdown)
		}
		b.DrawBursts()
	}
	pair.DrawStack()
	hud.DrawPairScore(layout.Pen.Within(layout.Tally, 1), m)
	for seat := range m.Seats() {
		hud.DrawPairPanels(&v.cubes, &pair[seat], labelsOf(&page.Boards[seat]), &layout)
		v.drawPortrait(layout.Pen, page, seat, layout.Seats[seat].Face)
	}
	pair.DrawFocus()
	pair[0].DrawCountdown(countdown)
	for seat := range pair {
		b := &pair[seat]
		b.DrawHint(page.Boards[seat].Hint)
		if countdown.Active && countdown.Number > 0 && m.RoundTick == 0 {
			b.DrawTag(page.Boards[seat].Name, 0.16)
		} else if b.Falling() && b.Game.Idle && !countdown.Active && !page.Replay.Active && b.Space.StackHeight() < b.Height/2 {
			b.DrawTag(text.T("Move to play on"), 0.75)
		}
	}
	pair[0].DrawFireworks()
	pair[0].DrawVerdict()
	layout.Seats[0].Stats.Y = height // the banner goes as low as it can
	v.drawBanner(&page.Banner, m, &layout, height)
}

// drawPairTable is the results of a shared well: what the two did together, and under it each one's part.
func drawPairTable(p paint.Pen, r *pages.Results, b paint.Box) {
	const gap = 10
	t, pair := p.Theme, r.Players[0].Stats.Plus(r.Players[1].Stats)
	p.Text(p.Format("%d PTS", pair.Score), b.MidX(), b.Y+24, paint.Headline(40, theme.Gold).Fit(b.W))
	tiles := paint.BoxAt(b.X, b.Y-34, b.W, b.H) // higher than a solo game's, which has a name over it
	x, y, f := drawTile(p, tiles, 0, "LINES")
	p.Print(p.Figure().Number(pair.Lines), x, y, f)
	x, y, f = drawTile(p, tiles, 1, "TIME")
	p.Print(p.Figure().Clock(r.Ticks), x, y, f)
	x, y, f = drawTile(p, tiles, 2, "BEST COMBO")
	p.Print(p.Figure().Number(pair.BestCombo), x, y, f)
	for seat := range engine.BySeat(r.Players) {
		s, half := &r.Players[seat], paint.BoxAt(b.X+float64(seat)*(b.W/2+gap), b.Y+134, b.W/2-gap, 34)
		plate := paint.BoxAt(half.X+half.H+8, half.Y, half.W-half.H-10, half.H)
		widget.PairChip(p, seat, paint.BoxAt(half.X, half.Y, half.H, half.H))
		p.Glossy(plate, t.Seat(seat))
		widget.Name(p, s.Name, s.Look.Emblem, plate, paint.Arcade(17, theme.Night))
		p.Text(p.Format("%d pieces placed", s.Stats.Pieces), half.MidX(), half.Bottom()+19, paint.Bold(paint.SofaText, t.Ink).Centred().Fit(half.W))
		drawNotes(p, s, paint.BoxAt(half.X, half.Bottom()+36, half.W, 16))
	}
}
