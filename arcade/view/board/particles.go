package board

import (
	"math"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/scenery"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// gravity pulls loose cubes down, in cells a second squared.
const gravity = 42

// sparkRing throws sparks out to a reach in pixels as t goes from 0 to 1.
func (b *Board) sparkRing(at canvas.Point, count, seed int, reach, t float64, c canvas.Color) {
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + motion.Noise(i, seed)) / float64(count))
		far := reach * (0.5 + 0.5*motion.Noise(seed, i))
		head, tail := far*motion.EaseOut(t), far*motion.EaseOut(t-0.16)
		droop := reach * 0.25 * t * t
		b.canvas.Fill(canvas.Line(at.Add(cos*tail, sin*tail+droop), at.Add(cos*head, sin*head+droop), 3.2*b.screen.Unit*(1-t)),
			c.Lighten(0.7*motion.Noise(i, i+seed)))
	}
}

// DrawBursts sprays light from both ends of the rows that have just been cleared. It belongs behind the boards and
// the panels, and has neither the shape nor the colours of a piece.
func (b *Board) DrawBursts() {
	const perEnd = 7
	step, color := min(float64(b.Step), 26*b.screen.Unit), b.theme.Seat(b.Seat)
	for i := range b.fx.bursts {
		burst := &b.fx.bursts[i]
		t, ok := burst.Phase(b.clock.Now, burstTime)
		if !ok || b.Hidden {
			continue
		}
		power := 0.8 + 0.15*float64(burst.lines)
		for end, way := range [2]float64{-1, 1} {
			from := b.At(float64(end)*b.width(), float64(burst.row)+0.5).Add(way*step*0.6, 0)
			if beam := 1 - 3*t; beam > 0 {
				half, tip := 0.45*step*beam, from.Add(way*step*power*3.5*motion.EaseOut(4*t), 0)
				b.canvas.Fill(canvas.Quad{from.Add(0, -half), tip, tip, from.Add(0, half)}, color.Lighten(0.6*beam))
			}
			for k := range perEnd {
				seed := (burst.row*2+end)*perEnd + k
				place := func(t float64) canvas.Point {
					thrown := power * motion.EaseOut(t) * step
					return from.Add(way*(1+4*motion.Noise(seed, i))*thrown, (1.5-5*motion.Noise(i, seed))*thrown+4*t*t*step)
				}
				c := color.Mix(theme.White, motion.Noise(seed, 9)*(1-b.theme.SkyTop.Luma()))
				b.canvas.Fill(canvas.Line(place(max(t-0.1, 0)), place(t), 0.2*step*(1-t)), c)
			}
		}
	}
}

// drawSparks draws what sparkles inside the well, behind its cubes.
func (b *Board) drawSparks() {
	if b.Hidden {
		return
	}
	b.drawDust()
	b.drawEmbers()
	step := float64(b.Step)
	if t, ok := b.fx.spin.Phase(b.clock.Now, sparkTime); ok {
		b.sparkRing(b.At(float64(b.fx.spin.piece.X)+1.5, float64(b.fx.spin.piece.Y)+1.5), 12, 3, 3*step, t, b.theme.Glow)
	}
	if t, ok := b.fx.perfect.Phase(b.clock.Now, signTime*2/3); ok {
		b.sparkRing(b.At(b.width()/2, float64(b.Height)*0.6), 36, 5, b.width()*step*0.55, t, theme.Gold)
	}
}

// drawEmbers lifts specks of light off the rows that have just been cleared.
func (b *Board) drawEmbers() {
	const perRow = 5
	for i := range b.fx.bursts {
		burst := &b.fx.bursts[i]
		t, ok := burst.Phase(b.clock.Now, burstTime)
		for k := 0; ok && k < perRow; k++ {
			seed := burst.row*perRow + k
			x, y := 0.5+(b.width()-1)*motion.Noise(seed, i), float64(burst.row)+(3+5*motion.Noise(i, seed))*motion.EaseOut(t)
			b.screen.Spark(b.At(x, min(y, float64(b.Height))), 0.2*float64(b.Step)*(1-t), b.theme.Glow)
		}
	}
}

