package board

import (
	"math/bits"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// Well is a frame, its empty cells and the cubes at rest in it.
type Well struct {
	cube.Plane
	canvas           *canvas.Canvas
	theme            *theme.Theme
	opacity          Opacity
	stackOpacity     float64 // of the cubes at rest
	set              *cube.Set
	Space            *engine.Space
	Height, dropZone int
	Metered          bool
	color            canvas.Color // of the frame

	Sunk     int // pixels by which the cubes are still below their place
	greyFrom int // the lowest row that has lost its colour
}

// overflow is how many rows of cubes are shown above the drop zone.
const overflow = 1

// NewWell returns a well of so many rows, in a frame of a colour.
func (bp *Painter) NewWell(p cube.Plane, space *engine.Space, height int, color canvas.Color) Well {
	return Well{
		Plane: p, canvas: bp.Screen.Canvas, theme: bp.Screen.Theme, opacity: bp.Opacity, stackOpacity: bp.Opacity.Piece, set: bp.Cubes.Set(p.Projection),
		Space: space, Height: height, color: color, greyFrom: engine.MaxRows,
	}
}

// solid reports whether the empty cells are cubes, which hide the sides of the others.
func (w *Well) solid() bool { return w.theme.Wall || w.Skin != nil }

func (w *Well) width() float64 { return float64(w.Space.Width) }

func (w *Well) rows() int { return w.Height + w.dropZone }

func (w *Well) zoneOpacity(y int) float64 {
	if y >= w.Height {
		return w.opacity.Drop
	}
	return w.opacity.Well
}

// Filled reports whether a cube is drawn in a cell.
func (w *Well) Filled(x, y int) bool {
	return y >= 0 && y < w.rows()+overflow && x >= 0 && w.Space.Rows[y]>>x&1 != 0
}

func (w *Well) cubeAt(x, y int) *cube.Sprites {
	if y >= w.greyFrom {
		return &w.set.Cubes[engine.Garbage]
	}
	return &w.set.Cubes[w.Space.At(x, y)]
}

// stackPlane is where the cubes are drawn, and the first row that has come up through the floor.
func (w *Well) stackPlane() (p cube.Plane, firstRow int) {
	p = w.Plane
	p.Origin.Y += w.Sunk
	return p, (w.Sunk + w.Rise/4) / w.Rise
}

func (w *Well) drawEmpties() {
	empty := &w.set.Cubes[engine.Empty]
	hidden := w.Sunk == 0 && (w.stackOpacity >= 1 || w.Skin != nil)
	for y := range w.rows() {
		if y >= w.Height && !w.solid() {
			w.drawDropZone()
			return
		}
		for x := range w.Space.Width {
			if !hidden || !w.Filled(x, y) {
				w.canvas.Sprite(empty.Rows[y%cube.RowsToAMark], w.Cell(x, y), w.zoneOpacity(y))
			}
		}
	}
}

// drawDropZone is a pane of light over an open well.
func (w *Well) drawDropZone() {
	glass := w.color.Mix(w.theme.Cubes[engine.Empty], 0.3).Fade(w.opacity.Drop)
	for i := range w.dropZone {
		y := float64(w.Height + i)
		w.canvas.Fill(w.Front(0, y, w.width(), y+1), glass.Fade(1-0.8*float64(i)/float64(w.dropZone)))
	}
}

// drawBodies draws the tops and sides that can be seen. All fronts come after them.
func (w *Well) drawBodies() {
	empty, opacity := &w.set.Cubes[engine.Empty], w.stackOpacity
	stack, firstRow := w.stackPlane()
	var shaded [engine.MaxRows]uint16 // the columns with a cube somewhere above each row
	for y := w.rows() + overflow - 2; y >= 0 && !w.solid(); y-- {
		shaded[y] = shaded[y+1] | w.Space.Rows[y+1]
	}
	for y := range w.rows() + overflow {
		for x := range w.Space.Width {
			if w.Filled(x, y) && y >= firstRow {
				c, at := w.cubeAt(x, y), stack.Cell(x, y)
				if !w.Filled(x, y+1) || w.Skin != nil {
					// Only a top under open sky is lit.
					w.canvas.Sprite(c.Top, at, opacity*min(1-0.8*float64(shaded[y]>>x&1), w.lightIn(x, y+1)))
				}
				if !w.Filled(x+1, y) {
					w.canvas.Sprite(c.Side, at, opacity*w.lightIn(x+1, y))
				}
			} else if w.solid() && y < w.rows() {
				if y == w.Height-1 || y == w.rows()-1 || w.Skin != nil {
					w.canvas.Sprite(empty.Top, w.Cell(x, y), w.zoneOpacity(y))
				}
				if x == w.Space.Width-1 {
					w.canvas.Sprite(empty.Side, w.Cell(x, y), w.zoneOpacity(y))
				}
			}
		}
	}
}

// lightIn is how brightly the faces that reach into an empty cell show. A gap one cell wide stays dark, or they would half fill it.
func (w *Well) lightIn(x, y int) float64 {
	if !w.solid() && (x == 0 || w.Filled(x-1, y)) && (x == w.Space.Width-1 || w.Filled(x+1, y)) {
		return 0.22
	}
	return 1
}

func (w *Well) drawFronts() {
	stack, firstRow := w.stackPlane()
	for y := firstRow; y < w.rows()+overflow; y++ {
		for row := w.Space.Rows[y]; row != 0; row &= row - 1 {
			x := bits.TrailingZeros16(row)
			w.canvas.Sprite(w.cubeAt(x, y).Rows[y%cube.RowsToAMark], stack.Cell(x, y), w.stackOpacity)
		}
	}
}

// drawHoles paints each empty cell that has a cube above it, so that nothing drawn earlier can fill it.
func (w *Well) drawHoles() {
	stack, firstRow := w.stackPlane()
	var covered uint16
	opacity := w.opacity.Well
	if w.theme.Wall && w.Skin == nil {
		opacity = 1 // the sides of whole cubes would fill a see-through hole
	}
	for y := w.rows() + overflow - 1; y >= firstRow; y-- {
		for holes := covered &^ w.Space.Rows[y]; holes != 0 && y < w.Height; holes &= holes - 1 {
			x, look := bits.TrailingZeros16(holes), 0
			if x == 0 || w.Filled(x-1, y) {
				look++
			}
			if y == 0 || w.Filled(x, y-1) {
				look += 2
			}
			w.canvas.Sprite(w.set.Holes[look], stack.Cell(x, y), opacity)
		}
		covered |= w.Space.Rows[y]
	}
}

func (w *Well) leftEdge() float64 {
	if w.Metered {
		return -w.Whole(meterWidth)
	}
	return -w.Whole(PillarWidth)
}

func (w *Well) frameShade(light float64) canvas.Color {
	if w.theme.Wall {
		light = 0.5 + 0.55*light // daylight has no deep shadows
	}
	return theme.Night.Mix(w.color, light)
}

// drawInnerFrame draws the floor and the left wall as they are seen from inside.
func (w *Well) drawInnerFrame() {
	if w.Depth > 0 {
		w.canvas.Fill(w.Top(0, w.width(), 0), w.frameShade(0.22))
		w.canvas.Fill(w.Side(0, 0, float64(w.Height)), w.frameShade(0.1))
	}
}

// drawOuterFrame draws the pillars and the plinth, which hide the cubes that are still below the floor.
func (w *Well) drawOuterFrame() {
	left, right, top := w.leftEdge(), w.width()+w.Whole(PillarWidth), float64(w.Height)
	line, bright := w.Whole(0.08), w.color.Mix(theme.White, 0.45)
	pillar, lining := -w.Whole(PillarWidth), w.color
	if w.theme.Wall {
		lining = w.color.Mix(theme.Night, 0.7) // or a pillar would run into a piece of its colour
	}
	w.canvas.Fill(w.Top(left, pillar, 0), w.frameShade(0.5))
	w.drawMeterTrack()
	w.canvas.Fill(w.Front(pillar, 0, 0, top), w.frameShade(0.42))
	w.canvas.Fill(w.Front(-line, 0, 0, top), lining)
	w.canvas.Fill(w.Top(pillar, 0, top), bright)
	if w.Skin == nil || w.Depth == 0 {
		w.canvas.Fill(w.Front(w.width(), 0, right, top), w.frameShade(0.42))
		w.canvas.Fill(w.Front(w.width(), 0, w.width()+line, top), lining)
		w.canvas.Fill(w.Side(right, 0, top), w.frameShade(0.2))
		w.canvas.Fill(w.Top(w.width(), right, top), bright)
	} else {
		w.canvas.Fill(w.Top(w.width(), right, 0), w.frameShade(0.6))
	}
	w.drawHeightMarks()
	w.canvas.Fill(w.Front(left, -PlinthHeight, right, 0), w.frameShade(0.8))
	w.canvas.Fill(w.Front(left, -PlinthHeight, right, -0.68*PlinthHeight), w.frameShade(0.52))
	w.canvas.Fill(w.Front(left, -line, right, 0), bright)
	w.canvas.Fill(w.Side(right, -PlinthHeight, 0), w.frameShade(0.36))
}

// drawRim marks the top of the well.
func (w *Well) drawRim() {
	top := float64(w.Height)
	w.canvas.Fill(w.Front(0, top-w.Whole(0.07), w.width(), top), w.color)
}

// DrawStill draws a well with nothing going on in it.
func (w *Well) DrawStill() {
	if !w.solid() {
		w.drawEmpties()
	}
	w.drawInnerFrame()
	w.drawBodies()
	if w.solid() {
		w.drawEmpties()
	}
	w.drawFronts()
	w.drawOuterFrame()
	w.drawHoles()
}
