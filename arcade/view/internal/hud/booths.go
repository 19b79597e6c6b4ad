package hud

import (
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
	"isodrop/engine"
)

// Three or four boards stand in equal booths under a scoreboard, in one row or two. From the top, a booth has its
// player's number, name and aim; the trays, unless they are beside the well; the well; and those who aim at it.
// The call-outs and the threats use the corners that the well's slope leaves free.
const (
	scoreboardHeight = 30
	boothGap         = 8
	boothPad         = 4
	headHeight       = 30
	aimWidth         = 52
	trayZoom         = 0.78
	boothTrays       = holdHeight * trayZoom
	boothColumn      = leastColumn * trayZoom
	widestBooth      = 330
	leastBooth       = 176 // inside, for its head
	calloutPitch     = 21
	boothCallouts    = 108
	threatsWidth     = 84
	threatsHeight    = 34
	noteWidth        = 150
	noteHeight       = 22
	figuresHeight    = 22

	// SofaText is the least height of the capitals that a player needs: 26 pixels at 1080p.
	SofaText = 14.5
)

// grid is a way to arrange the booths.
type grid struct {
	columns, rows int
	stacked       bool // the trays are above the well
}

// room is the inside of a booth at its largest.
func (g grid) room(width, height float64) (w, h float64) {
	return min((width-2)/float64(g.columns)-boothGap, widestBooth) - 2*boothPad,
		(height-scoreboardHeight)/float64(g.rows) - boothGap/2 - 2*boothPad
}

// booth is the places within one booth, from the top left corner of its inside.
type booth struct {
	SeatLayout
	corner canvas.Point // of the well's shape
	w, h   float64
	zoom   float64
}

// furnish places everything round a well, in no more than a width if it can.
func (g grid) furnish(t Table, shape board.Shape, unit, room float64) booth {
	width, height, slope := shape.W/unit, shape.H/unit, float64(shape.Slope)/float64(shape.Step)
	b, column := booth{zoom: trayZoom, corner: canvas.Point{Y: headHeight + boothPad + 1}}, 0.0
	if g.stacked {
		b.w = max(width, min(room, width+60), leastBooth)
		b.Hold = paint.BoxAt(0, b.corner.Y, 64*trayZoom, boothTrays)
		b.Next = paint.BoxAt(b.Hold.W+boothPad, b.corner.Y, b.w-b.Hold.W-boothPad, boothTrays)
		b.corner = canvas.Point{X: (b.w - width) / 2, Y: b.Hold.Bottom() + 2}
	} else {
		column = min(max(room-width-boothPad, boothColumn), usualColumn)
		b.w, b.zoom = max(width+boothPad+column, leastBooth), min(column/leastColumn, 1)
		b.corner.X = b.w - column - boothPad - width
	}
	b.Number, b.Aim = paint.BoxAt(0, 0, headHeight, headHeight), paint.BoxAt(b.w-aimWidth, 0, aimWidth, headHeight)
	b.Name = paint.BoxAt(b.Number.Right()+boothPad, 1, b.Aim.X-b.Number.W-2*boothPad-2, headHeight-3)

	// above and below are how far the slope leaves the top right and the bottom left corner free, up to an x.
	above := func(x float64) float64 { return slope * min(x-b.corner.X-shape.Left/unit-topFaces, width) }
	below := func(x float64) float64 { return slope * max(b.corner.X+width-x-2*topFaces, 0) }
	lines := min(int(above(b.w-boothCallouts)+calloutPitch/3)/calloutPitch, 4)
	floor, top := b.corner.Y+height, b.corner.Y
	if lines >= 2 {
		b.Callouts = paint.BoxAt(b.w-boothCallouts, top, boothCallouts, min(float64(lines)*calloutPitch, above(b.w-boothCallouts)))
		top = b.Callouts.Bottom() + 2
	}
	b.h = floor
	if g.stacked {
		b.Face = paint.BoxAt(b.Name.Right()-headHeight+2, 0, headHeight, headHeight)
		b.Name.W -= headHeight + 2
	} else {
		b.h = max(floor, b.placeColumn(t, paint.BoxAt(b.w-column, top, column, floor-top)))
	}

	b.Threats = paint.BoxAt(0, floor-below(threatsWidth), threatsWidth, threatsHeight)
	b.Badge = paint.BoxAt(0, max(b.Threats.Bottom(), floor-below(noteWidth)), noteWidth, noteHeight)
	if lines < 2 {
		b.Callouts = paint.BoxAt(threatsWidth, b.h+2, b.w-threatsWidth, 2*calloutPitch)
		b.Badge.Y = max(b.Badge.Y, b.Callouts.Bottom())
	}
	if b.Badge.Y >= b.h {
		b.Badge.W = b.w
	} else {
		b.Badge.W = min(b.Badge.W, b.w-column)
	}
	b.h = max(b.h, b.Badge.Bottom())
	if g.stacked && t.Figures == WithRates {
		b.Rates = paint.BoxAt(0, b.h, b.w, figuresHeight)
		b.h = b.Rates.Bottom()
	}
	return b
}