// drawDust lifts sparks off a piece that has been slammed down.
func (b *Board) drawDust() {
	const perCube = 3
	drop := &b.fx.drop
	t, ok := drop.Phase(b.clock.Now, sparkTime)
	if !ok || drop.rows == 0 {
		return
	}
	for i, cell := range drop.piece.Cells() {
		for k := range perCube {
			seed := i*perCube + k + cell.X
			at := b.At(float64(cell.X)+motion.Noise(seed, 1)+(motion.Noise(seed, 2)-0.5)*t, float64(cell.Y)+0.6+3*motion.Noise(seed, 3)*motion.EaseOut(t))
			b.screen.Spark(at, 0.14*float64(b.Step)*(1-t), b.theme.Glow)
		}
	}
}

// The loser's stack turns grey from the top and stands long enough to be seen. Then its cubes let go one by one.
const (
	greyingTime  = 400 * time.Millisecond
	standingTime = 750 * time.Millisecond
	collapseTime = 3 * time.Second
)

// secondsFallen is how many seconds a cube of a collapsing stack has been falling. It is negative while that holds on.
func (b *Board) secondsFallen(x, y int) float64 {
	const rubble = 3
	if float64(y) < rubble*motion.Noise(x, 11) {
		return -1
	}
	t, _ := b.fx.toppedOut.Phase(b.clock.Now, collapseTime)
	return t*collapseTime.Seconds() - standingTime.Seconds() - 0.5*(1-float64(y)/float64(b.rows())) - 0.25*motion.Noise(x, y)
}

// collapse takes the cubes that have let go out of the stack that is drawn.
func (b *Board) collapse() {
	t, _ := b.fx.toppedOut.Phase(b.clock.Now, greyingTime)
	if b.greyFrom = int((1 - t) * float64(b.rows())); !b.fx.toppedOut.Set {
		return
	}
	b.fx.scratch = *b.Space
	b.Space = &b.fx.scratch
	for y := range b.rows() + overflow {
		for x := range b.Space.Width {
			if b.secondsFallen(x, y) >= 0 {
				b.Space.Rows[y] &^= 1 << x
			}
		}
	}
}

// DrawCollapse draws the cubes that fall out of a lost stack. They fade as they gather speed, or their stream would flicker.
func (b *Board) DrawCollapse() {
	const fallTime = 0.95
	if _, ok := b.fx.toppedOut.Phase(b.clock.Now, collapseTime); !ok || b.Hidden || b.Game.Phase != engine.ToppedOut {
		return
	}
	step := float64(b.Step)
	for y := range b.rows() + overflow {
		for x := range b.Space.Width {
			if t := b.secondsFallen(x, y); t >= 0 && t < fallTime && b.Game.Space.At(x, y) != engine.Empty {
				dx := ((float64(x)+0.5)/b.width()*5 - 4 + motion.Noise(y, x)*3) * t
				dy := gravity/2*t*t - 5*motion.Noise(x+y, x)*t
				b.cubes.Lone(&b.set.Cubes[engine.Garbage], b.At(float64(x), float64(y)).Add(dx*step, dy*step).Round(), motion.Clamp(1.2*(1-t/fallTime)))
			}
		}
	}
}

// DrawFireworks sets off fireworks over the winner's board, each in a new place and under three a second.
func (b *Board) DrawFireworks() {
	const every, lasts = 0.4, 1.1
	if !b.roundOver.Set || b.Match.Stage == engine.Playing || !b.Match.Winners().Has(b.Seat) {
		return
	}
	seconds := (b.clock.Now - b.roundOver.At - victoryAt).Seconds()
	left, right := b.At(-2, 0).X/b.screen.Unit, b.At(b.width()+2, 0).X/b.screen.Unit
	scenery.Confetti(b.screen, paint.BoxAt(left, 0, right-left, b.screen.H), b.theme.Seat(b.Seat), seconds, 70)
	for n := max(int((seconds-lasts)/every), 0); float64(n)*every <= seconds; n++ {
		if t := (seconds - float64(n)*every) / lasts; t < 1 {
			at := b.At(b.width()*(1.2*motion.Noise(n, 1)-0.1), float64(b.Height)*(0.25+0.55*motion.Noise(n, 2)))
			b.sparkRing(at, 26, n, 120*b.screen.Unit, t, b.theme.Cubes[int(engine.O)+n%engine.PieceKinds])
		}
	}
}
