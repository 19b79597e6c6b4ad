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

// Lane is the curve that attacks follow, in pixels. It is the same both ways, and passes nothing that a player reads.
type Lane struct {
	Ends [2]canvas.Point // by seat
	Bend canvas.Point    // pulls the curve towards itself
}

// at is the point a fraction of the way from a seat's end.
func (l *Lane) at(seat engine.Seat, t float64) canvas.Point {
	t = motion.Clamp(t)
	from, to := l.Ends[seat], l.Ends[1-seat]
	along := func(a, b, c float64) float64 { return motion.Mix(motion.Mix(a, b, t), motion.Mix(b, c, t), t) }
	return canvas.Point{X: along(from.X, l.Bend.X, to.X), Y: along(from.Y, l.Bend.Y, to.Y)}
}

// DrawAttacks flies a board's attacks over to the other, like comets. They belong behind the boards and the panels.
func (b *Board) DrawAttacks(lane *Lane) {
	const tail = 14
	color, step := b.theme.Seat(b.Seat), min(float64(b.Step), 24*b.screen.Unit)
	for i := range b.fx.attacks {
		s := &b.fx.attacks[i]
		size := step * (0.6 + 0.06*float64(min(s.rows, 8)))
		if t, ok := motion.At(s.At+flightTime).Phase(b.clock.Now, impactTime); ok && s.Set {
			b.sparkRing(lane.Ends[1-b.Seat], 12+2*min(s.rows, 8), i, 4*size, t, color)
		}
		t, ok := s.Phase(b.clock.Now, flightTime)
		if !ok {
			continue
		}
		head := lane.at(b.Seat, t)
		// The tail's pieces meet on upright edges between pixels, which leaves no seams.
		near, nearColor := canvas.Point{X: math.Round(head.X), Y: head.Y}, color.Lighten(0.7)
		for k := range tail {
			left, far := 1-float64(k+1)/tail, lane.at(b.Seat, t-0.05*float64(k+1))
			far.X = math.Round(far.X)
			wide, narrow, farColor := size*0.8*(left+1.0/tail), size*0.8*left, color.Lighten(0.7*left*left).Fade(left)
			b.canvas.Shade(canvas.Quad{near.Add(0, -wide), near.Add(0, wide), far.Add(0, narrow), far.Add(0, -narrow)}, nearColor, farColor)
			near, nearColor = far, farColor
		}
		b.drawGlow(head, 2.4*size, color)
		b.screen.Spark(head, size*1.3, color)
		b.screen.Spark(head, size*1.1, color.Lighten(0.85))
		p := b.screen.InPixels()
		p.Print(p.Figure().Number(s.rows), head.X, head.Y, paint.Arcade(step*0.75, theme.Night).Centred())
	}
}