// placeColumn puts the trays beside the well, and the face at their foot. It returns where they end.
func (b *booth) placeColumn(t Table, column paint.Box) float64 {
	b.Hold = paint.BoxAt(column.X, column.Y, column.W, (holdHeight-8)*b.zoom)
	b.Next = paint.BoxAt(column.X, b.Hold.Bottom()+boothPad, column.W, nextHeight(t.Rules.Previews)*b.zoom)
	y := b.Next.Bottom() + boothPad
	if t.Figures == WithRates {
		b.Rates = paint.BoxAt(column.X, y, column.W, ratesHeight*b.zoom)
		y = b.Rates.Bottom() + boothPad
	}
	b.Face = paint.BoxAt(column.X, max(y, column.Bottom()-column.W), column.W, column.W)
	return b.Face.Bottom()
}

// at returns the booth's places on the screen, given its corner.
func (b *booth) at(x, y float64) SeatLayout {
	s := b.SeatLayout
	for _, box := range [...]*paint.Box{&s.Number, &s.Name, &s.Aim, &s.Face, &s.Hold, &s.Next, &s.Callouts, &s.Rates, &s.Threats, &s.Badge} {
		box.X, box.Y = box.X+x, box.Y+y
	}
	s.Booth = paint.BoxAt(x, y, b.w, b.h).Inset(-boothPad, -boothPad)
	return s
}

// bestGrid returns the arrangement with the largest wells. Of equals it takes one row, and trays beside the wells.
func bestGrid(s paint.Pen, cubes *cube.Painter, t Table, height float64) (best grid, largest board.Shape) {
	all := int(t.Boards)
	for _, g := range [...]grid{{all, 1, false}, {all, 1, true}, {2, 2, false}, {2, 2, true}} {
		w, h := g.room(s.W, height)
		fits := func(shape board.Shape) bool {
			b := g.furnish(t, shape, s.Unit, w)
			return b.w <= w+0.01 && b.h <= h
		}
		if shape := board.Largest(s, cubes, t.size(), fits); largest.Step == 0 || shape.Step > largest.Step && fits(shape) {
			best, largest = g, shape
		}
	}
	return best, largest
}

func layOutBooths(s paint.Pen, cubes *cube.Painter, t Table, height float64) Layout {
	const widestGap = 36
	g, shape := bestGrid(s, cubes, t, height)
	w, _ := g.room(s.W, height)
	b := g.furnish(t, shape, s.Unit, w)
	across := min((s.W-2)/float64(g.columns), b.w+2*boothPad+widestGap)
	down := min((height-scoreboardHeight)/float64(g.rows), b.h+2*boothPad+2*boothGap)
	top := (height - scoreboardHeight - down*float64(g.rows)) / 2
	l := Layout{Table: t, stacked: g.stacked, zoom: b.zoom, Tally: paint.BoxAt(boothGap, top+2, s.W-2*boothGap, scoreboardHeight-2)}
	order, first := t.Teams.Order(t.Boards), engine.NoSeat
	for i, seat := range order[:t.Boards] {
		row, column := i/g.columns, i%g.columns
		inRow := min(int(t.Boards)-row*g.columns, g.columns)
		x, y := s.W/2+(float64(column)-float64(inRow-1)/2)*across-b.w/2, l.Tally.Bottom()+(float64(row)+0.5)*down-b.h/2
		at := &l.Seats[seat]
		*at = b.at(x, y)
		at.Plane = shape.Placed(s.At(x+b.corner.X, y+b.corner.Y))
		if column > 0 && t.Teams[seat] != 0 && t.Teams[seat] == t.Teams[first] {
			l.Seats[first].Booth.W, at.Booth = at.Booth.Right()-l.Seats[first].Booth.X, paint.Box{}
		} else {
			first = seat
		}
	}
	l.banner = l.Seats[order[0]].Booth.Bottom()
	if g.rows == 1 {
		l.banner = l.Seats[0].Threats.Y - 2 // clear of the places
	}
	l.layLanes(s)
	return l
}

// layLanes arches the attacks from number to number: over the heads in a row, and down the middle between rows.
func (l *Layout) layLanes(s paint.Pen) {
	const arch = 52
	for seat := range l.Boards {
		a := l.Seats[seat].Number
		l.Lanes.Ends[seat] = s.At(a.MidX(), a.MidY())
		for other := range seat {
			b := l.Seats[other].Number
			x, y := (a.MidX()+b.MidX())/2, (a.MidY()+b.MidY())/2
			if a.Y == b.Y {
				y -= arch
			} else {
				x = s.W - x
			}
			l.Lanes.Bend(seat, other, s.At(x, y))
		}
	}
}
