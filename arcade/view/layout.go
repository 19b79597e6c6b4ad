package view

import (
	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// The frame round a well, in cells.
const (
	meterWidth   = 0.8
	pillarWidth  = 0.25
	plinthHeight = 0.75
)

// boardShape is the size in pixels of a framed well, and where its first cell is within that.
type boardShape struct {
	projection
	w, h     float64
	left, up float64
}

func shapeOf(p projection, columns, rows int, metered bool) boardShape {
	step, slope, rise := float64(p.step), float64(p.slope), float64(p.rise)
	s := boardShape{projection: p, left: pillarWidth * step, up: float64(rows)*rise + p.depth*slope}
	if metered {
		s.left = meterWidth * step
	}
	s.w = s.left + (float64(columns)+pillarWidth+p.depth)*step
	s.h = s.up + (float64(columns)+pillarWidth)*slope + plinthHeight*rise
	return s
}

// placed puts the shape's top left corner at a pixel.
func (s boardShape) placed(corner canvas.Point) plane {
	return plane{s.projection, corner.Add(s.left, s.up).Round()}
}

func (v *View) largestBoard(r *engine.Rules, fits func(boardShape) bool) boardShape {
	rows := r.Height + r.DropZone
	for size := min(v.size.X/max(r.Width, 1), maxAspect*v.size.Y/max(rows, 1)); ; size-- {
		if shape := shapeOf(v.project(float64(size)), r.Width, rows, !r.Solo); size <= 1 || fits(shape) {
			return shape
		}
	}
}

// seatLayout places one player's things. Boxes are in the screen's units.
type seatLayout struct {
	plane                          plane
	name, hold, next, calls, stats box
}

// matchLayout places everything on the play page.
type matchLayout struct {
	stacked bool    // the panels are above and below the boards, as suits a tall window
	zoom    float64 // of the panels
	tally   box     // the round score, or a solo game's goal
	seats   [2]seatLayout
}

// Sizes on the play page, in units before any zoom.
const (
	playMargin  = 5
	tallyWidth  = 116
	tallyHeight = 76
	nameHeight  = 28
	badgeHeight = 20
	badgeWidth  = 108
	leftColumn  = 88
	rightColumn = 62
	holdHeight  = 74
	callsHeight = 112
	statHeight  = 46
	columnDepth = holdHeight + callsHeight + 3*statHeight + 20
	stackedTop  = tallyHeight + nameHeight + badgeHeight + holdHeight + 2*playMargin
	stackedFoot = statHeight + callsHeight
)

// layOut takes whichever arrangement gives the larger boards in a height of the screen.
func (v *View) layOut(m *engine.Match, height float64) matchLayout {
	unit, width := v.screen.unit, v.screen.w/float64(m.Seats())-2*playMargin
	beside := v.largestBoard(&m.Rules, func(s boardShape) bool {
		return s.w/unit <= width-leftColumn-rightColumn+2 && headroom(s, unit)+s.h/unit <= height
	})
	stacked := v.largestBoard(&m.Rules, func(s boardShape) bool {
		return s.w/unit <= width && stackedTop+s.h/unit+stackedFoot <= height
	})
	if stacked.step > beside.step {
		return v.layOutStacked(m, stacked, height)
	}
	return v.layOutBeside(m, beside, height)
}

func nameWidth(boardWidth float64) float64 { return min(max(boardWidth*0.66, 146), 200) }

// headroom is how far down a board must start. The name sits in the corner that its slope leaves free.
func headroom(s boardShape, unit float64) float64 {
	slope, width := float64(s.slope)/float64(s.step), (s.w-s.left)/unit-s.depth*float64(s.step)/unit
	below := func(depth, reach float64) float64 { return playMargin + depth + 3 - slope*max(width-reach, 0) }
	return max(playMargin, below(nameHeight, nameWidth(s.w/unit)-12), below(nameHeight+badgeHeight, badgeWidth-12))
}

func (v *View) layOutBeside(m *engine.Match, shape boardShape, height float64) matchLayout {
	const mostZoom, widestLeft, widestGap = 1.3, 128, 130
	s, seats := v.screen, float64(m.Seats())
	boardW, boardH, boardTop := shape.w/s.unit, shape.h/s.unit, headroom(shape, s.unit)
	spare := s.w/seats - 2*playMargin - boardW
	l := matchLayout{zoom: max(min(mostZoom, (spare-20)/(leftColumn+rightColumn), (height-tallyHeight)/columnDepth), 1)}
	right := rightColumn * l.zoom
	left := max(min(spare-right-12, widestLeft*l.zoom), leftColumn*l.zoom-2)
	if m.Rules.Solo {
		right = min(left, spare-left) // the board itself is in the middle
	}
	block := left + boardW + right
	gap := min((s.w-seats*block)/seats, widestGap)
	top := (height - max(boardTop+boardH, tallyHeight+columnDepth*l.zoom)) / 2
	l.tally = box{(s.w - tallyWidth) / 2, top + playMargin, tallyWidth, tallyHeight - playMargin}
	for seat := range m.Seats() {
		x := (s.w-seats*(block+gap)+gap)/2 + float64(seat)*(block+gap)
		board, at := box{x + left, top + boardTop, boardW, boardH}, &l.seats[seat]
		at.plane = shape.placed(s.at(board.x, board.y))
		// The plate gives way to the tops of the drop zone's cubes.
		width := nameWidth(boardW) - min(shape.depth*float64(shape.step)/s.unit, 20)
		at.name = box{board.right() + 8 - width, top + playMargin, width, nameHeight}
		if shape.slope == 0 {
			at.name.x = board.midX() - width/2
		}
		if seat == 1 {
			at.name.x = max(at.name.x, l.tally.right()+playMargin)
		} else if !m.Rules.Solo {
			at.name.x = min(at.name.x, l.tally.x-playMargin-width)
		}
		column, pad := top+tallyHeight+playMargin, 5*l.zoom
		at.hold = box{board.x - pad - holdHeight*l.zoom, column, holdHeight * l.zoom, holdHeight * l.zoom}
		at.calls = box{x, at.hold.bottom() + 8, left - pad - 3, callsHeight * l.zoom}
		at.stats = box{x, at.calls.bottom(), at.calls.w, 3 * statHeight * l.zoom}
		corner := float64(at.plane.origin.Y) / s.unit
		at.stats.y = max(at.stats.y, min(corner+20, height-playMargin)-at.stats.h)
		drop := float64(m.Rules.Width*shape.slope+m.Rules.DropZone*shape.rise) / s.unit
		at.next = box{board.right() + pad, 0, rightColumn*l.zoom - pad, nextHeight(m.Rules.Previews) * l.zoom}
		at.next.y = max(min(board.y+drop-20, height-playMargin-at.next.h), column)
		if m.Rules.Solo {
			l.tally.w = min(at.calls.w, at.name.x-x-playMargin)
			l.tally.x = x
		}
	}
	return l
}

func (v *View) layOutStacked(m *engine.Match, shape boardShape, height float64) matchLayout {
	s, seats := v.screen, float64(m.Seats())
	boardW, boardH := shape.w/s.unit, shape.h/s.unit
	top := (height - stackedTop - boardH - stackedFoot) / 2
	l := matchLayout{stacked: true, zoom: 1, tally: box{(s.w - tallyWidth) / 2, top + playMargin, tallyWidth, tallyHeight - playMargin}}
	for seat := range m.Seats() {
		middle, at := s.w*(float64(seat)+0.5)/seats, &l.seats[seat]
		width := min(s.w/seats-4*playMargin, 340)
		x := middle - width/2
		at.name = box{x, l.tally.bottom(), width, nameHeight}
		at.hold = box{x, at.name.bottom() + badgeHeight + playMargin, holdHeight - 10, holdHeight}
		at.next = box{at.hold.right() + playMargin, at.hold.y, width - at.hold.w - playMargin, holdHeight}
		at.plane = shape.placed(s.at(middle-boardW/2, top+stackedTop))
		at.stats = box{x, top + stackedTop + boardH + playMargin, width, statHeight}
		at.calls = box{x, at.stats.bottom(), width, callsHeight - playMargin}
	}
	return l
}
