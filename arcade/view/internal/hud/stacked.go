package hud

import (
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/paint"
)

// In a tall window the names and the trays are above the boards, and the call-outs and the figures below.
const (
	stackedTop    = tallyHeight + holdHeight + 3*playMargin
	stackedFoot   = statHeight + calloutsHeight
	stackedEdge   = 12 // left of the left meter, whose number is wider than it
	laterHeight   = 56
	calloutsWidth = 150
)

// tuck is how far the call-outs can move up into the corner that the slope leaves free.
func (f frame) tuck() float64 {
	return min(f.slope*max(f.well-calloutsWidth-playMargin, 0), calloutsHeight/2)
}

func (f frame) fitsStacked(height float64) bool {
	const gaps = stackedEdge + 2
	return f.reach()+f.well/2+(f.left+f.right)/2+gaps <= f.share && stackedTop+f.height-f.tuck()+stackedFoot <= height
}

func layOutStacked(s paint.Pen, t Table, shape board.Shape, height float64) Layout {
	const mostZoom, widest = 1.3, 400
	f := measure(s, t, shape)
	spare := height - stackedTop - f.height + f.tuck() - stackedFoot
	// Spare height goes first to a second tray of previews, and then to larger panels.
	later := 0.0
	if spare >= laterHeight && t.Rules.Previews > 1 {
		later = laterHeight
	}
	zoomed := holdHeight + later + statHeight
	l := Layout{Table: t, Pen: s, stacked: true, zoom: min(1+(spare-later)/zoomed, mostZoom)}
	spare -= later + (l.zoom-1)*zoomed
	air := min(spare/4, 16)
	top := spare/2 - air
	l.Tally = paint.BoxAt((s.W-tallyWidth)/2, top+playMargin, tallyWidth, tallyHeight-playMargin)
	width, apart := min(f.share-4*playMargin, widest), min(f.share/2, f.share-f.reach()-stackedEdge)
	for seat := range t.Boards {
		at, x := &l.Seats[seat], s.W/2+f.outward(seat)*f.share/2-width/2
		at.placeHeader(l.Tally, x, width, seat == 1)
		at.Hold = paint.BoxAt(x, l.Tally.Bottom()+2*playMargin, holdHeight-10, holdHeight*l.zoom)
		if later > 0 || t.Rules.Previews <= 1 {
			at.Hold.W = width * 0.42
		}
		at.Next = paint.BoxAt(at.Hold.Right()+playMargin, at.Hold.Y, width-at.Hold.W-playMargin, at.Hold.H)
		if later > 0 {
			at.Later = paint.BoxAt(x, at.Hold.Bottom()+playMargin, width, later*l.zoom-playMargin)
		}
		wall, boardTop := s.W/2+f.outward(seat)*apart-f.well/2, at.Hold.Bottom()+later*l.zoom+playMargin+air
		at.Plane = shape.Placed(s.At(wall-f.left, boardTop))
		at.Callouts = paint.BoxAt(wall-f.left, boardTop+f.height-f.tuck()+2, calloutsWidth, calloutsHeight-playMargin-2)
		at.Stats = paint.BoxAt(x, at.Callouts.Bottom()+air, width, statHeight*l.zoom)
	}
	if f.solo {
		at := &l.Seats[0]
		l.Tally.X, l.Tally.W = at.Hold.X, 116
		at.placeHeader(l.Tally, at.Hold.X, width, true)
	}
	// Attacks swing from board to board under the plinths.
	for seat := range t.Boards {
		l.Lanes.Ends[seat] = l.Seats[seat].Plane.At(float64(t.Rules.Width)/2, -1.2)
	}
	l.Lanes.Bend(0, 1, s.At(s.W/2, l.Seats[0].Stats.Y+f.tuck()/2))
	return l
}

// placeHeader puts the face at the outer end of a seat's width, and the name between it and the tally.
func (at *SeatLayout) placeHeader(tally paint.Box, x, width float64, rightOfTally bool) {
	const gap = 2 * playMargin
	at.Face = paint.BoxAt(x, tally.Y, tally.H, tally.H)
	from, to := at.Face.Right()+gap, tally.X-gap
	if rightOfTally {
		at.Face.X = x + width - at.Face.W
		from, to = tally.Right()+gap, at.Face.X-gap
	}
	at.Name = paint.BoxAt(from, tally.Y+gap, to-from, nameHeight)
	at.Badge = paint.BoxAt(to-badgeWidth, at.Name.Bottom(), badgeWidth, badgeHeight)
}
