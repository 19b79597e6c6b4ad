package board

import (
	"image"
	"math"
	"sync"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

const glowRadius = 32

// glow is a soft round spot, to be scaled to any size.
var glow = sync.OnceValue(func() *canvas.Mask {
	spot := image.NewAlpha(image.Rect(-glowRadius, -glowRadius, glowRadius, glowRadius))
	for i := range spot.Pix {
		x, y := float64(i%spot.Stride-glowRadius)+0.5, float64(i/spot.Stride-glowRadius)+0.5
		edge := motion.Clamp(1 - math.Hypot(x, y)/glowRadius)
		spot.Pix[i] = uint8(255 * edge * edge)
	}
	return canvas.NewMask(spot)
})

func (b *Board) drawGlow(at canvas.Point, radius float64, c canvas.Color) {
	b.canvas.Warped(glow(), at, canvas.Warp{Scale: radius / glowRadius}, c, c)
}

// Lanes are the curves that attacks follow, in pixels. Each is the same both ways.
type Lanes struct {
	Ends  [engine.MaxSeats]canvas.Point
	bends [engine.MaxSeats][engine.MaxSeats]canvas.Point
}

// Bend pulls the curve between two seats towards a point.
func (l *Lanes) Bend(a, b engine.Seat, towards canvas.Point) {
	l.bends[a][b], l.bends[b][a] = towards, towards
}

// at is the point a fraction of the way from one seat to another.
func (l *Lanes) at(from, to engine.Seat, t float64) canvas.Point {
	t = motion.Clamp(t)
	start, bend, end := l.Ends[from], l.bends[from][to], l.Ends[to]
	along := func(a, b, c float64) float64 { return motion.Mix(motion.Mix(a, b, t), motion.Mix(b, c, t), t) }
	return canvas.Point{X: along(start.X, bend.X, end.X), Y: along(start.Y, bend.Y, end.Y)}
}

// DrawAttacks flies a board's attacks to their targets like comets, and its rescues to its team-mates.
// They belong behind the boards and the trays.
func (b *Board) DrawAttacks(lanes *Lanes) {
	step := min(float64(b.Step), 24*b.screen.Unit)
	least, digits, sign := 0.0, step*0.75, ""
	if b.Match.Boards() > 2 {
		// Small boards must not make their attacks hard to follow, and a bare number would be taken for a seat's.
		step, least, digits, sign = 24*b.screen.Unit, 0.85, 15*b.screen.Unit, "+"
	}
	if b.inTeam() {
		sign = "-"
	}
	for i := range b.fx.attacks {
		f, color := &b.fx.attacks[i], b.theme.Seat(b.Seat)
		if f.rescue {
			color = theme.Green
		} else if f.item != nil {
			color = f.item.Color
		}
		size := step * max(0.6+0.06*float64(min(f.rows, 8)), least)
		if t, ok := motion.At(f.At+flightTime).Phase(b.clock.Now, impactTime); ok && f.Set {
			b.sparkRing(lanes.Ends[f.to], 12+2*min(f.rows, 8), i, 4*size, t, color)
		}
		t, ok := f.Phase(b.clock.Now, flightTime)
		if !ok {
			continue
		}
		head, p := lanes.at(b.Seat, f.to, t), b.screen.InPixels()
		b.drawTail(lanes, f.to, t, size, color)
		b.drawGlow(head, 2.4*size, color)
		if f.item != nil {
			f.item.Icon.Draw(p, head.X, head.Y, 1.8*size, color.Lighten(0.7))
			continue
		}
		rows := p.Figure().Symbol(sign)
		if f.rescue {
			b.drawShield(head, size, theme.Night)
			b.drawShield(head, size*0.88, color.Lighten(0.7))
			rows = p.Figure().Symbol("-")
		} else {
			b.screen.Spark(head, size*1.3, color)
			b.screen.Spark(head, size*1.1, color.Lighten(0.85))
		}
		p.Print(rows.Number(f.rows), head.X, head.Y, paint.Arcade(digits, theme.Night).Centred())
	}
}

// drawTail draws the tail of a comet. Its pieces meet on edges between pixels, which leaves no seams:
// upright ones, or level ones on a steep lane.
func (b *Board) drawTail(lanes *Lanes, to engine.Seat, t, size float64, color canvas.Color) {
	const pieces = 14
	start, end := lanes.Ends[b.Seat], lanes.Ends[to]
	steep := b.Match.Boards() > 2 && math.Abs(end.Y-start.Y) > math.Abs(end.X-start.X)
	edge := func(t, half float64) (one, other canvas.Point) {
		at := lanes.at(b.Seat, to, t)
		if steep {
			at.Y = math.Round(at.Y)
			return at.Add(-half, 0), at.Add(half, 0)
		}
		at.X = math.Round(at.X)
		return at.Add(0, -half), at.Add(0, half)
	}
	nearColor := color.Lighten(0.7)
	for k := range pieces {
		var q canvas.Quad
		left := 1 - float64(k+1)/pieces
		q[0], q[1] = edge(t-0.05*float64(k), size*0.8*(left+1.0/pieces))
		q[3], q[2] = edge(t-0.05*float64(k+1), size*0.8*left)
		farColor := color.Lighten(0.7 * left * left).Fade(left)
		b.canvas.Shade(q, nearColor, farColor)
		nearColor = farColor
	}
}

func (b *Board) drawShield(at canvas.Point, reach float64, c canvas.Color) {
	top, waist, tip := at.Add(0, -0.8*reach), at.Add(0, math.Round(0.45*reach)), at.Add(0, 1.15*reach)
	waist.Y = math.Round(waist.Y)
	b.canvas.Fill(canvas.Quad{top.Add(-reach, 0), top.Add(reach, 0), waist.Add(reach, 0), waist.Add(-reach, 0)}, c)
	b.canvas.Fill(canvas.Quad{waist.Add(-reach, 0), waist.Add(reach, 0), tip, tip}, c)
}
