package hud

import (
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
)

// In a boss fight the team has its booths, under its meter. The rest of the screen is the boss's: on the right, or in a
// tall window at the top.
const (
	arenaPad      = 8
	healthHeight  = 58
	captionHeight = 46
	// largestFigure keeps down what each of its moves repaints.
	largestFigure = 350
)

// Arena places the boss's things, in the screen's own units.
type Arena struct {
	Meter   paint.Box // the team's
	Health  paint.Box // with the name and the clock
	Caption paint.Box // what the boss is doing
	Figure  paint.Box // a square
	Advice  paint.Box // the line on how to answer a move, over the meter
}

// The team's share of a wide screen, and the most that it needs, by its size.
var (
	teamShares = [...]float64{1: 0.46, 2: 0.62, 3: 0.76}
	teamWidths = [...]float64{1: 470, 2: 620, 3: 900}
)

func layOutFight(screen paint.Pen, cubes *cube.Painter, t Table, height float64) Layout {
	const widest = 1400
	boss, width := t.Boards-1, min(screen.W, widest)
	team := paint.BoxAt((screen.W-width)/2, 0, min(width*teamShares[boss], teamWidths[boss]), height)
	arena := paint.BoxAt(team.Right(), 0, width-team.W, height)
	if height > screen.W*1.15 {
		arena = paint.BoxAt(0, 0, screen.W, height*0.38)
		team = paint.BoxAt(0, arena.H, screen.W, height-arena.H)
	}
	t.Boards = boss
	l := layOutBooths(screen.Within(team, 1), cubes, t, team.H)
	for seat := range boss {
		l.Seats[seat].dropAim()
	}
	toScreen := l.Pen.Unit / screen.Unit
	booths := l.Seats[0].Booth
	l.banner = height - arenaPad // under the boss
	l.Arena.Meter = paint.CentredBox(team.MidX(), team.Y+2+l.Tally.H/2, max(booths.W*toScreen, team.W*0.7), l.Tally.H)
	l.Arena.Advice = paint.BoxAt(0, team.Y, screen.W, scoreboardHeight+2)
	well := l.Arena.place(arena.Inset(arenaPad, 2))
	shape := board.Largest(screen, cubes, t.size(), func(s board.Shape) bool { return s.W <= well.W*screen.Unit && s.H <= well.H*screen.Unit })
	l.Seats[boss].Plane = shape.Placed(screen.At(well.MidX(), well.Bottom()).Add(-shape.W/2, -shape.H))
	figure := l.Arena.Figure
	l.Lanes.Ends[boss] = screen.At(figure.MidX(), figure.MidY())
	for seat := range boss {
		from, to := l.Lanes.Ends[seat], l.Lanes.Ends[boss]
		l.Lanes.Bend(seat, boss, from.Add((to.X-from.X)*0.9, 0))
	}
	return l
}

// dropAim gives the name the room of the aim, since all aim at the boss.
func (at *SeatLayout) dropAim() {
	if at.Face.Y == at.Aim.Y {
		at.Face.X += at.Aim.W + boothPad
	}
	at.Name.W, at.Aim = at.Name.W+at.Aim.W+boothPad, paint.Box{}
}

// place stands the boss beside its well or over it, whichever makes it larger, and returns the well's room.
func (a *Arena) place(room paint.Box) (well paint.Box) {
	const wellShare, widestWell = 0.3, 170
	a.Health = paint.BoxAt(room.X, room.Y, room.W, healthHeight)
	room.Y, room.H = a.Health.Bottom(), room.H-healthHeight-arenaPad
	wellWidth := min(room.W*wellShare, widestWell)
	beside, over := min(room.W-wellWidth, room.H-captionHeight, largestFigure), min(room.W, room.H*0.47)
	if over > beside {
		a.Caption = paint.BoxAt(room.X, room.Y, room.W, captionHeight)
		a.Figure = paint.BoxAt(room.MidX()-over/2, a.Caption.Bottom(), over, over)
		return paint.BoxAt(room.X, a.Figure.Bottom(), room.W, room.Bottom()-a.Figure.Bottom())
	}
	middle, top := room.X+(room.W-wellWidth)/2, room.MidY()-(beside+captionHeight)/2
	a.Caption = paint.CentredBox(middle, top+captionHeight/2, room.W-wellWidth, captionHeight)
	a.Figure = paint.BoxAt(middle-beside/2, a.Caption.Bottom(), beside, beside)
	return paint.BoxAt(room.Right()-wellWidth, room.Y, wellWidth, min(a.Figure.Bottom()+captionHeight, room.Bottom())-room.Y)
}
