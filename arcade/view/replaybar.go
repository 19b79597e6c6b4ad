package view

import (
	"math"
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

const transportHeight, pressesHeight = 30, 24

// pressesWidth is what one seat's buttons take among three or four, with its number.
const pressesWidth = 340

// pressesAcross is how many seats' buttons share a line. They shrink a little sooner than take a second one.
func pressesAcross(width float64, seats engine.Seat) int {
	if seats > 2 && width < 0.9*pressesWidth*float64(seats) {
		return 2
	}
	return int(seats)
}

func replayBarHeight(r *pages.ReplayBar, width float64, seats engine.Seat) float64 {
	switch {
	case !r.Active:
		return 0
	case r.Timeline != nil && r.Timeline.ShowsPresses:
		return transportHeight + pressesHeight*math.Ceil(float64(seats)/float64(pressesAcross(width, seats)))
	}
	return transportHeight
}

func (v *View) drawReplayBar(p paint.Pen, r *pages.ReplayBar, m *engine.Match) {
	t, y := p.Theme, p.H-transportHeight/2
	p.Rect(paint.BoxAt(-2*scenery.DriftReach, 0, p.W+4*scenery.DriftReach, p.H), t.Panel.Fade(0.85))
	if ink := t.Legible(theme.Gold); r.Paused {
		p.Rect(paint.BoxAt(20, y-7, 4, 14), ink)
		p.Rect(paint.BoxAt(28, y-7, 4, 14), ink)
	} else {
		p.Triangle(26, y, 8, paint.Rightward, ink)
	}
	p.Print(p.Figure().Decimal(math.Round(r.Speed*1000)/1000, -1).Symbol("×"), 44, y, paint.Arcade(11, t.Ink).Fit(52))
	ticks := func(d time.Duration) int { return int(d * engine.TicksPerSecond / time.Second) }
	p.Print(p.Figure().Stopwatch(ticks(r.Time)).Symbol(" / ").Stopwatch(ticks(r.Length)), p.W-16, y, paint.Arcade(11, t.Ink).Right().Fit(130*p.Widen(11)))
	track := paint.BoxAt(104, y-2, p.W-104-28-130*p.Widen(11), 4)
	now := track.X + track.W*motion.Clamp(r.Position)
	p.Rect(track, t.Edge)
	p.Rect(paint.BoxAt(track.X, track.Y, now-track.X, track.H), t.Dim)
	if l := r.Timeline; l != nil {
		v.addTarget(p, track.Inset(-8, -13), pages.Hit{Row: pages.HitTrack})
		v.track = p.Pixels(track)
		if l.Clipping {
			from := track.X + track.W*motion.Clamp(l.ClipFrom)
			p.Rect(paint.BoxAt(min(from, now)-1, y-12, math.Abs(now-from)+2, 24), t.Legible(theme.Gold).Fade(0.35))
		}
		v.drawMarks(p, l.Marks, track, m)
		if l.ShowsPresses {
			drawAllPresses(p, l, m)
		}
		if l.Saving {
			v.footer.status = p.Format("SAVING GIF %d%%", l.SavedPercent)
		}
	}
	p.Rect(paint.CentredBox(now, y, 2, 20), t.Ink)
	p.Spark(p.At(now, y), 8*p.Unit, t.Ink)
}

// drawMarks puts the attacks of the boards on the left above the track, and the others' below. A round's end crosses it.
func (v *View) drawMarks(p paint.Pen, marks []pages.Moment, track paint.Box, match *engine.Match) {
	order := match.Teams.Order(match.Seats())
	left := engine.SetOf(order[:(match.Boards()+1)/2]...)
	for i, m := range marks {
		x, c := track.X+track.W*m.Position, p.Theme.Legible(p.Theme.Seat(m.Seat))
		b := paint.CentredBox(x, track.MidY(), 4, 22)
		if m.Rows > 0 {
			height := min(float64(m.Rows)+1, 10)
			if b = paint.BoxAt(x-1, track.Bottom()+1, 2, height); left.Has(m.Seat) {
				b.Y = track.Y - 1 - height
			}
		}
		p.Rect(b, c)
		v.addTarget(p, b.Inset(-3, -1), pages.Hit{Row: i})
	}
}

// TrackPosition is how far along the last frame's timeline a pixel's column is, from 0 to 1.
func (v *View) TrackPosition(x int) float64 {
	return motion.Clamp(float64(x-v.offset.X-v.track.Min.X) / float64(max(v.track.Dx(), 1)))
}

var pressLabels = [engine.Buttons]text.Message{engine.RotateCW: "CW", engine.RotateCCW: "CCW", engine.Hold: "press.hold", engine.Rotate180: "180"}

// drawAllPresses draws each seat's buttons, as the boards stand.
func drawAllPresses(p paint.Pen, l *pages.Timeline, m *engine.Match) {
	across, order := pressesAcross(p.W, m.Seats()), m.Teams.Order(m.Seats())
	for i, seat := range order[:m.Seats()] {
		middle := p.W * (float64(i%across) + 0.5) / float64(across)
		if m.Boards() <= 2 {
			drawPresses(p, &l.Pressed[seat], middle, p.Theme.Seat(seat))
			continue
		}
		zoom := min(p.W/float64(across)/pressesWidth, 1)
		row := p.Within(paint.BoxAt(middle-pressesWidth*zoom/2, float64(i/across)*pressesHeight, pressesWidth*zoom, pressesHeight), zoom)
		widget.SeatChip(row, seat, paint.BoxAt(12, 4, 20, 20))
		drawPresses(row, &l.Pressed[seat], row.W/2+14, p.Theme.Seat(seat))
	}
}

// drawPresses draws a seat's buttons in a row, by what they do, since a replay does not know their keys.
func drawPresses(p paint.Pen, pressed *[engine.Buttons]bool, middle float64, lit canvas.Color) {
	const narrow, wide, gap, y = 22, 44, 3, pressesHeight/2 + 2
	x := middle - 2*(narrow+wide+2*gap)
	for _, button := range [...]engine.Button{
		engine.Left, engine.Right, engine.SoftDrop, engine.HardDrop, engine.RotateCCW, engine.RotateCW, engine.Rotate180, engine.Hold,
	} {
		b, ground, ink := paint.BoxAt(x, y-10, narrow, 20), p.Theme.Edge.Fade(0.5), p.Theme.Dim
		if pressLabels[button] != "" {
			b.W = wide
		}
		if pressed[button] {
			ground, ink = lit, theme.Night
		}
		p.Plate(b, 3, ground)
		switch button {
		case engine.Left, engine.Right, engine.SoftDrop:
			p.Triangle(b.MidX(), y, 5, [...]paint.Direction{paint.Leftward, paint.Rightward, paint.Downward}[button], ink)
		case engine.HardDrop:
			p.Triangle(b.MidX(), y-2, 5, paint.Downward, ink)
			p.Rect(paint.CentredBox(b.MidX(), y+4, 12, 2), ink)
		default:
			p.Text(text.T(pressLabels[button]), b.MidX(), y, paint.Arcade(9, ink).Centred().Fit(b.W-4))
		}
		x += b.W + gap
	}
}
