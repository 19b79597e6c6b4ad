package view

import (
	"math"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// gravity pulls loose cubes down, in cells a second squared.
const gravity = 42

// chip draws a small cube that has shrunk by a part of its life, with its middle at a pixel.
func (b *board) chip(kind engine.Kind, at canvas.Point, spent float64) {
	const sizes = 3
	small := b.isometric(float64(b.step) * 0.16 * (sizes - math.Floor(min(spent, 0.99)*sizes)))
	half := float64(small.step) / 2
	b.loneCube(&b.cubesFor(small).cubes[kind], at.Add(-half, half).Round(), 1)
}

func (v *View) spark(at canvas.Point, radius float64, c canvas.Color) {
	v.canvas.Fill(canvas.Quad{at.Add(-radius, 0), at.Add(0, -radius), at.Add(radius, 0), at.Add(0, radius)}, c)
}

// sparkRing throws sparks out to a reach in pixels as t goes from 0 to 1.
func (v *View) sparkRing(at canvas.Point, count, seed int, reach, t float64, c canvas.Color) {
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + noise(i, seed)) / float64(count))
		far := reach * (0.5 + 0.5*noise(seed, i))
		head, tail := far*easeOut(t), far*easeOut(t-0.16)
		droop := reach * 0.25 * t * t
		v.canvas.Fill(canvas.Line(at.Add(cos*tail, sin*tail+droop), at.Add(cos*head, sin*head+droop), 3.2*v.screen.unit*(1-t)),
			c.Lighten(0.7*noise(i, i+seed)))
	}
}

// drawBursts draws all that flies out of one board.
func (b *board) drawBursts() {
	if b.game == nil {
		return
	}
	b.drawDust()
	b.drawRubble()
	step := float64(b.step)
	if t, ok := b.fx.spin.phase(b.now, sparkTime); ok {
		b.sparkRing(b.at(float64(b.fx.spin.piece.X)+1.5, float64(b.fx.spin.piece.Y)+1.5), 12, 3, 3*step, t, b.theme.cubes[engine.T])
	}
	for i := range b.fx.bursts {
		burst := &b.fx.bursts[i]
		t, ok := burst.phase(b.now, burstTime)
		if !ok {
			continue
		}
		seconds, power := t*burstTime.Seconds(), 0.8+0.12*float64(burst.lines)
		for x, kind := range burst.kinds[:b.space.Width] {
			seed := x + burst.row*engine.MaxWidth
			outward := (float64(x)+0.5)/b.width()*2 - 1
			// They leave the well quickly and slow down outside it, so the stack can be read at once.
			thrown := power * easeOut(t)
			dx := math.Copysign(2+(3+4*noise(seed, i))*math.Sqrt(math.Abs(outward)), outward) * thrown
			dy := gravity/3*seconds*seconds - (9*noise(i, seed)-1)*thrown
			if kind >= engine.Garbage {
				kind = seatCubes[b.seat]
			}
			if kind != engine.Empty {
				b.chip(kind, b.at(float64(x)+0.5, float64(burst.row)+0.5).Add(dx*step, dy*step), t*(0.7+0.6*noise(seed, 9)))
			}
		}
	}
	if t, ok := b.fx.perfect.phase(b.now, signTime*2/3); ok {
		b.sparkRing(b.at(b.width()/2, float64(b.height)*0.6), 36, 5, b.width()*step*0.9, t, gold)
	}
}

// drawDust lifts sparks off a piece that has been slammed down.
func (b *board) drawDust() {
	const perCube = 3
	drop := &b.fx.drop
	t, ok := drop.phase(b.now, sparkTime)
	if !ok || drop.rows == 0 {
		return
	}
	for i, cell := range drop.piece.Cells() {
		for k := range perCube {
			seed := i*perCube + k + cell.X
			at := b.at(float64(cell.X)+noise(seed, 1)+(noise(seed, 2)-0.5)*t, float64(cell.Y)+0.6+3*noise(seed, 3)*easeOut(t))
			b.spark(at, 0.14*float64(b.step)*(1-t), b.set.cubes[drop.piece.Kind].color.Lighten(0.5))
		}
	}
}

// The loser's stack turns grey from the top, then its cubes let go one by one.
const (
	greyingTime  = 400 * time.Millisecond
	collapseTime = 3 * time.Second
)

// looseFor is how many seconds a cube of a collapsing stack has been falling. It is negative while that holds on.
func (b *board) looseFor(x, y int) float64 {
	const rubble = 3
	if float64(y) < rubble*noise(x, 11) {
		return -1
	}
	t, _ := b.fx.toppedOut.phase(b.now, collapseTime)
	return t*collapseTime.Seconds() - greyingTime.Seconds() - 0.7*(1-float64(y)/float64(b.rows())) - 0.25*noise(x, y)
}

// collapse takes the cubes that have let go out of the stack that is drawn.
func (b *board) collapse() {
	t, _ := b.fx.toppedOut.phase(b.now, greyingTime)
	if b.greyFrom = int((1 - t) * float64(b.rows())); !b.fx.toppedOut.set {
		return
	}
	b.fx.scratch = *b.space
	b.space = &b.fx.scratch
	for y := range b.rows() + overflow {
		for x := range b.space.Width {
			if b.looseFor(x, y) >= 0 {
				b.space.Rows[y] &^= 1 << x
			}
		}
	}
}

