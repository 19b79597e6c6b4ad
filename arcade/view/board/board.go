// Package board draws a well, the game in it, and the effects that its events set off.
package board

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// Painter makes the boards of a frame, and keeps their effects from one frame to the next.
type Painter struct {
	Screen  paint.Pen
	Cubes   *cube.Painter
	Opacity Opacity
	Steady  engine.SeatSet // boards that a hard drop does not shake

	effects effects
}

// Opacity is how solid the three zones of a board are, from 0 to 1.
type Opacity struct {
	Well, Drop, Piece float64
}

// Board is one seat's well in play. It is drawn in layers, each for all boards before the next, so that no effect
// covers what a player must see: DrawBursts and DrawAttacks, DrawStack, the panels, DrawFocus, and DrawVerdict.
type Board struct {
	Well
	screen paint.Pen
	clock  *motion.Clock
	cubes  *cube.Painter

	Match  *engine.Match
	Game   *engine.Game
	Seat   engine.Seat
	Ghost  bool
	Hidden bool // its cubes and pieces are not to be seen

	fx        *seatEffects
	roundOver motion.Moment
	danger    float64
	sign      wallSign
}

// NewBoard returns a game's board for this frame, at a seat of a match, shaken and coloured by its effects.
func (bp *Painter) NewBoard(m *engine.Match, seat engine.Seat, g *engine.Game, p cube.Plane) Board {
	b := Board{
		Well: bp.NewWell(p, &g.Space, m.Rules.Height, bp.Screen.Theme.Seat(seat)), screen: bp.Screen, clock: bp.Screen.Clock, cubes: bp.Cubes,
		Match: m, Game: g, Seat: seat, fx: &bp.effects.seats[seat], roundOver: bp.effects.roundOver,
	}
	b.dropZone, b.Metered = m.Rules.DropZone, SizeOf(&m.Rules).Metered
	if m.Rules.SharedWell { // it is nobody's own, and must not shake under the partner's piece
		b.color = bp.Screen.Theme.Dim
	} else {
		b.Origin = b.Origin.Add(b.shake(bp.Steady.Has(seat)))
	}
	b.danger = b.dangerLevel()
	b.color = b.color.Mix(theme.Red, b.danger)
	if t, ok := b.fx.garbageRise.Phase(b.clock.Now, garbageRiseTime); ok {
		b.Sunk = int((1 - motion.EaseOut(t)) * float64(b.fx.garbageRise.rows*b.Rise))
	}
	if g.Phase == engine.ToppedOut {
		b.color = b.color.Mix(ash, 0.75)
		b.collapse()
	} else if b.Spoiling() {
		b.fade()
	}
	return b
}

// Bounds is the pixels that the well and a piece in it may take.
func (b *Board) Bounds() image.Rectangle {
	return b.Front(-1, -1, b.width()+1, float64(b.rows()+1)).Bounds()
}

// Hide leaves only the frame and the empty well.
func (b *Board) Hide() {
	b.fx.scratch = engine.NewSpace(&b.Match.Rules)
	b.Space, b.Hidden = &b.fx.scratch, true
}

// Falling reports whether a piece is in play and in sight.
func (b *Board) Falling() bool {
	return !b.Hidden && b.Game.Phase == engine.Falling && b.Match.Stage == engine.Playing
}

// DrawStack draws the well, the cubes at rest and the meter.
func (b *Board) DrawStack() { b.drawStackWith(nil) }

// drawStackWith takes the other board of a shared well, or nil.
func (b *Board) drawStackWith(partner *Board) {
	if b.solid() {
		b.drawInnerFrame()
		b.drawBodies()
		b.drawPieceBodies(partner)
	}
	b.drawEmpties()
	b.drawDanger()
	b.drawRays()
	b.drawOmens()
	b.drawSign()
	b.drawItemIcons()
	b.drawWake()
	if partner != nil {
		partner.drawWake()
	}
	if !b.solid() {
		b.drawInnerFrame()
		b.drawRim()
		b.drawBodies()
		b.drawPieceBodies(partner)
	} else if b.Skin == nil {
		b.drawRim()
	}
	b.drawFronts()
	b.drawBossCubes()
	b.drawTopOut()
	b.drawOuterFrame()
	b.drawMeter()
	if !b.Hidden {
		b.drawLockFlash()
		b.drawGlowingRows()
	}
}

// drawWake draws the light that a player's piece leaves behind the cubes.
func (b *Board) drawWake() {
	b.drawGuides()
	b.drawTrail()
	b.drawSparks()
}

func (b *Board) drawPieceBodies(partner *Board) {
	b.drawPieceBody()
	if partner != nil {
		partner.drawPieceBody()
	}
}

func (b *Board) drawPieceBody() {
	if b.Falling() {
		cells := b.Game.Piece.Cells()
		b.cubes.ClusterBodies(&b.Plane, &b.set.Cubes[b.Game.Piece.Kind], cells[:], b.opacity.Piece)
	}
}

// DrawFocus draws the holes, the ghost and the falling piece.
func (b *Board) DrawFocus() {
	b.drawHoles()
	if !b.Falling() {
		return
	}
	g := b.Game
	c := &b.set.Cubes[g.Piece.Kind]
	if ghost := g.Ghost(); b.Ghost {
		b.drawCompletedRows(ghost)
		for _, cell := range ghost.Cells() {
			if ghost != g.Piece {
				b.canvas.Sprite(c.Ghost, b.Cell(cell.X, cell.Y), 1)
			}
		}
	}
	b.drawPiece()
}

// drawPiece draws the falling piece, which pales at rest as its lock delay runs out.
func (b *Board) drawPiece() {
	g, c, fade := b.Game, &b.set.Cubes[b.Game.Piece.Kind], 0.0
	if delay := b.Match.Rules.LockDelay; delay > 0 && g.Resting() {
		fade = 0.6 * float64(g.Lock.Ticks) / float64(delay)
	}
	pale := theme.White.Mix(theme.Black, math.Round(b.theme.Cubes[engine.Empty].Luma()))
	if b.theme.Patterned {
		pale = 0xff606060 // white is a piece's colour there
	}
	for _, cell := range g.Piece.Cells() {
		b.canvas.Sprite(c.Front, b.Cell(cell.X, cell.Y), b.opacity.Piece)
		b.tint(cell, pale.Fade(fade))
	}
}

func (w *Well) tint(cell engine.Cell, c canvas.Color) {
	x, y := float64(cell.X), float64(cell.Y)
	w.canvas.Fill(w.Front(x, y, x+1, y+1), c)
}

// drawGuides lights the columns between the piece and its ghost.
func (b *Board) drawGuides() {
	if !b.Falling() || !b.Ghost || b.Game.Idle {
		return
	}
	piece := b.Game.Piece
	fall, c := int(piece.Y-b.Game.Ghost().Y), b.set.Cubes[piece.Kind].Color.Fade(0.11)
	cells := piece.Cells()
	for i, cell := range cells {
		if fall > 0 && (i == 0 || cells[i-1].X != cell.X) {
			x := float64(cell.X)
			b.canvas.Fill(b.Front(x, float64(cell.Y-fall), x+1, float64(cell.Y)), c)
		}
	}
}
