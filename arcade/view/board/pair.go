package board

import (
	"time"

	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

const liftTime = 500 * time.Millisecond

// pairEffects are a seat's in a shared well.
type pairEffects struct {
	teamwork, relay rowsMoment // whose rows are points
	lift            motion.Moment
}

// observePair starts the effects of a shared well. Those of the whole well go to the first seat, whose board draws it.
func (bp *Painter) observePair(e *engine.Event, now motion.Moment) {
	if e.Seat == engine.NoSeat {
		return
	}
	well, fx := &bp.effects.seats[0], &bp.effects.seats[e.Seat]
	switch e.Kind {
	case engine.EventTeamwork:
		fx.teamwork = rowsMoment{now, e.Count}
	case engine.EventRelay:
		fx.relay = rowsMoment{now, e.Count}
	case engine.EventLift:
		fx.lift = now
	case engine.EventLevel:
		well.levelUp = fx.levelUp
	case engine.EventTopOut:
		well.toppedOut = fx.toppedOut
	case engine.EventLock:
		if e.Clear.Perfect {
			well.perfect = fx.perfect
		}
	default:
	}
}

// LastTeamwork returns the points for the seat's last lines that both filled, how far through their call-out is, and whether it shows.
func (b *Board) LastTeamwork() (points int, t float64, showing bool) {
	return b.calledOut(&b.fx.teamwork)
}

// LastRelay is the same for the seat's last clear that followed the partner's.
func (b *Board) LastRelay() (points int, t float64, showing bool) {
	return b.calledOut(&b.fx.relay)
}

// Pair is the two boards of a shared well, which lie in one place. The first draws all that is not a player's own.
type Pair [2]Board

// NewPair returns a match's shared well for this frame.
func (bp *Painter) NewPair(m *engine.Match, p cube.Plane) (pair Pair) {
	for seat := range engine.BySeat(pair[:]) {
		pair[seat] = bp.NewBoard(m, seat, &m.Games[seat], p)
	}
	return pair
}

// DrawStack is [Board.DrawStack] with both pieces, on a plinth that shows whose half is whose.
func (pair *Pair) DrawStack() {
	pair[0].drawStackWith(&pair[1])
	for seat := range pair {
		b := &pair[seat]
		from, to := b.Match.Rules.Half(b.Seat)
		b.canvas.Fill(b.Front(float64(from), -PlinthHeight, float64(to), -b.Whole(0.08)), b.theme.Seat(b.Seat))
		for x := from; x < to; x += 2 {
			widget.PairMark(b.canvas, b.Seat, b.At(float64(x)+0.5, -0.55*PlinthHeight), 0.2*float64(b.Step), b.frameShade(0))
		}
	}
	pair[0].DrawCollapse()
}

// DrawFocus draws both ghosts, then both pieces and then both marks, so that neither player's can hide the other's.
func (pair *Pair) DrawFocus() {
	pair[0].drawHoles()
	for seat := range pair {
		if b := &pair[seat]; b.Falling() && b.Ghost && !b.Game.Idle {
			b.drawCompletedRows(b.Game.Ghost())
			b.DrawOwnedGhost(b.Game.Ghost(), b.Seat)
		}
	}
	for seat := range pair {
		if b := &pair[seat]; b.Falling() {
			b.drawPiece()
		}
	}
	for seat := range pair {
		if b := &pair[seat]; b.Falling() {
			b.DrawOwner(b.Game.Piece, b.Seat)
			b.drawLift()
		}
	}
}

// drawLift sparkles round a piece that the partner's lock has moved, so that its player finds it again.
func (b *Board) drawLift() {
	if t, ok := b.fx.lift.Phase(b.clock.Now, liftTime); ok && b.clock.Animated {
		low, high := b.Game.Piece.Bounds()
		b.sparkRing(b.At(float64(low.X+high.X+1)/2, float64(low.Y+high.Y+1)/2), 14, 7, 3*float64(b.Step), t, b.theme.Seat(b.Seat))
	}
}

// DrawTag shows a player's mark and some words over their half of a shared well, at a share of its height.
func (b *Board) DrawTag(words string, height float64) {
	from, to := b.Match.Rules.Half(b.Seat)
	at, p := b.At(float64(from+to)/2, height*float64(b.Height)), b.screen
	x, y, room := at.X/p.Unit, at.Y/p.Unit, float64((to-from)*b.Step)/p.Unit-6
	color, f := b.theme.Seat(b.Seat), paint.Bold(14.5, b.theme.Ink).Centred().Fit(room-8)
	box := paint.CentredBox(x, y, room, 78)
	p.Plate(box, 8, color)
	p.Plate(box.Inset(2, 2), 7, b.theme.Panel)
	widget.PairMark(b.canvas, b.Seat, p.At(x, box.Y+19), 11*p.Unit, b.theme.Legible(color))
	p.Paragraph(words, x, box.Y+34, f, 2)
}