func (b *board) drawRubble() {
	const fallTime = 1.3
	if _, ok := b.fx.toppedOut.phase(b.now, collapseTime); !ok || b.game.Phase != engine.ToppedOut {
		return
	}
	step := float64(b.step)
	for y := range b.rows() + overflow {
		for x := range b.space.Width {
			if t := b.looseFor(x, y); t >= 0 && t < fallTime && b.game.Space.At(x, y) != engine.Empty {
				dx := ((float64(x)+0.5)/b.width()*5 - 4 + noise(y, x)*3) * t
				dy := gravity/2*t*t - 5*noise(x+y, x)*t
				b.loneCube(&b.set.cubes[engine.Garbage], b.at(float64(x), float64(y)).Add(dx*step, dy*step).Round(), clamp(8*(fallTime-t)))
			}
		}
	}
}

// drawShots flies a board's attacks over to the other's meter, like comets.
func (b *board) drawShots(target *board) {
	const tail = 14
	color, step := b.theme.seat(b.seat), min(float64(b.step), 24*b.screen.unit)
	for i := range b.fx.shots {
		s := &b.fx.shots[i]
		from := b.at(b.width()/2, float64(s.fromRow)+1)
		to := target.at(-meterWidth/2, min(float64(s.toRow)+float64(s.rows)/2, float64(b.height)))
		size := step * (0.45 + 0.07*float64(min(s.rows, 8)))
		if t, ok := momentAt(s.at+shotTime).phase(b.now, impactTime); ok && s.set {
			b.sparkRing(to, 10+2*min(s.rows, 8), i, 5*size, t, color)
		}
		t, ok := s.phase(b.now, shotTime)
		if !ok {
			continue
		}
		path := func(t float64) canvas.Point {
			t = clamp(t)
			return canvas.Point{X: mix(from.X, to.X, t), Y: mix(from.Y, to.Y, t) - 22*step*t*(1-t)}
		}
		head := path(t)
		// The tail's pieces meet on upright edges between pixels, which leaves no seams.
		near, nearColor := canvas.Point{X: math.Round(head.X), Y: head.Y}, color.Lighten(0.7)
		for k := range tail {
			left, far := 1-float64(k+1)/tail, path(t-0.035*float64(k+1))
			far.X = math.Round(far.X)
			wide, narrow, farColor := size*0.8*(left+1.0/tail), size*0.8*left, color.Lighten(0.7*left*left).Fade(left)
			b.canvas.Shade(canvas.Quad{near.Add(0, -wide), near.Add(0, wide), far.Add(0, narrow), far.Add(0, -narrow)}, nearColor, farColor)
			near, nearColor = far, farColor
		}
		b.spot(head, 3*size, color)
		b.spark(head, size*1.15, color.Lighten(0.85))
		p := pen{View: b.View, unit: 1}
		p.print(p.figure().number(s.rows), head.X, head.Y, arcade(step*0.6, night).centred())
	}
}

// celebrate sets off fireworks over the winner's board, each in a new place and under three a second.
func (b *board) celebrate() {
	const every, lasts = 0.4, 1.1
	if !b.effects.roundOver.set || b.match.Stage == engine.Playing || b.match.Winner != b.seat {
		return
	}
	seconds := (b.now - b.effects.roundOver.at).Seconds()
	left, right := b.at(-2, 0).X/b.screen.unit, b.at(b.width()+2, 0).X/b.screen.unit
	b.confetti(box{left, 0, right - left, b.screen.h}, b.theme.seat(b.seat), seconds, 70)
	for n := max(int((seconds-lasts)/every), 0); float64(n)*every <= seconds; n++ {
		if t := (seconds - float64(n)*every) / lasts; t < 1 {
			at := b.at(b.width()*(1.2*noise(n, 1)-0.1), float64(b.height)*(0.25+0.55*noise(n, 2)))
			b.sparkRing(at, 26, n, 120*b.screen.unit, t, b.theme.cubes[int(engine.O)+n%engine.PieceKinds])
		}
	}
}

// confetti has been falling from the top of an area of the screen for so many seconds.
func (v *View) confetti(area box, color canvas.Color, seconds float64, count int) {
	if !v.animated() {
		return
	}
	p := v.screen
	for i := range count {
		fallen := seconds*(110+110*noise(i, 1)) - noise(i, 2)*area.h*0.6
		if fallen < 0 {
			continue
		}
		sin, cos := math.Sincos(seconds*(3+4*noise(i, 3)) + float64(i))
		at := p.at(area.x+area.w*noise(i, 4)+10*sin, area.y+math.Mod(fallen, area.h+20)-10)
		long, short := 5*p.unit, (1+2.4*math.Abs(sin))*p.unit
		c := [...]canvas.Color{color, gold, color.Lighten(0.6), v.theme.cubes[int(engine.O)+i%engine.PieceKinds]}[i%4]
		v.canvas.Fill(canvas.Line(at.Add(-long*cos, -long*sin*0.6), at.Add(long*cos, long*sin*0.6), 2*short), c)
	}
}
