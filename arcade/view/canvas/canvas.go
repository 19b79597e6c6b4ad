// Package canvas is a software compositor that repaints only what changed.
//
// Each frame is recorded whole, as a list of shapes and sprites. Every tile of the picture keeps a hash of
// the items that touch it, and [Canvas.End] paints just the tiles whose hash differs from the last frame's.
package canvas

import (
	"image"
	"math"

	"isodrop/arcade/view/bands"
)

type itemKind uint8

const (
	rectItem itemKind = iota
	quadItem
	spriteItem
	maskItem
	warpedItem
)

type item struct {
	kind     itemKind
	opaque   bool
	from, to Color
	opacity  uint32
	corner   image.Point
	sprite   *Sprite
	mask     *Mask
	quad     Quad // of a warped mask, the first corner is its place
	warp     Warp
}

// Canvas holds the last frame and the list for the next one.
type Canvas struct {
	surface
	tiles
	offset image.Point
	items  []item
	extent []image.Rectangle // of each item, kept apart because every repaint scans them all
	job    bands.Job
}

// New returns a canvas of a size.
func New(size image.Point) *Canvas {
	const roomForItems = 2048
	bounds := image.Rectangle{Max: size}
	return &Canvas{
		surface: newSurface(bounds), tiles: newTiles(bounds),
		items: make([]item, 0, roomForItems), extent: make([]image.Rectangle, 0, roomForItems),
	}
}

// Begin starts a black frame. All that is drawn in it is moved by the offset.
func (c *Canvas) Begin(offset image.Point) {
	clear(c.items)
	clear(c.hashes)
	c.offset, c.items, c.extent = offset, c.items[:0], c.extent[:0]
}

func (c *Canvas) add(it *item, extent image.Rectangle, hash uint64) {
	hash = foldHash(foldHash(foldHash(foldHash(uint64(it.kind), 0), hash), pack(extent.Min)), pack(extent.Max))
	if extent = extent.Intersect(c.bounds); !extent.Empty() {
		c.items, c.extent = append(c.items, *it), append(c.extent, extent)
		c.mark(extent, foldHash(hash, uint64(it.from)<<32|uint64(it.to)))
	}
}

// Rect paints whole pixels.
func (c *Canvas) Rect(r image.Rectangle, color Color) {
	if color != 0 {
		c.add(&item{kind: rectItem, from: color, opaque: color>>24 == 0xff}, r.Add(c.offset), 0)
	}
}

// Fill paints a shape with smooth edges.
func (c *Canvas) Fill(q Quad, color Color) { c.Shade(q, color, color) }

// Shade paints a shape with a gradient that runs from its first side to its last corner.
func (c *Canvas) Shade(q Quad, from, to Color) {
	if from == 0 && to == 0 {
		return
	}
	var hash uint64
	for i := range q {
		q[i] = q[i].Add(float64(c.offset.X), float64(c.offset.Y))
		hash = hashFloats(hash, q[i].X, q[i].Y)
	}
	c.add(&item{kind: quadItem, quad: q, from: from, to: to}, q.Bounds(), hash)
}

// Sprite copies a sprite at an opacity from 0 to 1. A nil sprite is nothing.
func (c *Canvas) Sprite(s *Sprite, at image.Point, opacity float64) {
	if w := weight(opacity); s != nil && w > 0 {
		r := s.bounds.Add(at.Add(c.offset))
		c.add(&item{kind: spriteItem, sprite: s, corner: r.Min, opacity: w, opaque: s.opaque && w == full}, r, s.id<<9|uint64(w))
	}
}

// Mask paints through a mask, with a gradient from its top to its bottom. A nil mask is nothing.
func (c *Canvas) Mask(m *Mask, at image.Point, top, bottom Color) {
	if m != nil && top|bottom != 0 {
		r := m.alpha.Rect.Add(at.Add(c.offset))
		c.add(&item{kind: maskItem, mask: m, corner: r.Min, from: top, to: bottom}, r, m.id)
	}
}

