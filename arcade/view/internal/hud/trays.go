package hud

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/board"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/paint"
	"isodrop/engine"
)

const (
	trayLabel = 20 // the height of a tray's label
	trayPitch = 43 // of the pieces in it
)

func nextHeight(previews int) float64 { return trayLabel + 10 + trayPitch*float64(max(previews, 1)) }

// drawGlass is a panel with a thin rim. It is opaque, so that nothing behind it can be taken for a piece.
func drawGlass(p paint.Pen, b paint.Box) {
	rim := max(1, float64(int(p.Unit))) / p.Unit
	p.Plate(b, 7, p.Theme.Edge.Mix(p.Theme.Panel, 0.3))
	p.Plate(b.Inset(rim, rim), 7-rim/2, p.Theme.Ground(0.08))
}

// drawTray draws the ground of the hold or the previews over the whole of the pen. It has a short label for where the full one would not read.
func drawTray(p paint.Pen, label, short text.Message, color canvas.Color) {
	drawGlass(p, paint.BoxAt(0, 0, p.W, p.H))
	p.Rect(paint.BoxAt(7, 0, p.W-14, 2), color)
	f := paint.Arcade(10, p.Theme.Legible(color.Lighten(0.4))).Centred().Fit(p.W - 4)
	if !p.Reads(text.T(label), f) {
		label = short
	}
	if p.Reads(text.T(label), f) {
		p.Text(text.T(label), p.W/2, trayLabel/2+2, f)
	}
}

// drawTrayPiece draws a piece as large as fits a box. Only the I has smaller cubes than the rest.
func drawTrayPiece(p paint.Pen, cubes *cube.Painter, r *engine.Rules, kind, look engine.Kind, b paint.Box) {
	if kind == engine.Empty {
		return
	}
	unit := cubes.FaceOn(64)
	wide, high := 4+unit.Depth, 2+unit.Depth
	if unit.Slope > 0 {
		high = 3.2 // a skin's cubes keep their slope
	} else if kind != engine.I {
		wide -= 0.5
	}
	cubes.LoosePiece(cubes.FaceOn(min(b.W/wide, b.H/high)*p.Unit), r.Entry(kind), look, p.At(b.MidX(), b.MidY()), 1)
}

// underLabel is the room for one piece in a tray.
func underLabel(p paint.Pen) paint.Box { return paint.BoxAt(5, trayLabel+2, p.W-10, p.H-trayLabel-8) }

func drawHold(p paint.Pen, cubes *cube.Painter, b *board.Board) {
	drawTray(p, "HOLD", "press.hold", p.Theme.Seat(b.Seat))
	if g := b.Game; !b.Hidden {
		look := g.Held
		if g.HoldUsed {
			look = engine.Garbage
		}
		drawTrayPiece(p, cubes, &b.Match.Rules, g.Held, look, underLabel(p))
	}
}

func drawNext(s paint.Pen, cubes *cube.Painter, b *board.Board, layout *Layout) {
	at, r := &layout.Seats[b.Seat], &b.Match.Rules
	p, queue := s.Within(at.Next, layout.zoom), []engine.Kind(nil)
	foggy := b.Game.Items.Left[engine.Fog] > 0
	if !b.Hidden && !foggy {
		queue = b.Game.Next[:r.Previews]
	}
	drawTray(p, "NEXT", "tray.next", p.Theme.Seat(b.Seat))
	if foggy {
		drawFog(p, underLabel(p))
	}
	switch first := min(len(queue), 1); {
	case at.Later.W > 0:
		drawAcross(p, cubes, r, queue[:first], underLabel(p))
		p = s.Within(at.Later, layout.zoom)
		drawGlass(p, paint.BoxAt(0, 0, p.W, p.H))
		if later := queue[first:]; layout.Crowded() {
			drawInTwoLines(p, cubes, r, later)
		} else {
			drawAcross(p, cubes, r, later, paint.BoxAt(4, 7, p.W-8, p.H-14))
		}
	case layout.stacked:
		drawAcross(p, cubes, r, queue, underLabel(p))
	default:
		for i, kind := range queue {
			place := paint.BoxAt(4, trayLabel+4+float64(i)*trayPitch, p.W-8, trayPitch-3)
			if i > 0 {
				place = place.Inset(p.W*0.04, 4)
			}
			drawTrayPiece(p, cubes, r, kind, kind, place)
		}
	}
}

func drawAcross(p paint.Pen, cubes *cube.Painter, r *engine.Rules, queue []engine.Kind, b paint.Box) {
	for i, kind := range queue {
		width := b.W / float64(len(queue))
		drawTrayPiece(p, cubes, r, kind, kind, paint.BoxAt(b.X+float64(i)*width, b.Y, width, b.H).Inset(2, 0))
	}
}

func drawInTwoLines(p paint.Pen, cubes *cube.Painter, r *engine.Rules, queue []engine.Kind) {
	across := max((len(queue)+1)/2, 2)
	width, height := (p.W-4)/float64(across), (p.H-6)/2
	for i, kind := range queue {
		drawTrayPiece(p, cubes, r, kind, kind, paint.BoxAt(2+float64(i%across)*width, 3+float64(i/across)*height, width, height).Inset(3, 3))
	}
}
