package board

import (
	"image"
	"math"
	"math/bits"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// shake is how far the board is from its place: down for a hard drop, and sideways for a blow.
func (b *Board) shake(steady bool) image.Point {
	if !b.clock.Lively {
		return image.Point{}
	}
	var by canvas.Point
	if t, ok := b.fx.drop.Phase(b.clock.Now, dropShakeTime); ok && !steady {
		by.Y = 0.06 * math.Ceil(2*(1-t)) // in two steps, since each one repaints the whole board
	}
	if t, ok := b.fx.sideShake.Phase(b.clock.Now, sideShakeTime); ok {
		// Out and back, once: a stack of bright cubes that trembled would flicker.
		by.X = (0.06 + 0.02*float64(min(b.fx.sideShake.rows, 8))) * [...]float64{1, 0.6, 0.25}[min(int(3*t), 2)]
	}
	// Large cubes must not shake out of the window's margin.
	size := min(float64(b.Step), 22*b.screen.Unit)
	return canvas.Point{X: by.X * size, Y: by.Y * size}.Round()
}

// dangerLevel is 1 while the stack and the waiting rows come near the top, and then dies away.
func (b *Board) dangerLevel() float64 {
	if b.Match.Stage != engine.Playing || b.Game.Out {
		return 0
	}
	if b.Space.StackHeight()+b.Game.Incoming.Rows() > b.Height*3/4 {
		b.fx.danger = motion.At(b.clock.Now)
		return 1
	}
	t, _ := b.fx.danger.Phase(b.clock.Now, dangerTime)
	return math.Round(8*(1-t)) / 8
}

func (b *Board) drawDanger() {
	const bands = 12
	if b.danger == 0 {
		return
	}
	// Flat bands are far cheaper to paint than a sloping gradient.
	strength, top := b.danger*(0.24+0.14*b.clock.Pulse(time.Second)), float64(b.Height)
	for i := range min(bands, b.Height/2) {
		y, left := top-float64(i), 1-float64(i)/float64(min(bands, b.Height/2))
		b.canvas.Fill(b.Front(0, y-1, b.width(), y), theme.Red.Fade(strength*left*left))
	}
}

// drawTrail streaks the columns that a hard drop fell through.
func (b *Board) drawTrail() {
	drop := &b.fx.drop
	t, ok := drop.Phase(b.clock.Now, trailTime)
	if !ok || drop.rows == 0 || b.Hidden {
		return
	}
	c, cells := b.set.Cubes[drop.piece.Kind].Color, drop.piece.Cells()
	length := float64(min(drop.rows, 12)) * (1 - 0.6*t)
	for i, cell := range cells {
		if i == len(cells)-1 || cells[i+1].X != cell.X {
			x, y, narrow := float64(cell.X), float64(cell.Y), 0.4*t
			streak := b.Front(x+narrow, y, x+1-narrow, y+1+length)
			// A level top keeps the gradient the same along each row of pixels.
			streak[0].Y = streak[1].Y
			b.canvas.Shade(streak, 0, c.Fade(0.55*(1-t)))
		}
	}
}

func (b *Board) drawLockFlash() {
	flash := &b.fx.flash
	t, ok := flash.Phase(b.clock.Now, flashTime)
	if !ok || !b.clock.Lively || flash.rows > 0 || b.Match.Rules.SharedWell { // where two would flash too often
		return
	}
	stack := b.Well
	stack.Plane, _ = b.stackPlane()
	for _, cell := range flash.piece.Cells() {
		if b.Filled(cell.X, cell.Y) {
			stack.tint(cell, theme.White.Fade(0.75*(1-t)))
		}
	}
}

// drawGlowingRows shows full rows through the clear delay. They turn white only where a flash is allowed.
func (b *Board) drawGlowingRows() {
	t := 1 - float64(b.Game.ClearTicks)/float64(max(b.Match.Rules.ClearDelay, 1))
	glow := theme.White.Mix(theme.Gold, 0.3).Fade(0.3 + 0.15*t)
	hot := b.clock.Lively && b.fx.flash.rows > 0 && b.fx.flash.Moment == b.fx.callout.Moment && !b.Match.Rules.SharedWell
	if hot {
		glow = theme.White.Fade(0.7 + 0.3*t)
	}
	if b.theme.Wall {
		glow = theme.Gold.Lighten(0.35 * t).Fade(0.92) // white would look like an empty row, and thin gold over blue like mud
	}
	for rows := uint64(b.Game.Glowing); rows != 0; rows &= rows - 1 {
		y := float64(bits.TrailingZeros64(rows))
		b.canvas.Fill(b.Front(0, y, b.width(), y+1), glow)
	}
}
