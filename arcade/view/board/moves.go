package board

import (
	"math"
	"math/bits"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// This is what a boss's move looks like on the board that it is aimed at.

const (
	ice   canvas.Color = 0xffa8e8ff
	mud   canvas.Color = 0xff6b5a3c
	flame canvas.Color = 0xffff8f26
	shell canvas.Color = 0xfffff6e0
	neon  canvas.Color = 0xffff4fc0
)

// inTeam reports whether the board is one of those against a boss, and in sight.
func (b *Board) inTeam() bool { return b.Match.HasBoss() && b.Seat != b.Match.BossSeat() && !b.Hidden }

// threatened reports whether the boss's move is announced, or is yet to land or end on this board.
func (b *Board) threatened() bool {
	f := &b.Match.Fight
	return b.inTeam() && b.Match.Stage == engine.Playing && f.Fighters[b.Seat].Due > 0 && (f.Step != engine.BossRests || !b.Match.Boss.Move.Lasts())
}

// ChooseFightSign puts a move's name or the strike on the back of the well, unless something else is there.
func (b *Board) ChooseFightSign(move text.Message) {
	switch f := &b.Match.Fight; {
	case !b.inTeam(), b.sign.opacity > 0, b.Match.Stage != engine.Playing:
	case f.Striking():
		b.sign = wallSign{text.T("STRIKE!"), theme.Gold, 0.6, 1}
	case f.Step == engine.BossWarns && b.threatened():
		b.sign = wallSign{text.T(move), theme.Red, 0.8, 1}
	}
}

// drawOmens marks the back of the well, behind every cube.
func (b *Board) drawOmens() {
	m := b.Match
	if b.inTeam() && m.Fight.Striking() && m.Stage == engine.Playing {
		b.canvas.Fill(b.Front(0, 0, b.width(), float64(b.Height)), theme.Gold.Fade(0.12))
	}
	if !b.threatened() {
		return
	}
	switch m.Boss.Move {
	case engine.Eggs:
		b.lightColumns(m.Fight.Columns, shell)
	case engine.Comb:
		b.lightColumns(m.Fight.Columns, flame)
	case engine.Iceberg:
		b.lightColumns(1<<b.Space.DeepestColumn(), ice)
	case engine.Hop:
		b.drawHopArrows()
	case engine.Inferno:
		b.drawFlames()
	case engine.Beat:
		b.drawBeats()
	case engine.Starfall:
		b.drawStars()
	case engine.Armour, engine.Silt, engine.Twist:
	}
}

func (b *Board) lightColumns(columns uint16, c canvas.Color) {
	for top := float64(b.Height); columns != 0; columns &= columns - 1 {
		x := float64(bits.TrailingZeros16(columns))
		b.canvas.Fill(b.Front(x, 0, x+1, top), c.Fade(0.25))
		tip := b.At(x+0.5, top-1.3)
		b.canvas.Fill(canvas.Quad{b.At(x, top-0.2), b.At(x+1, top-0.2), tip, tip}, c)
	}
}

func (b *Board) drawHopArrows() {
	y := float64(min(b.Space.StackHeight()+2, b.Height-1))
	for i := range b.Match.Boss.Power {
		x := b.width()/2 + 1.5*(float64(i)-float64(b.Match.Boss.Power)/2)
		tip := b.At(x+1.2, y)
		b.canvas.Fill(canvas.Quad{b.At(x, y-0.9), b.At(x, y+0.9), tip, tip}, theme.Green.Fade(0.8))
	}
}

// drawFlames burns from the height that a stack must stay under.
func (b *Board) drawFlames() {
	y, flicker := float64(b.Match.FlameLine()), int(b.clock.Ambient()*5)
	b.canvas.Fill(b.Front(0, y, b.width(), float64(b.Height)), theme.Red.Fade(0.14))
	for column := range b.Space.Width {
		x, high := float64(column), 1+1.3*motion.Noise(column, flicker)
		tip, core := b.At(x+0.5, y+high), b.At(x+0.5, y+high/2)
		b.canvas.Fill(canvas.Quad{b.At(x, y), b.At(x+1, y), tip, tip}, flame.Fade(0.8))
		b.canvas.Fill(canvas.Quad{b.At(x+0.25, y), b.At(x+0.75, y), core, core}, theme.Gold)
	}
}

// drawBeats closes two bars on the middle of the well, which meet on the beat.
func (b *Board) drawBeats() {
	ticks, beating := b.Match.SinceBeat()
	if !beating {
		return
	}
	y, reach := float64(b.Height)-1.5, b.width()/2*float64(ticks+1)/float64(b.Match.Boss.Power)
	b.canvas.Fill(b.Front(0, y, b.width(), y+1), neon.Fade(0.25))
	b.canvas.Fill(b.Front(0, y, reach, y+1), neon)
	b.canvas.Fill(b.Front(b.width()-reach, y, b.width(), y+1), neon)
}

func (b *Board) drawStars() {
	const stars, tail = 7, 3
	if b.Match.Fight.Step != engine.BossMoves {
		return
	}
	for i := range stars {
		fallen := math.Mod(b.clock.Ambient()*0.9+motion.Noise(i, 3), 1)
		x, y := b.width()*(float64(i)+0.5)/stars, float64(b.Height-tail)*(1-fallen)
		b.canvas.Fill(canvas.Line(b.At(x, y), b.At(x, y+tail), 0.08*float64(b.Step)), theme.Gold.Fade(0.4))
		b.screen.Spark(b.At(x, y), 0.3*float64(b.Step), theme.Gold)
	}
}

// drawBossCubes dresses the cubes that a boss has left as eggs or as ice.
func (b *Board) drawBossCubes() {
	if !b.inTeam() || b.Game.Phase == engine.ToppedOut {
		return
	}
	stack := b.Well
	plane, firstRow := b.stackPlane()
	stack.Plane = plane
	for row := firstRow; row < b.rows(); row++ {
		for columns := b.Space.BossCubes(row); columns != 0; columns &= columns - 1 {
			x, y := float64(bits.TrailingZeros16(columns)), float64(row)
			if b.Match.Boss.Move == engine.Eggs {
				stack.drawEgg(x, y)
				continue
			}
			b.canvas.Shade(stack.Front(x+0.04, y+0.04, x+0.96, y+0.96), ice.Lighten(0.6), ice)
			b.canvas.Fill(canvas.Line(stack.At(x+0.25, y+0.35), stack.At(x+0.65, y+0.8), 0.1*float64(b.Step)), 0xff4c86ff)
		}
	}
}

func (w *Well) drawEgg(x, y float64) {
	w.canvas.Fill(w.Front(x, y, x+1, y+1), mud)
	w.canvas.Fill(canvas.Quad{w.At(x+0.36, y+0.98), w.At(x+0.64, y+0.98), w.At(x+0.92, y+0.36), w.At(x+0.08, y+0.36)}, shell)
	w.canvas.Fill(canvas.Quad{w.At(x+0.08, y+0.4), w.At(x+0.92, y+0.4), w.At(x+0.72, y+0.04), w.At(x+0.28, y+0.04)}, shell)
}

// DrawSilt hides the stack, but for the columns under the piece. It comes after [Board.DrawFocus].
func (b *Board) DrawSilt() {
	if b.Hidden || b.Match.Stage != engine.Playing || !b.Match.Suffers(b.Seat, engine.Silt) {
		return
	}
	low, high := b.Game.Piece.Bounds()
	top := float64(min(b.Space.StackHeight()+1, b.rows()))
	for column := range b.Space.Width {
		if column >= low.X && column <= high.X {
			continue
		}
		x := float64(column)
		b.canvas.Fill(b.Front(x-0.02, 0, x+1.02, top+0.4*motion.Noise(column, 1)), mud.Mix(theme.Night, 0.3*motion.Noise(column, 2)))
		rise := math.Mod(math.Floor(4*b.clock.Ambient())*0.05+motion.Noise(column, 3), 1)
		b.screen.Spark(b.At(x+0.5, 0.3+rise*(top-0.6)), 0.18*float64(b.Step), mud.Lighten(0.35))
	}
}

// Sparks throws a ring of sparks from a pixel, as t goes from 0 to 1.
func (b *Board) Sparks(at canvas.Point, seed int, reach, t float64, c canvas.Color) {
	b.sparkRing(at, 26, seed, reach, t, c)
}
