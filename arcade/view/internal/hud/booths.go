package hud

import (
	"math"

	"isodrop/arcade/view/board"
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
	boothTrays       = (holdHeight - 4) * trayZoom
	boothColumn      = leastColumn * trayZoom
	widestBooth      = 330
	leastBooth       = 176 // inside, for its head
	calloutPitch     = 21
	smallCallouts    = 0.72 // their zoom in a narrow booth
	boothCallouts    = 108
	threatsWidth     = 84
	threatsHeight    = 34
	noteWidth        = 150
	noteHeight       = 22
	figuresHeight    = 22
)

// grid is a way to arrange the booths.
type grid struct {
	columns, rows int
	stacked       bool // the trays are above the well
}

// pen returns the screen's pen, in smaller units if a booth would otherwise be too narrow for its head.
func (g grid) pen(s paint.Pen, height float64) paint.Pen {
	const pitch = leastBooth + 2*boothPad + 2*boothGap
	return s.Within(paint.BoxAt(0, 0, s.W, height), min(s.W/(pitch*float64(g.columns)), 1))
}

// room is the inside of a booth at its largest.
func (g grid) room(s paint.Pen) (w, h float64) {
	return min((s.W-2)/float64(g.columns)-boothGap, widestBooth) - 2*boothPad,
		(s.H-scoreboardHeight)/float64(g.rows) - boothGap/2 - 2*boothPad
}

// booth is the places within one booth, from the top left corner of its inside.
type booth struct {
	SeatLayout
	well              outline
	w, h              float64
	zoom, calloutZoom float64
}

// outline is a well's shape in a booth, in units.
type outline struct {
	paint.Box
	wall, cell float64 // from its left to the well's, and the width of a cell
	slope      float64
}

// freeAbove is how deep the slope leaves the corner free that is right of an x.
func (o outline) freeAbove(x float64) float64 { return o.slope * min(x-o.X-o.wall-topFaces, o.W) }

// freeBelow is how high it leaves the corner free that is left of an x.
func (o outline) freeBelow(x float64) float64 { return o.slope * max(o.Right()-x-o.cell, 0) }

// furnish places everything round a well, in no more than a width if it can.
func (g grid) furnish(t Table, shape board.Shape, s paint.Pen, room float64) booth {
	unit := s.Unit
	b := booth{zoom: trayZoom, well: outline{
		Box: paint.BoxAt(0, headHeight+boothPad+1, shape.W/unit, shape.H/unit), wall: shape.Left / unit,
		cell: float64(shape.Step) / unit, slope: float64(shape.Slope) / float64(shape.Step),
	}}
	if g.stacked {
		b.w = max(b.well.W, min(room, b.well.W+60), leastBooth)
		b.placeHead(true)
		b.placeTrayRow(t)
		b.placeCallouts(s, 1, smallCallouts)
		b.h = b.well.Bottom()
	} else {
		tall := (b.well.H - 4*calloutPitch) / (holdHeight + nextHeight(t.Rules.Previews) + leastColumn) * leastColumn
		column := min(max(min(room-b.well.W-boothPad, tall), boothColumn), usualColumn)
		b.w, b.zoom = max(b.well.W+boothPad+column, leastBooth), min(column/leastColumn, 1)
		b.well.X = b.w - column - boothPad - b.well.W
		b.placeHead(false)
		b.placeCallouts(s, 1)
		b.placeColumn(t, column)
	}
	b.placeFoot()
	if t.Figures == WithRates {
		b.Rates = paint.BoxAt(0, b.h, b.w, figuresHeight)
		b.h = b.Rates.Bottom()
	}
	if t.Rules.Items.On() {
		b.News = paint.BoxAt(0, b.h+2, b.w, newsHeight)
		b.h = b.News.Bottom()
	}
	return b
}

func (b *booth) placeHead(withFace bool) {
	b.Number, b.Aim = paint.BoxAt(0, 0, headHeight, headHeight), paint.BoxAt(b.w-aimWidth, 0, aimWidth, headHeight)
	b.Name = paint.BoxAt(b.Number.Right()+boothPad, 1, b.Aim.X-b.Number.W-2*boothPad-2, headHeight-3)
	if withFace {
		b.Face = paint.BoxAt(b.Name.Right()-headHeight+2, 0, headHeight, headHeight)
		b.Name.W -= headHeight + 2
	}
}

// placeTrayRow puts the trays above the well. The later previews take two lines, or they would be too small to read.
func (b *booth) placeTrayRow(t Table) {
	const gap = 2
	b.Hold = paint.BoxAt(0, b.well.Y, b.w*0.28, boothTrays)
	b.Next = paint.BoxAt(b.Hold.W+2*gap, b.well.Y, b.w*0.33, boothTrays)
	if t.Rules.Previews > 1 {
		b.Later = paint.BoxAt(b.Next.Right()+gap/2, b.well.Y, b.w-b.Next.Right()-gap/2, boothTrays)
	}
	b.well.X, b.well.Y = (b.w-b.well.W)/2, b.Hold.Bottom()+gap
}

// placeCallouts puts them over the well's slope, at the first zoom at which two lines fit there, if any.
func (b *booth) placeCallouts(s paint.Pen, zooms ...float64) {
	b.calloutZoom = 1
	for _, zoom := range zooms {
		width := boothCallouts * zoom
		zoom = min(max(zoom, s.Least()/paint.SofaText), 1)
		pitch := calloutPitch * zoom
		if lines := min(math.Floor((b.well.freeAbove(b.w-width)+topFaces)/pitch), 4); lines >= 2 {
			b.Callouts, b.calloutZoom = paint.BoxAt(b.w-width, b.well.Y-2, width, lines*pitch), zoom
			return
		}
	}
}

