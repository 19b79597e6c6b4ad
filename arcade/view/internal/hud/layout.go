// Package hud lays a match out, and draws what stands round its boards: names, hold, previews, call-outs and the score.
//
// [LayOut] turns a [Table] into a box for each thing, and the drawing only fills boxes. One or two boards are placed by
// beside.go and stacked.go, and three or four by booths.go. To show something new, give it a box there.
package hud

import (
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
	"isodrop/engine"
)

// SeatLayout places one player's things.
type SeatLayout struct {
	Plane                       cube.Plane
	Name, Badge                 paint.Box
	Face                        paint.Box // a square beside the name, kept free for a picture of the player
	Hold, Next, Callouts, Stats paint.Box
	Rates                       paint.Box // under the figures, where there is room; else they share that panel
	News                        paint.Box // what items do, in a match that has them
	Later                       paint.Box // the previews after the first, where they have a tray of their own

	// Only three or four boards have these.
	Booth     paint.Box // the ground under it all; the first of a team's spans its team-mates'
	Partition paint.Box // from the team-mate on the left
	Number    paint.Box
	Aim       paint.Box
	Threats   paint.Box // those who aim at this board
}

// Layout places everything on the play page.
type Layout struct {
	Table
	Pen         paint.Pen // covers the screen, in the units of the boxes
	stacked     bool      // the panels are above and below the boards, as suits a tall window
	zoom        float64   // of the panels
	calloutZoom float64
	Tally       paint.Box // the round score, or a solo game's goal
	Standings   paint.Box // of a party game
	Seats       [engine.MaxSeats]SeatLayout
	Lanes       board.Lanes // of the attacks
	Arena       Arena       // of a boss, whom the table then no longer counts among its boards
	banner      float64     // the bottom of a banner among three or four boards, in the screen's own units
	lowered     float64     // how far down the screen the pen starts, under the standings of two
}

// Figures says which numbers stand beside the boards.
type Figures uint8

// The choices of figures.
const (
	UsualFigures Figures = iota
	WithRates
	NoFigures
)

// Sizes on the play page, in units before any zoom.
const (
	playMargin     = 5
	tallyWidth     = 100
	tallyHeight    = 76
	nameHeight     = 28
	badgeHeight    = 20
	badgeWidth     = 108
	holdHeight     = 74
	calloutsHeight = 112
	statHeight     = 46
	ratesHeight    = 58
)

// Table is what there is to lay out: so many boards, under the same rules.
type Table struct {
	Rules   *engine.Rules
	Boards  engine.Seat
	Teams   engine.Teams
	Figures Figures
	Boss    bool // has the last board
}

// Crowded reports whether each board has a booth, with its number and its aim.
func (t Table) Crowded() bool { return t.Boards > 2 || t.Boss }

// size leaves room for a meter wherever boards stand side by side, so that a race is laid out as a duel is.
func (t Table) size() board.Size {
	size := board.SizeOf(t.Rules)
	size.Metered = size.Metered || t.Boards > 1
	return size
}

// LayOut takes whichever arrangement gives the larger boards in a height of the screen.
func LayOut(screen paint.Pen, cubes *cube.Painter, t Table, height float64) Layout {
	if t.Boss {
		return layOutFight(screen, cubes, t, height)
	}
	if t.Crowded() {
		return layOutBooths(screen, cubes, t, height)
	}
	var above, below float64
	if t.Rules.Contest.On() {
		above = scoreboardHeight + playMargin
	}
	if t.Rules.Items.On() {
		below = newsHeight + playMargin
	}
	l := layOutUpToTwo(screen.Within(paint.BoxAt(0, above, screen.W, screen.H-above), 1), cubes, t, height-above-below)
	l.Standings, l.lowered = paint.BoxAt(playMargin, playMargin-above, screen.W-2*playMargin, scoreboardHeight), above
	width := min(screen.W/2-2*playMargin, widestNews)
	for seat := range t.Boards {
		middle := l.Seats[seat].Plane.At(float64(t.Rules.Width)/2, 0).X / screen.Unit
		left := float64(seat)*screen.W/2 + playMargin
		l.Seats[seat].News = paint.BoxAt(min(max(middle-width/2, left), left+screen.W/2-2*playMargin-width), height-above-newsHeight-2, width, newsHeight)
	}
	return l
}

func layOutUpToTwo(screen paint.Pen, cubes *cube.Painter, t Table, height float64) Layout {
	beside := board.Largest(screen, cubes, t.size(), func(s board.Shape) bool { return measure(screen, t, s).fitsBeside(height) })
	stacked := board.Largest(screen, cubes, t.size(), func(s board.Shape) bool { return measure(screen, t, s).fitsStacked(height) })
	if stacked.Step > beside.Step {
		return layOutStacked(screen, t, stacked, height)
	}
	return layOutBeside(screen, t, beside, height)
}

// Verdict is the middle of a banner that ends a round: low on the screen, beside the figures and not over them, and above a floor.
func (l *Layout) Verdict(height, floor float64) float64 {
	const gap = 2 * playMargin
	figures := l.Seats[0].Stats
	figures.Y += l.lowered
	if l.Crowded() {
		return l.banner - height/2
	}
	if l.stacked {
		return figures.Y - gap - height/2
	}
	return min(figures.Bottom()+gap+height/2, floor-height/2)
}

// frame is the measures of a framed well and of the room for it, in units.
type frame struct {
	well, height float64
	left, right  float64 // what the frame adds to each side of the well
	cell         float64
	slope        float64
	share        float64 // of the screen's width
	rates        float64 // the column that live rates need, if they are shown
	solo         bool
}

func measure(screen paint.Pen, t Table, s board.Shape) frame {
	cell := float64(s.Step) / screen.Unit
	f := frame{
		well: float64(t.Rules.Width) * cell, height: s.H / screen.Unit, left: s.Left / screen.Unit, cell: cell,
		slope: float64(s.Slope) / float64(s.Step), share: screen.W / float64(t.Boards), solo: t.Boards == 1,
	}
	f.right = s.W/screen.Unit - f.left - f.well
	if t.Figures == WithRates {
		f.rates = 5.5 * screen.Least()
	}
	return f
}

// reach is from the middle of the well to the farther edge of its frame.
func (f frame) reach() float64 { return f.well/2 + max(f.left, f.right) }

// outward is the way from the middle of the screen to a seat's well.
func (f frame) outward(seat engine.Seat) float64 {
	if f.solo {
		return 0
	}
	return float64(2*seat - 1)
}
