package view

import (
	"image"
	"math"
	"math/bits"
	"time"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// shake is how far the board is from its place: down for a hard drop, and sideways for a blow.
func (b *board) shake() image.Point {
	if !b.lively() {
		return image.Point{}
	}
	var by canvas.Point
	if t, ok := b.fx.drop.phase(b.now, thumpTime); ok {
		by.Y = 0.06 * math.Ceil(2*(1-t)) // in two steps, since each one repaints the whole board
	}
	if t, ok := b.fx.quake.phase(b.now, quakeTime); ok {
		by.X = (0.06 + 0.02*float64(min(b.fx.quake.rows, 8))) * (1 - math.Floor(6*t)/6) * math.Cos(math.Pi*math.Floor(6*t))
	}
	// Large cubes must not shake out of the window's margin.
	size := min(float64(b.step), 22*b.screen.unit)
	return canvas.Point{X: by.X * size, Y: by.Y * size}.Round()
}

// dangerLevel is 1 while the stack and the waiting rows come near the top, and then dies away.
func (b *board) dangerLevel() float64 {
	if b.match.Stage != engine.Playing {
		return 0
	}
	if b.space.StackHeight()+b.game.Incoming.Rows() > b.height*3/4 {
		b.fx.danger = momentAt(b.now)
		return 1
	}
	t, _ := b.fx.danger.phase(b.now, dangerTime)
	return math.Round(8*(1-t)) / 8
}

func (b *board) drawDanger() {
	const bands = 12
	if b.danger == 0 {
		return
	}
	// Flat bands are far cheaper to paint than a sloping gradient.
	strength, top := b.danger*(0.24+0.14*b.pulse(time.Second)), float64(b.height)
	for i := range min(bands, b.height/2) {
		y, left := top-float64(i), 1-float64(i)/float64(min(bands, b.height/2))
		b.canvas.Fill(b.front(0, y-1, b.width(), y), red.Fade(strength*left*left))
	}
}

// drawTrail streaks the columns that a hard drop fell through.
func (b *board) drawTrail() {
	drop := &b.fx.drop
	t, ok := drop.phase(b.now, trailTime)
	if !ok || drop.rows == 0 || b.game == nil {
		return
	}
	c, cells := b.set.cubes[drop.piece.Kind].color, drop.piece.Cells()
	length := float64(min(drop.rows, 12)) * (1 - 0.6*t)
	for i, cell := range cells {
		if i == len(cells)-1 || cells[i+1].X != cell.X {
			x, y, narrow := float64(cell.X), float64(cell.Y), 0.4*t
			streak := b.front(x+narrow, y, x+1-narrow, y+1+length)
			// A level top keeps the gradient the same along each row of pixels.
			streak[0].Y = streak[1].Y
			b.canvas.Shade(streak, 0, c.Fade(0.55*(1-t)))
		}
	}
}

func (b *board) drawLockFlash() {
	flash := &b.fx.flash
	t, ok := flash.phase(b.now, flashTime)
	if !ok || !b.lively() || flash.rows > 0 {
		return
	}
	stack := b.well
	stack.plane, _ = b.stackPlane()
	for _, cell := range flash.piece.Cells() {
		if b.filled(cell.X, cell.Y) {
			stack.tint(cell, white.Fade(0.75*(1-t)))
		}
	}
}

// drawGlowingRows shows full rows through the clear delay. They turn white only where a flash is allowed.
func (b *board) drawGlowingRows() {
	t := 1 - float64(b.game.ClearTicks)/float64(max(b.match.Rules.ClearDelay, 1))
	glow := white.Mix(gold, 0.3).Fade(0.3 + 0.15*t)
	hot := b.lively() && b.fx.flash.rows > 0 && b.fx.flash.moment == b.fx.callout.moment
	if hot {
		glow = white.Fade(0.7 + 0.3*t)
	}
	if b.theme.wall {
		glow = gold.Fade(0.6 + 0.3*t) // white would look like an empty row
	}
	for rows := uint64(b.game.Glowing); rows != 0; rows &= rows - 1 {
		y := float64(bits.TrailingZeros64(rows))
		b.canvas.Fill(b.front(0, y, b.width(), y+1), glow)
		if hot {
			reach, beam := 1+3*t, b.theme.seat(b.seat).Lighten(0.5).Fade(0.8)
			b.canvas.Shade(b.front(-reach, y+0.1, 0, y+0.9).Turned(), 0, beam)
			b.canvas.Shade(b.front(b.width(), y+0.1, b.width()+reach, y+0.9).Turned(), beam, 0)
		}
	}
}

// warnsOfSuddenDeath is true from a little before the first solid row until just after it.
func (b *board) warnsOfSuddenDeath() bool {
	const warning, lingering = 5 * engine.TicksPerSecond, 2 * engine.TicksPerSecond
	m := b.match
	late := m.RoundTick - m.Rules.SuddenDeathAt
	return !m.Rules.Solo && m.Rules.SuddenDeathAt > 0 && m.Stage == engine.Playing && late > -warning && late < lingering
}

// chooseSign picks the most pressing words for the back of the well.
func (b *board) chooseSign(countdown *Countdown) {
	m := b.match
	passing := func(t float64, first, second string, c canvas.Color) {
		b.sign = wallSign{[2]string{first, second}, c, 1, 1}
		if b.animated() {
			b.sign.opacity, b.sign.scale = clamp(3*(1-t)), mix(0.6, 1, easeOut(6*t))
		}
	}
	perfect, isPerfect := b.fx.perfect.phase(b.now, signTime)
	level, isLevel := b.fx.levelUp.phase(b.now, signTime*2/3)
	over, _ := b.effects.roundOver.phase(b.now, signTime)
	switch {
	case m.Stage != engine.Playing && m.Winner == b.seat && m.Rules.Solo:
		passing(over/2, "FINISH", "", gold)
	case m.Stage != engine.Playing && m.Winner == b.seat:
		passing(over/2, "WIN!", "", gold)
	case m.Stage != engine.Playing && !m.Rules.Solo:
		passing(over/2, "K.O.", "", red)
	case countdown.Active && countdown.Number == 0:
		passing(countdown.Progress, "GO!", "", green)
	case isPerfect:
		passing(perfect, "PERFECT", "CLEAR", gold)
	case b.warnsOfSuddenDeath():
		b.sign = wallSign{[2]string{"SUDDEN", "DEATH"}, red, 0.5 + 0.25*b.pulse(time.Second), 1}
	case isLevel:
		passing(level, "LEVEL", "UP", b.theme.seat(b.seat))
		b.sign.opacity *= 0.5
	}
}