// placeColumn puts the trays beside the well, and the face at their foot.
func (b *booth) placeColumn(t Table, width float64) {
	x := b.w - width
	b.Hold = paint.BoxAt(x, max(b.well.Y, b.Callouts.Bottom()+boothPad), width, (holdHeight-8)*b.zoom)
	b.Next = paint.BoxAt(x, b.Hold.Bottom()+boothPad, width, nextHeight(t.Rules.Previews)*b.zoom)
	y := b.Next.Bottom() + boothPad
	b.Face = paint.BoxAt(x, max(y, b.well.Bottom()-width), width, width)
	b.h = b.Face.Bottom()
}

// placeFoot puts the threats and the badge under the well's slope, and the call-outs too if they have no place yet.
func (b *booth) placeFoot() {
	floor := b.well.Bottom()
	b.Threats = paint.BoxAt(0, floor-b.well.freeBelow(threatsWidth), threatsWidth, threatsHeight)
	b.Badge = paint.BoxAt(0, max(b.Threats.Bottom(), floor-b.well.freeBelow(noteWidth)), min(noteWidth, b.well.Right()), noteHeight)
	if b.Callouts.W == 0 {
		b.Callouts = paint.BoxAt(threatsWidth, b.h+2, b.w-threatsWidth, 2*calloutPitch)
		b.Badge.Y = max(b.Badge.Y, b.Callouts.Bottom())
	}
	if b.Badge.W < noteWidth {
		b.Badge.Y = max(b.Badge.Y, b.h)
	}
	if b.Badge.Y >= b.h {
		b.Badge.W = b.w
	}
	b.h = max(b.h, b.Badge.Bottom())
}

// at returns the booth's places on the screen, given its corner.
func (b *booth) at(x, y float64) SeatLayout {
	s := b.SeatLayout
	for _, box := range [...]*paint.Box{&s.Number, &s.Name, &s.Aim, &s.Face, &s.Hold, &s.Next, &s.Later, &s.Callouts, &s.Rates, &s.Threats, &s.Badge, &s.News} {
		box.X, box.Y = box.X+x, box.Y+y
	}
	s.Booth = paint.BoxAt(x, y, b.w, b.h).Inset(-boothPad, -boothPad)
	return s
}

// bestGrid returns the arrangement with the largest wells. Of equals it takes one row, and trays beside the wells.
func bestGrid(screen paint.Pen, cubes *cube.Painter, t Table, height float64) (best grid, largest board.Shape) {
	all := int(t.Boards)
	for _, g := range [...]grid{{all, 1, false}, {all, 1, true}, {2, 2, false}, {2, 2, true}} {
		s := g.pen(screen, height)
		w, h := g.room(s)
		fits := func(shape board.Shape) bool {
			b := g.furnish(t, shape, s, w)
			return b.w <= w+0.01 && b.h <= h
		}
		shape := board.Largest(s, cubes, t.size(), fits)
		if largest.Step == 0 || shape.Step > largest.Step && fits(shape) {
			best, largest = g, shape
		}
	}
	return best, largest
}

func layOutBooths(screen paint.Pen, cubes *cube.Painter, t Table, height float64) Layout {
	const widestGap, bannerHeight = 36, 76
	g, shape := bestGrid(screen, cubes, t, height)
	s := g.pen(screen, height)
	w, _ := g.room(s)
	b := g.furnish(t, shape, s, w)
	across := min((s.W-2)/float64(g.columns), b.w+2*boothPad+widestGap)
	down := min((s.H-scoreboardHeight)/float64(g.rows), b.h+2*boothPad+2*boothGap)
	top := (s.H - scoreboardHeight - down*float64(g.rows)) / 2
	l := Layout{Table: t, Pen: s, stacked: g.stacked, zoom: b.zoom, calloutZoom: b.calloutZoom, Tally: paint.BoxAt(boothGap, top+2, s.W-2*boothGap, scoreboardHeight-2)}
	l.Standings = l.Tally
	order, first := t.Teams.Order(t.Boards), engine.NoSeat
	for i, seat := range order[:t.Boards] {
		row, column := i/g.columns, i%g.columns
		inRow := min(int(t.Boards)-row*g.columns, g.columns)
		x, y := s.W/2+(float64(column)-float64(inRow-1)/2)*across-b.w/2, l.Tally.Bottom()+(float64(row)+0.5)*down-b.h/2
		at := &l.Seats[seat]
		*at = b.at(x, y)
		at.Plane = shape.Placed(s.At(x+b.well.X, y+b.well.Y))
		if column > 0 && t.Teams[seat] != 0 && t.Teams[seat] == t.Teams[first] {
			l.Seats[first].Booth.W, at.Booth = at.Booth.Right()-l.Seats[first].Booth.X, paint.Box{}
			at.Partition = paint.CentredBox(x-(across-b.w)/2, y+b.h/2, 2, b.h)
		} else {
			first = seat
		}
	}
	l.banner = l.Seats[order[0]].Booth.Bottom()
	if g.rows == 1 {
		// Above the places, unless a short well would then have its stamp covered.
		at := &l.Seats[0]
		stamp := at.Plane.At(float64(t.Rules.Width)/2, float64(t.Rules.Height)*0.56).Y/s.Unit + b.well.W/4
		l.banner = min(max(at.Threats.Y-2, stamp+bannerHeight), l.banner)
	}
	l.banner *= s.Unit / screen.Unit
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
