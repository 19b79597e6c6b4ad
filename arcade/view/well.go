package view

import (
	"math/bits"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// well is a frame, its empty cells and the cubes at rest in it.
type well struct {
	*View
	plane
	set              *cubeSet
	space            *engine.Space
	height, dropZone int
	metered          bool
	color            canvas.Color // of the frame

	sunk     int // pixels by which the cubes are still below their place
	greyFrom int // the lowest row that has lost its colour
}

// overflow is how many rows of cubes are shown above the drop zone.
const overflow = 1

func (v *View) newWell(p plane, space *engine.Space, height int, color canvas.Color) well {
	return well{View: v, plane: p, set: v.cubesFor(p.projection), space: space, height: height, color: color, greyFrom: engine.MaxRows}
}

// solid reports whether the empty cells are cubes, which hide the sides of the others.
func (w *well) solid() bool { return w.theme.wall || w.skin != nil }

func (w *well) width() float64 { return float64(w.space.Width) }

func (w *well) rows() int { return w.height + w.dropZone }

func (w *well) zoneOpacity(y int) float64 {
	if y >= w.height {
		return w.style.Opacity.Drop
	}
	return w.style.Opacity.Well
}

func (w *well) filled(x, y int) bool {
	return y >= 0 && y < w.rows()+overflow && x >= 0 && w.space.Rows[y]>>x&1 != 0
}

func (w *well) cubeAt(x, y int) *cube {
	if y >= w.greyFrom {
		return &w.set.cubes[engine.Garbage]
	}
	return &w.set.cubes[w.space.At(x, y)]
}

// stackPlane is where the cubes are drawn, and the first row that has come up through the floor.
func (w *well) stackPlane() (p plane, firstRow int) {
	p = w.plane
	p.origin.Y += w.sunk
	return p, (w.sunk + w.rise/4) / w.rise
}

func (w *well) drawEmpties() {
	empty := &w.set.cubes[engine.Empty]
	hidden := w.sunk == 0 && (w.style.Opacity.Piece >= 1 || w.skin != nil)
	for y := range w.rows() {
		if y >= w.height && !w.solid() {
			w.drawDropZone()
			return
		}
		for x := range w.space.Width {
			if !hidden || !w.filled(x, y) {
				w.canvas.Sprite(empty.front, w.cell(x, y), w.zoneOpacity(y))
			}
		}
	}
}

// drawDropZone is a pane of light over an open well.
func (w *well) drawDropZone() {
	glass := w.color.Mix(w.theme.cubes[engine.Empty], 0.3).Fade(w.style.Opacity.Drop)
	for i := range w.dropZone {
		y := float64(w.height + i)
		w.canvas.Fill(w.front(0, y, w.width(), y+1), glass.Fade(1-0.8*float64(i)/float64(w.dropZone)))
	}
}

// drawBodies draws the tops and sides that can be seen. All fronts come after them.
func (w *well) drawBodies() {
	empty, opacity := &w.set.cubes[engine.Empty], w.style.Opacity.Piece
	stack, firstRow := w.stackPlane()
	var shaded [engine.MaxRows]uint16 // the columns with a cube somewhere above each row
	for y := w.rows() + overflow - 2; y >= 0 && !w.solid(); y-- {
		shaded[y] = shaded[y+1] | w.space.Rows[y+1]
	}
	for y := range w.rows() + overflow {
		for x := range w.space.Width {
			if w.filled(x, y) && y >= firstRow {
				c, at := w.cubeAt(x, y), stack.cell(x, y)
				if !w.filled(x, y+1) || w.skin != nil {
					// Only a top under open sky is lit.
					w.canvas.Sprite(c.top, at, opacity*(1-0.8*float64(shaded[y]>>x&1)))
				}
				if !w.filled(x+1, y) {
					w.canvas.Sprite(c.side, at, opacity)
				}
			} else if w.solid() && y < w.rows() {
				if y == w.height-1 || y == w.rows()-1 || w.skin != nil {
					w.canvas.Sprite(empty.top, w.cell(x, y), w.zoneOpacity(y))
				}
				if x == w.space.Width-1 {
					w.canvas.Sprite(empty.side, w.cell(x, y), w.zoneOpacity(y))
				}
			}
		}
	}
}

func (w *well) drawFronts() {
	stack, firstRow := w.stackPlane()
	for y := firstRow; y < w.rows()+overflow; y++ {
		for row := w.space.Rows[y]; row != 0; row &= row - 1 {
			x := bits.TrailingZeros16(row)
			w.canvas.Sprite(w.cubeAt(x, y).front, stack.cell(x, y), w.style.Opacity.Piece)
		}
	}
}

// drawHoles paints each empty cell that has a cube above it, so that nothing drawn earlier can fill it.
func (w *well) drawHoles() {
	stack, firstRow := w.stackPlane()
	var covered uint16
	opacity := w.style.Opacity.Well
	if w.theme.wall && w.skin == nil {
		opacity = 1 // the sides of whole cubes would fill a see-through hole
	}
	for y := w.rows() + overflow - 1; y >= firstRow; y-- {
		for holes := covered &^ w.space.Rows[y]; holes != 0 && y < w.height; holes &= holes - 1 {
			x, look := bits.TrailingZeros16(holes), 0
			if x == 0 || w.filled(x-1, y) {
				look++
			}
			if y == 0 || w.filled(x, y-1) {
				look += 2
			}
			w.canvas.Sprite(w.set.holes[look], stack.cell(x, y), opacity)
		}
		covered |= w.space.Rows[y]
	}
}

func (w *well) leftEdge() float64 {
	if w.metered {
		return -w.whole(meterWidth)
	}
	return -w.whole(pillarWidth)
}

func (w *well) steel(light float64) canvas.Color { return night.Mix(w.color, light) }

// drawInnerFrame draws the floor and the left wall as they are seen from inside.
func (w *well) drawInnerFrame() {
	if w.depth > 0 {
		w.canvas.Fill(w.top(0, w.width(), 0), w.steel(0.36))
		w.canvas.Fill(w.side(0, 0, float64(w.height)), w.steel(0.17))
	}
}

// drawOuterFrame draws the pillars and the plinth, which hide the cubes that are still below the floor.
func (w *well) drawOuterFrame() {
	left, right, top := w.leftEdge(), w.width()+w.whole(pillarWidth), float64(w.height)
	line, bright := w.whole(0.08), w.color.Mix(white, 0.45)
	w.canvas.Fill(w.front(left, 0, 0, top), w.steel(0.14))
	w.canvas.Fill(w.front(left, 0, left+line, top), w.steel(0.55))
	w.canvas.Fill(w.front(-line, 0, 0, top), w.color)
	w.canvas.Fill(w.top(left, 0, top), bright)
	if !w.solid() || w.depth == 0 {
		w.canvas.Fill(w.front(w.width(), 0, right, top), w.steel(0.42))
		w.canvas.Fill(w.front(w.width(), 0, w.width()+line, top), w.color)
		w.canvas.Fill(w.side(right, 0, top), w.steel(0.2))
		w.canvas.Fill(w.top(w.width(), right, top), bright)
	} else {
		w.canvas.Fill(w.top(w.width(), right, 0), w.steel(0.6))
	}
	w.canvas.Fill(w.front(left, -plinthHeight, right, 0), w.steel(0.8))
	w.canvas.Fill(w.front(left, -plinthHeight, right, -0.68*plinthHeight), w.steel(0.52))
	w.canvas.Fill(w.front(left, -line, right, 0), bright)
	w.canvas.Fill(w.side(right, -plinthHeight, 0), w.steel(0.36))
}

// drawRim marks the top of an open well.
func (w *well) drawRim() {
	if top := float64(w.height); !w.solid() {
		w.canvas.Fill(w.front(0, top-w.whole(0.07), w.width(), top), w.color)
	}
}

// drawStill draws a well with nothing going on in it.
func (w *well) drawStill() {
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
