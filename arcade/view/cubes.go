package view

import (
	"image"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// cube is the sprites of one kind. Faces are apart so that hidden ones cost nothing and never show through.
// A skin has no side: its top is all of its sprite but the front.
type cube struct {
	front, top, side *canvas.Sprite
	ghost            *canvas.Sprite
	color            canvas.Color // of its ghost, guides and trail
}

// cubeSet is all the cubes at one size.
type cubeSet struct {
	cubes [kinds]cube
	// holes fill a covered cell: 1 is added with a cube to its left, and 2 with one below.
	holes [4]*canvas.Sprite
}

func (v *View) cubesFor(p projection) *cubeSet {
	set := v.cubeSets[p]
	if set != nil {
		return set
	}
	set = &cubeSet{}
	art := cubeArt{plane: plane{projection: p}, theme: &v.theme, bytes: &v.cubeBytes}
	for kind := range engine.Kind(kinds) {
		set.cubes[kind] = art.cube(kind)
	}
	for i := range set.holes {
		if set.holes[i] = set.cubes[engine.Empty].front; !v.theme.wall && p.skin == nil {
			set.holes[i] = art.hole(i&1 != 0, i&2 != 0)
		}
	}
	v.cubeSets[p] = set
	return set
}

// cubeArt paints the sprites of one cell.
type cubeArt struct {
	plane
	theme *theme
	bytes *int
}

func (a *cubeArt) finish(s *canvas.Sketch) *canvas.Sprite {
	sprite := s.Sprite()
	*a.bytes += sprite.Bytes()
	return sprite
}

func (a *cubeArt) cube(kind engine.Kind) cube {
	c := a.theme.cubes[kind]
	sprites := cube{color: c}
	if a.skin != nil {
		sprites.color = a.skin.color(kind)
		sprites.front, sprites.top = a.skinned(kind)
	} else {
		sprites.front = a.frontFace(kind, c)
		if a.depth > 0 {
			sprites.top, sprites.side = a.topFace(c), a.sideFace(c)
		}
	}
	if kind >= engine.O && kind <= engine.T {
		sprites.ghost = a.ghost(sprites.color)
	}
	return sprites
}

func (a *cubeArt) sketch(q canvas.Quad, from, to canvas.Color) *canvas.Sketch {
	s := canvas.NewSketch(q.Bounds())
	s.Shade(q, from, to)
	return s
}

func (a *cubeArt) inset(by float64) canvas.Quad { return a.front(by, by, 1-by, 1-by) }

func (a *cubeArt) frontFace(kind engine.Kind, c canvas.Color) *canvas.Sprite {
	line := a.whole(0.03)
	var s *canvas.Sketch
	switch {
	case a.theme.wall:
		s = a.sketch(a.inset(0), c.Mix(black, 0.24), c.Mix(black, 0.24))
		s.Shade(a.front(line, line, 1, 1), c.Mix(white, 0.14), c.Mix(black, 0.04))
	case kind == engine.Empty:
		grid := c.Mix(a.theme.seats[0].Mix(white, 0.6), 0.1)
		s = a.sketch(a.inset(0), grid, grid)
		s.Fill(a.front(line, line, 1, 1), c)
	case a.theme.patterned:
		s = a.sketch(a.inset(0), black, black)
		s.Fill(a.inset(line), c)
		a.pattern(s, kind, c.Mix(black, 0.85))
	default:
		s = a.jewel(kind, c)
	}
	return a.finish(s)
}

// jewel is a bevelled face, lit from the top left.
func (a *cubeArt) jewel(kind engine.Kind, c canvas.Color) *canvas.Sketch {
	rim, bevel := 0.03, 0.03+a.whole(0.09)
	s := a.sketch(a.inset(0), c.Mix(night, 0.6), c.Mix(night, 0.6))
	s.Fill(a.inset(rim), c.Mix(night, 0.26))
	s.Fill(a.shape(rim, 1-rim, 1-rim, 1-rim, 0.5, 0.5, rim, rim), c.Mix(white, 0.5))
	if kind >= engine.Garbage {
		s.Shade(a.inset(bevel), c, c.Mix(night, 0.12))
		s.Fill(a.inset(0.33), c.Mix(white, 0.16))
		s.Fill(a.front(0.33, 0.39, 0.61, 0.67), c.Mix(night, 0.2))
		return s
	}
	s.Shade(a.inset(bevel), c.Mix(black, 0.07), c.Mix(white, 0.1))
	s.Shade(a.shape(bevel, 1-bevel, 1-bevel, 1-bevel, 1-bevel, 0.68, bevel, 0.42), white.Fade(0.3), white.Fade(0.08))
	return s
}

// pattern gives each kind a mark that needs no colour.
func (a *cubeArt) pattern(s *canvas.Sketch, kind engine.Kind, ink canvas.Color) {
	switch kind {
	case engine.O:
		s.Fill(a.inset(0.24), ink)
		s.Fill(a.inset(0.37), a.theme.cubes[kind])
	case engine.I:
		s.Fill(a.front(0.2, 0.41, 0.8, 0.59), ink)
	case engine.S:
		s.Fill(a.shape(0.2, 0.22, 0.44, 0.22, 0.8, 0.78, 0.56, 0.78), ink)
	case engine.Z:
		s.Fill(a.front(0.2, 0.43, 0.8, 0.57), ink)
		s.Fill(a.front(0.43, 0.2, 0.57, 0.8), ink)
	case engine.J:
		s.Fill(a.front(0.27, 0.22, 0.41, 0.78), ink)
		s.Fill(a.front(0.59, 0.22, 0.73, 0.78), ink)
	case engine.L:
		s.Fill(a.front(0.16, 0.16, 0.38, 0.84), ink)
		s.Fill(a.front(0.16, 0.16, 0.84, 0.38), ink)
	case engine.T:
		s.Fill(a.shape(0.22, 0.28, 0.78, 0.28, 0.5, 0.78, 0.5, 0.78), ink)
	case engine.Solid:
		s.Fill(a.front(0.1, 0.1, 0.5, 0.5), white)
		s.Fill(a.front(0.5, 0.5, 0.9, 0.9), white)
	case engine.Empty, engine.Garbage:
	}
}

func (a *cubeArt) topFace(c canvas.Color) *canvas.Sprite {
	s := a.sketch(a.top(0, 1, 1), c.Mix(black, 0.15), c.Mix(black, 0.15))
	s.Shade(a.top(a.whole(0.03), 1, 1), c.Mix(white, 0.6), c.Mix(white, 0.3))
	return a.finish(s)
}

func (a *cubeArt) sideFace(c canvas.Color) *canvas.Sprite {
	shade := 0.52
	if a.theme.wall {
		shade = 0.3
	}
	s := a.sketch(a.side(1, 0, 1), c.Mix(night, shade+0.18), c.Mix(night, shade+0.18))
	s.Shade(a.side(1, a.whole(0.03), 1), c.Mix(night, shade), c.Mix(night, shade+0.1))
	return a.finish(s)
}

func (a *cubeArt) ghost(c canvas.Color) *canvas.Sprite {
	well := a.theme.cubes[engine.Empty]
	s := canvas.NewSketch(a.inset(0).Bounds())
	s.Fill(a.inset(0), c)
	s.Fill(a.inset(a.whole(0.095)), well.Mix(c, 0.2))
	return a.finish(s)
}

// hole is a dark niche with a wall and a floor where its neighbours have them.
func (a *cubeArt) hole(wall, floor bool) *canvas.Sprite {
	well, d := a.theme.cubes[engine.Empty].Mix(black, 0.5), a.depth
	s := a.sketch(a.inset(0), well, well)
	foot := 0.0
	if floor {
		foot = d
		s.Shade(a.shape(0, 0, 1, 0, 1, d, d, d), well.Mix(white, 0.17), well.Mix(white, 0.08))
	}
	if wall {
		s.Shade(a.shape(0, 0, 0, 1, d, 1, d, foot), well.Mix(white, 0.1), well.Mix(white, 0.04))
	}
	return a.finish(s)
}

// loneCube draws a whole cube whose front has its bottom left corner at a pixel.
func (v *View) loneCube(c *cube, at image.Point, opacity float64) {
	v.canvas.Sprite(c.top, at, opacity)
	v.canvas.Sprite(c.side, at, opacity)
	v.canvas.Sprite(c.front, at, opacity)
}

// cluster draws cubes of one look, given sorted by x and then y, without the faces that they hide from each other.
func (v *View) cluster(p *plane, c *cube, cells []engine.Cell, opacity float64) {
	v.clusterBodies(p, c, cells, opacity)
	for _, cell := range cells {
		v.canvas.Sprite(c.front, p.cell(cell.X, cell.Y), opacity)
	}
}

func (v *View) clusterBodies(p *plane, c *cube, cells []engine.Cell, opacity float64) {
	for i, cell := range cells {
		above, beside := false, false
		for _, other := range cells[i+1:] {
			above = above || other == engine.Cell{X: cell.X, Y: cell.Y + 1}
			beside = beside || other == engine.Cell{X: cell.X + 1, Y: cell.Y}
		}
		if !above || p.skin != nil {
			v.canvas.Sprite(c.top, p.cell(cell.X, cell.Y), opacity)
		}
		if !beside {
			v.canvas.Sprite(c.side, p.cell(cell.X, cell.Y), opacity)
		}
	}
}

// loosePiece draws a piece with its middle at a pixel, in the cubes of any kind.
func (v *View) loosePiece(proj projection, piece engine.Piece, look engine.Kind, middle canvas.Point, opacity float64) {
	low, high := piece.Bounds()
	p := plane{projection: proj}
	centre := p.at(float64(low.X+high.X+1)/2, float64(low.Y+high.Y+1)/2)
	back := p.behind(centre)
	p.origin = middle.Add(-(centre.X+back.X)/2, -(centre.Y+back.Y)/2).Round()
	cells := piece.Cells()
	v.cluster(&p, &v.cubesFor(proj).cubes[look], cells[:], opacity)
}
