package view

import (
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/typeface"
	"isodrop/engine"
)

// board is one seat's well in play. It is drawn in three layers, so that effects can pass over the stacks of
// both boards and still under what a player must see: drawStack, then the effects, then drawFocus.
type board struct {
	well
	match  *engine.Match
	game   *engine.Game
	seat   int
	fx     *seatEffects
	ghost  bool
	danger float64
	sign   wallSign
}

// wallSign is words painted on the back of a well, behind every cube.
type wallSign struct {
	lines          [2]string
	color          canvas.Color
	opacity, scale float64
}

func (v *View) newBoard(m *engine.Match, seat int, p plane) board {
	g := &m.Games[seat]
	b := board{well: v.newWell(p, &g.Space, m.Rules.Height, v.theme.seat(seat)), match: m, game: g, seat: seat, fx: &v.effects.seats[seat]}
	b.dropZone, b.metered = m.Rules.DropZone, !m.Rules.Solo
	b.origin = b.origin.Add(b.shake())
	b.danger = b.dangerLevel()
	b.color = b.color.Mix(red, b.danger)
	if t, ok := b.fx.shove.phase(v.now, shoveTime); ok {
		b.sunk = int((1 - easeOut(t)) * float64(b.fx.shove.rows*b.rise))
	}
	if g.Phase == engine.ToppedOut {
		b.color = b.color.Mix(0xff565a70, 0.75)
		b.collapse()
	}
	return b
}

// hide leaves only the frame and the empty well.
func (b *board) hide() {
	b.fx.scratch = engine.NewSpace(&b.match.Rules)
	b.space, b.game = &b.fx.scratch, nil
}

func (b *board) falling() bool {
	return b.game != nil && b.game.Phase == engine.Falling && b.match.Stage == engine.Playing
}

func (b *board) drawStack() {
	if b.solid() {
		b.drawInnerFrame()
		b.drawBodies()
		b.drawPieceBody()
	}
	b.drawEmpties()
	b.drawDanger()
	b.drawSign()
	b.drawGuides()
	b.drawTrail()
	if !b.solid() {
		b.drawInnerFrame()
		b.drawRim()
		b.drawBodies()
		b.drawPieceBody()
	}
	b.drawFronts()
	b.drawOuterFrame()
	b.drawMeter()
	if b.game != nil {
		b.drawLockFlash()
		b.drawGlowingRows()
	}
}

func (b *board) drawPieceBody() {
	if b.falling() {
		cells := b.game.Piece.Cells()
		b.clusterBodies(&b.plane, &b.set.cubes[b.game.Piece.Kind], cells[:], b.style.Opacity.Piece)
	}
}

// drawFocus draws the holes, the ghost and the falling piece.
func (b *board) drawFocus() {
	b.drawHoles()
	if !b.falling() {
		return
	}
	g := b.game
	c := &b.set.cubes[g.Piece.Kind]
	if ghost := g.Ghost(); b.ghost && ghost != g.Piece {
		for _, cell := range ghost.Cells() {
			b.canvas.Sprite(c.ghost, b.cell(cell.X, cell.Y), 1)
		}
	}
	// A resting piece pales as its lock delay runs out.
	fade := 0.0
	if delay := b.match.Rules.LockDelay; delay > 0 && g.Resting() {
		fade = 0.6 * float64(g.Lock.Ticks) / float64(delay)
	}
	pale := white.Mix(black, math.Round(b.theme.cubes[engine.Empty].Luma()))
	if b.theme.patterned {
		pale = 0xff606060 // white is a piece's colour there
	}
	for _, cell := range g.Piece.Cells() {
		b.canvas.Sprite(c.front, b.cell(cell.X, cell.Y), b.style.Opacity.Piece)
		b.tint(cell, pale.Fade(fade))
	}
}

func (w *well) tint(cell engine.Cell, c canvas.Color) {
	x, y := float64(cell.X), float64(cell.Y)
	w.canvas.Fill(w.front(x, y, x+1, y+1), c)
}

// drawGuides lights the columns between the piece and its ghost.
func (b *board) drawGuides() {
	if !b.falling() || !b.ghost {
		return
	}
	piece := b.game.Piece
	fall, c := int(piece.Y-b.game.Ghost().Y), b.set.cubes[piece.Kind].color.Fade(0.11)
	cells := piece.Cells()
	for i, cell := range cells {
		if fall > 0 && (i == 0 || cells[i-1].X != cell.X) {
			x := float64(cell.X)
			b.canvas.Fill(b.front(x, float64(cell.Y-fall), x+1, float64(cell.Y)), c)
		}
	}
}

// drawMeter shows a block for each waiting row: red once it can rise, and amber until then.
func (b *board) drawMeter() {
	if !b.metered {
		return
	}
	queue := &b.match.Games[b.seat].Incoming
	b.drawMeterBlocks(0, queue.Ready(b.match.Tick), 0, red)
	b.drawMeterBlocks(queue.Ready(b.match.Tick), queue.Rows(), 0, gold)
	if t, ok := b.fx.cancel.phase(b.now, cancelTime); ok {
		b.drawMeterBlocks(b.fx.cancelBase, b.fx.cancelBase+b.fx.cancel.rows, easeOut(t), white.Mix(green, 2*t).Fade(1-t*t))
	}
}

// drawMeterBlocks takes how far they have been knocked out of the meter, from 0 to 1.
func (w *well) drawMeterBlocks(from, to int, knocked float64, c canvas.Color) {
	for row := from; row < min(to, w.height); row++ {
		x, y := -meterWidth-knocked*(0.6+noise(row, 1)), float64(row)+knocked*noise(row, 2)
		w.canvas.Shade(w.front(x+0.14, y+0.08, x+meterWidth-0.14, y+0.94), c.Lighten(0.4), c)
	}
}

func (b *board) drawSign() {
	s := &b.sign
	if s.opacity <= 0 {
		return
	}
	p := pen{View: b.View, unit: 1}
	room := (b.width() - 1) * float64(b.step)
	f := headline(room/7, s.color).fit(room).faded(s.opacity).zoomed(s.scale)
	if s.lines[1] == "" && len(s.lines[0]) <= 4 {
		f.size = room / 3.6
	}
	f.family, f.warp.Shear = typeface.Upright, float64(b.slope)/float64(b.step)
	at := b.at(b.width()/2, float64(b.height)*0.62)
	for _, line := range s.lines {
		p.text(line, at.X, at.Y, f)
		at.Y += f.size * 1.4 * s.scale
	}
}
