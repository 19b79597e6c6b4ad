package hud

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// A shared well stands in the middle under the pair's one score, and each player's things stand on their own side of it.
const (
	pairScoreHeight = 52
	pairScoreWidth  = 520
	pairGap         = 8
	leastPairSide   = 74
	twoTraysSide    = 150 // a narrower side has the hold above the previews, and the names above the well
	widestPairSide  = 220
	pairFace        = 54
	pairHead        = nameHeight + badgeHeight + 2*playMargin
)

// LayOutPair places a shared well in a height of the screen.
func LayOutPair(s paint.Pen, cubes *cube.Painter, t Table, height float64) Layout {
	sideOf := func(shape board.Shape) float64 {
		return min((s.W-shape.W/s.Unit)/2-pairGap-playMargin, widestPairSide)
	}
	headOf := func(shape board.Shape) float64 {
		if sideOf(shape) < twoTraysSide {
			return pairScoreHeight + pairHead + 2*playMargin
		}
		return pairScoreHeight + 2*playMargin
	}
	shape := board.Largest(s, cubes, board.SizeOf(t.Rules), func(shape board.Shape) bool {
		return sideOf(shape) >= leastPairSide && headOf(shape)+shape.H/s.Unit <= height
	})
	l := Layout{Table: t, Pen: s, zoom: 1}
	well, side, head := shape.W/s.Unit, sideOf(shape), headOf(shape)
	trays := holdHeight + nextHeight(t.Rules.Previews) + calloutsHeight // the most that a side needs
	top := max((height-head-max(shape.H/s.Unit, trays))/2, 0)
	l.Tally = paint.CentredBox(s.W/2, top+playMargin+pairScoreHeight/2, min(s.W-2*playMargin, pairScoreWidth), pairScoreHeight)
	for seat, outward := range engine.BySeat([]float64{-1, 1}) {
		at := &l.Seats[seat]
		at.Plane = shape.Placed(s.At((s.W-well)/2, top+head))
		column := paint.CentredBox(s.W/2+outward*(well/2+pairGap+side/2), 0, side, 0)
		column.Y = l.Tally.Bottom() + 2*playMargin
		if side < twoTraysSide {
			at.placeNarrowSide(column, s.W, seat, t.Rules)
		} else {
			l.zoom = min((side-playMargin)/2/holdHeight, 1.2)
			at.placeWideSide(column, l.zoom, seat, t.Rules)
		}
	}
	return l
}

// placeWideSide has the previews next to the well, and the hold beyond them.
func (at *SeatLayout) placeWideSide(column paint.Box, zoom float64, seat engine.Seat, r *engine.Rules) {
	at.placePairHead(column, seat)
	tray, y := (column.W-playMargin)/2, column.Y+pairHead
	at.Hold = paint.BoxAt(column.X, y, tray, holdHeight*zoom)
	at.Next = paint.BoxAt(column.Right()-tray, y, tray, nextHeight(r.Previews)*zoom)
	if seat == 1 {
		at.Hold.X, at.Next.X = at.Next.X, at.Hold.X
	}
	at.Callouts = paint.BoxAt(at.Hold.X, at.Hold.Bottom()+pairGap, tray, calloutsHeight*zoom)
	at.Face = paint.CentredBox(at.Hold.MidX(), at.Callouts.Bottom()+pairGap+holdHeight/2, holdHeight, holdHeight)
}

func (at *SeatLayout) placeNarrowSide(column paint.Box, screenWidth float64, seat engine.Seat, r *engine.Rules) {
	half := min(screenWidth/2-2*playMargin, widestPairSide+pairFace)
	head := paint.BoxAt(column.X, column.Y, half-pairFace-playMargin, 0)
	at.Face = paint.BoxAt(head.Right()+playMargin, head.Y, pairFace, pairFace)
	if seat == 1 {
		head.X, at.Face.X = column.Right()-head.W, column.Right()-half
	}
	at.placePairHead(head, seat)
	at.Hold = paint.BoxAt(column.X, column.Y+pairHead, column.W, holdHeight)
	at.Next = paint.BoxAt(column.X, at.Hold.Bottom()+playMargin, column.W, nextHeight(r.Previews))
	at.Callouts = paint.BoxAt(column.X, at.Next.Bottom()+pairGap, column.W, calloutsHeight)
}

// placePairHead puts a player's mark at the outer end of their name.
func (at *SeatLayout) placePairHead(b paint.Box, seat engine.Seat) {
	const mark = nameHeight + 4
	at.Number, at.Name = paint.BoxAt(b.X, b.Y, nameHeight, nameHeight), paint.BoxAt(b.X+mark, b.Y, b.W-mark, nameHeight)
	if seat == 1 {
		at.Number.X, at.Name.X = b.Right()-nameHeight, b.X
	}
	at.Badge.W = badgeWidth
}

// DrawPairPanels draws what stands on one player's side of a shared well.
func DrawPairPanels(cubes *cube.Painter, b *board.Board, labels Labels, layout *Layout) {
	s, at := layout.Pen, &layout.Seats[b.Seat]
	widget.PairChip(s, b.Seat, at.Number)
	drawNamePlate(s, labels.Name, labels.Badge, b.Seat, at.Name, at.Badge.W)
	if b.Match.Rules.Hold {
		drawHold(s.Within(at.Hold, layout.zoom), cubes, b)
	}
	if b.Match.Rules.Previews > 0 {
		drawNext(s, cubes, b, layout)
	}
	drawCallouts(s.Within(at.Callouts, layout.zoom), b, float64(engine.Partner(b.Seat)), false)
}

// DrawPairScore draws the one score, the lines towards the goal, and the level.
func DrawPairScore(p paint.Pen, m *engine.Match) {
	t, pair, goal := p.Theme, m.Pair(), m.Rules.GoalLines
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H))
	label, value := paint.Arcade(9, t.Dim).Centred().Fit(p.W/4), paint.Arcade(17, t.Ink).Centred().Fit(p.W*0.3)
	lines, level := p.W*0.18, p.W*0.86
	p.Text(text.T("LINES"), lines, 11, label)
	p.Print(p.Figure().Number(pair.Lines).Symbol("/").Number(goal), lines, 31, value)
	p.Text(text.T("LEVEL"), level, 11, label)
	p.Print(p.Figure().Number(m.Games[0].Level), level, 31, value)
	p.Text(text.T("SCORE"), p.W/2+p.W*0.03, 11, label)
	p.Print(p.Figure().Number(pair.Score), p.W/2+p.W*0.03, 31, paint.Arcade(19, t.Legible(theme.Gold)).Centred().Fit(p.W*0.36))
	widget.Gauge(p, paint.BoxAt(12, 44, p.W-22, 4), 15, float64(pair.Lines)/float64(max(goal, 1)), t.Legible(theme.Gold))
}
