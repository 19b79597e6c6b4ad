package hud

import (
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/paint"
)

// In a wide window each well has a column of panels on either side, and its name in the corner that its slope leaves free.
const (
	leastColumn, usualColumn, widestColumn = 68, 79, 140
	flatColumn                             = 74  // a flat board would grow until the call-outs were cut short
	tallColumn                             = 108 // beside a lone board in a tall window, whose cubes would dwarf the usual previews
	leastName, widestName                  = 112, 170
	leastBadge                             = 88
	leastFace, largestFace                 = 54, tallyHeight - playMargin
	topFaces                               = 6 // how far the cubes of the drop zone reach towards the name
	columnDepth                            = holdHeight + calloutsHeight + 3*statHeight + 20
)

func (f frame) column() float64 { return min(f.share/2-playMargin-f.reach(), widestColumn) }

// apart is from the middle of the screen to the middle of a well.
func (f frame) apart() float64 {
	const widestGap = 110
	return min(f.share/2, f.reach()+f.column()+widestGap/2)
}

func (f frame) face() float64 {
	if f.slope == 0 {
		return leastFace // a larger one would push the board down
	}
	return min(max(3*f.cell, leastFace), largestFace)
}

// nameEnd is from the well's left wall to the right of its name. Beyond it are the face and then, for the left seat, the tally.
func (f frame) nameEnd() float64 {
	end := max(f.well+f.right, leastName)
	if f.solo {
		return end
	}
	return min(end, f.well/2+f.apart()-tallyWidth/2-f.face()-2*playMargin+2)
}

// headroom is how far down a board must start to pass under the name, the badge and the face.
func (f frame) headroom() float64 {
	under := func(bottom, x float64) float64 { return playMargin + bottom + 1 - f.slope*max(x-topFaces, 0) }
	end := f.nameEnd()
	return max(playMargin, under(nameHeight, end-leastName), under(nameHeight+badgeHeight, end-leastBadge), under(f.face(), end))
}

func (f frame) fitsBeside(height float64) bool {
	least := float64(leastColumn)
	if f.solo && height > f.share {
		least = tallColumn
	} else if f.slope == 0 {
		least = flatColumn
	}
	return f.column() >= max(least, f.rates) && f.headroom()+f.height <= height
}

func layOutBeside(s paint.Pen, t Table, shape board.Shape, height float64) Layout {
	const mostZoom, laneHeight = 1.45, 76
	f := measure(s, t, shape)
	l := Layout{Table: t, Pen: s, zoom: max(min(mostZoom, f.column()/usualColumn, (height-tallyHeight-laneHeight)/columnDepth), 1)}
	boardTop, pad := f.headroom(), 6*l.zoom
	used := max(boardTop+f.height, tallyHeight+columnDepth*l.zoom)
	top := (height - used) / 2
	l.Tally = paint.BoxAt((s.W-tallyWidth)/2, top+playMargin, tallyWidth, tallyHeight-playMargin)
	// widthAbove is how wide a box that ends with the name can be, and still be above the board.
	widthAbove := func(bottom, least, most float64) float64 {
		if f.slope == 0 {
			return most
		}
		return min(max(f.nameEnd()-topFaces-(playMargin+bottom+1-boardTop)/f.slope, least), most)
	}
	text := f.column() - pad
	tray := min(text, holdHeight*l.zoom)
	for seat := range t.Boards {
		middle, at := s.W/2+f.outward(seat)*f.apart(), &l.Seats[seat]
		wall, left := middle-f.well/2, middle-f.reach()-pad
		at.Plane = shape.Placed(s.At(wall-f.left, top+boardTop))

		end, width := wall+f.nameEnd(), widthAbove(nameHeight, leastName, min(widestName, max(f.nameEnd(), leastName)))
		at.Name = paint.BoxAt(end-width, l.Tally.Y, width, nameHeight)
		width = widthAbove(nameHeight+badgeHeight, leastBadge, badgeWidth)
		at.Badge = paint.BoxAt(end-width, at.Name.Bottom(), width, badgeHeight)
		at.Face = paint.BoxAt(end+playMargin, l.Tally.Y, f.face(), f.face())

		at.Hold = paint.BoxAt(left-tray, l.Tally.Bottom()+playMargin, tray, holdHeight*l.zoom)
		at.Next = paint.BoxAt(middle+f.reach()+pad, at.Hold.Y, tray, nextHeight(t.Rules.Previews)*l.zoom)
		at.Callouts = paint.BoxAt(left-text, at.Hold.Bottom()+8, text, calloutsHeight*l.zoom)
		at.Stats = paint.BoxAt(left-tray, at.Callouts.Bottom(), tray, 3*statHeight*l.zoom)
		if rates := paint.BoxAt(at.Stats.X, at.Stats.Bottom(), tray, ratesHeight*l.zoom); rates.Bottom() <= height {
			at.Rates = rates
		}
		if f.solo {
			l.Tally.W = min(text, 116)
			l.Tally.X = min(left, at.Name.X-playMargin) - l.Tally.W
		}
	}
	// Attacks cross the floor between the boards, below the panels.
	floor := top + min(used, max(boardTop+f.height-f.cell, l.Seats[0].Stats.Bottom()-top+laneHeight/2))
	l.Lanes.Ends[0], l.Lanes.Ends[1] = l.Seats[0].Plane.At(float64(t.Rules.Width)+0.5, 0.6), l.Seats[1].Plane.At(1.2, -1.7)
	l.Lanes.Bend(0, 1, s.At(s.W/2, floor))
	return l
}
