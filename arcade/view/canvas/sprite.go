package canvas

import (
	"image"
	"sync/atomic"
)

// lastID numbers sprites and masks, so that a frame's hashes tell a new picture from the one it replaced.
var lastID atomic.Uint64

type surface struct {
	bounds image.Rectangle
	pixels []uint32
}

func newSurface(bounds image.Rectangle) surface {
	return surface{bounds, make([]uint32, bounds.Dx()*bounds.Dy())}
}

func (s *surface) run(x0, x1, y int) []uint32 {
	row := (y-s.bounds.Min.Y)*s.bounds.Dx() - s.bounds.Min.X
	return s.pixels[row+x0 : row+x1]
}

// Sketch is a sprite in the making. Its bounds are relative to the point that the sprite will be drawn at.
type Sketch struct{ surface }

// NewSketch returns a transparent sketch.
func NewSketch(bounds image.Rectangle) *Sketch { return &Sketch{newSurface(bounds)} }

// Fill paints a shape.
func (s *Sketch) Fill(q Quad, c Color) { s.Shade(q, c, c) }

// Shade paints a shape with a gradient, as [Canvas.Shade] does.
func (s *Sketch) Shade(q Quad, from, to Color) {
	if clip := q.Bounds().Intersect(s.bounds); !clip.Empty() {
		s.paintQuad(&q, from, to, clip)
	}
}

// Strip returns the rows from top to just above bottom, as a sketch that shares their pixels.
func (s *Sketch) Strip(top, bottom int) *Sketch {
	b := s.bounds
	return &Sketch{surface{image.Rect(b.Min.X, top, b.Max.X, bottom), s.pixels[(top-b.Min.Y)*b.Dx() : (bottom-b.Min.Y)*b.Dx()]}}
}

// Row gives the pixels of a row to read and write, from the left of the bounds.
func (s *Sketch) Row(y int) []uint32 { return s.run(s.bounds.Min.X, s.bounds.Max.X, y) }

// Sprite finishes the sketch, and shares its pixels: painting on spoils the sprite.
func (s *Sketch) Sprite() *Sprite {
	sprite := &Sprite{surface: s.surface, id: lastID.Add(1), spans: make([]span, s.bounds.Dy()), opaque: true}
	for i := range sprite.spans {
		sp := spanOf(s.Row(s.bounds.Min.Y + i))
		sprite.spans[i] = sp
		sprite.opaque = sprite.opaque && sp.solidEnd-sp.solidStart == s.bounds.Dx()
	}
	return sprite
}

// Sprite is a finished picture.
type Sprite struct {
	surface
	id     uint64
	spans  []span
	opaque bool
}

// Bytes is the memory that the sprite's pixels take.
func (s *Sprite) Bytes() int { return 4 * len(s.pixels) }

// span is the part of a row that is not transparent, and the longest opaque run in it.
type span struct{ start, solidStart, solidEnd, end int }

func spanOf(row []uint32) (s span) {
	for s.end = len(row); s.end > 0 && row[s.end-1] == 0; {
		s.end--
	}
	for s.start < s.end && row[s.start] == 0 {
		s.start++
	}
	s.solidStart, s.solidEnd = s.start, s.start
	for x := s.start; x < s.end; x++ {
		from := x
		for x < s.end && row[x]>>24 == 0xff {
			x++
		}
		if x-from > s.solidEnd-s.solidStart {
			s.solidStart, s.solidEnd = from, x
		}
	}
	return s
}

// paintSprite takes the place of the sprite's top left pixel.
func (s *surface) paintSprite(sprite *Sprite, corner image.Point, opacity uint32, clip image.Rectangle) {
	width := sprite.bounds.Dx()
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		sp := &sprite.spans[y-corner.Y]
		start, end := max(sp.start, clip.Min.X-corner.X), min(sp.end, clip.Max.X-corner.X)
		if start >= end {
			continue
		}
		src := sprite.pixels[(y-corner.Y)*width:][start:end]
		dst := s.run(corner.X+start, corner.X+end, y)[:len(src)]
		if opacity < full {
			overRun(dst, src, opacity)
			continue
		}
		solidStart := min(max(sp.solidStart-start, 0), len(src))
		solidEnd := min(max(sp.solidEnd-start, solidStart), len(src))
		overRun(dst[:solidStart], src, full)
		copy(dst[solidStart:solidEnd], src[solidStart:solidEnd])
		overRun(dst[solidEnd:], src[solidEnd:], full)
	}
}