// Warped is [Canvas.Mask] for a mask that is scaled or sheared, which costs several times as much.
func (c *Canvas) Warped(m *Mask, at Point, w Warp, top, bottom Color) {
	const smallest = 0.01
	if m == nil || m.alpha.Rect.Empty() || top|bottom == 0 || w.Scale < smallest {
		return
	}
	at = at.Add(float64(c.offset.X), float64(c.offset.Y))
	c.add(&item{kind: warpedItem, mask: m, quad: Quad{at}, warp: w, from: top, to: bottom},
		w.outline(m.alpha.Rect.Inset(-1), at).Bounds(), hashFloats(hashFloats(m.id, at.X, at.Y), w.Scale, w.Shear))
}

// End paints the frame. It returns all its pixels, which are opaque, and the rectangles that changed.
// Both are valid until the next call.
func (c *Canvas) End() (pixels []uint32, damage []image.Rectangle) { return c.Paint(c.bounds, nil) }

// Paint is [Canvas.End] for the tiles that touch an area. The others stay as they were until a later call, or frame.
// If giveUp, which may be nil, says so meanwhile, there is no damage, and these tiles wait too.
func (c *Canvas) Paint(area image.Rectangle, giveUp func() bool) (pixels []uint32, damage []image.Rectangle) {
	block := c.touching(area)
	if changed := c.changed(block, 0); !c.job.DoUnless(giveUp, (*painter)(c), changed) {
		for _, r := range changed {
			c.forget(c.touching(r))
		}
		return c.pixels, nil
	}
	return c.pixels, c.takeDamage(block)
}

// Drawn is how many things the frame has so far.
func (c *Canvas) Drawn() int { return len(c.items) }

// Under returns the colour that the first so many things of the frame give a pixel.
func (c *Canvas) Under(drawn int, at image.Point) Color {
	if !at.In(c.bounds) {
		return Black
	}
	pixel := &c.run(at.X, at.X+1, at.Y)[0]
	was, all := *pixel, c.extent
	defer func() { *pixel, c.extent = was, all }()
	c.extent = all[:drawn]
	(*painter)(c).Band(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	return Color(*pixel)
}

// painter is a canvas at work on the tiles that changed.
type painter Canvas

func (c *painter) Band(area image.Rectangle) {
	if len(c.items) == 0 || !c.items[0].opaque || !area.In(c.extent[0]) {
		c.paintRect(Black, area)
	}
	for i := range c.extent {
		e := &c.extent[i]
		if e.Min.Y >= area.Max.Y || e.Max.Y <= area.Min.Y || e.Min.X >= area.Max.X || e.Max.X <= area.Min.X {
			continue
		}
		switch it, clip := &c.items[i], e.Intersect(area); it.kind {
		case rectItem:
			c.paintRect(it.from, clip)
		case quadItem:
			c.paintQuad(&it.quad, it.from, it.to, clip)
		case spriteItem:
			c.paintSprite(it.sprite, it.corner, it.opacity, clip)
		case maskItem:
			c.paintMask(it.mask, it.corner, it.from, it.to, clip)
		case warpedItem:
			c.paintWarped(it.mask, it.quad[0], it.warp, it.from, it.to, clip)
		}
	}
}

func (s *surface) paintRect(color Color, r image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		blendRun(s.run(r.Min.X, r.Max.X, y), uint32(color))
	}
}

// Image returns a copy of the last frame.
func (c *Canvas) Image() *image.RGBA {
	img := image.NewRGBA(c.bounds)
	for i, p := range c.pixels {
		rgba := img.Pix[4*i:][:4]
		rgba[0], rgba[1], rgba[2], rgba[3] = uint8(p>>16), uint8(p>>8), uint8(p), 0xff
	}
	return img
}

// foldHash folds a value into a hash, so that the order of the values matters.
func foldHash(hash, value uint64) uint64 {
	hash = (hash ^ value + 1) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

func hashFloats(hash uint64, a, b float64) uint64 {
	return foldHash(foldHash(foldHash(hash, 0), math.Float64bits(a)), math.Float64bits(b))
}

func pack(p image.Point) uint64 { return uint64(uint32(p.X))<<32 | uint64(uint32(p.Y)) }
