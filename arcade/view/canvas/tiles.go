package canvas

import "image"

// maxDamage bounds the rectangles of one frame, since each costs the window system a call.
const maxDamage = 48

// tiles finds what differs between two frames.
type tiles struct {
	area          image.Rectangle
	shift         int // a tile's side is 1<<shift pixels
	columns, rows int
	hashes, shown []uint64
	rects         []image.Rectangle
	open          []int // for each column, the rectangle that last began there
}

func newTiles(area image.Rectangle) tiles {
	const mostTiles = 4096
	t := tiles{area: area, shift: 4}
	for area.Dx()*area.Dy()>>(2*t.shift) > mostTiles {
		t.shift++
	}
	side := 1 << t.shift
	t.columns, t.rows = (area.Dx()+side-1)/side, (area.Dy()+side-1)/side
	t.hashes, t.shown = make([]uint64, t.columns*t.rows), make([]uint64, t.columns*t.rows)
	t.rects, t.open = make([]image.Rectangle, 0, t.rows*(t.columns+1)/2), make([]int, t.columns)
	t.Invalidate()
	return t
}

// Invalidate makes the next frame repaint, and report, the whole picture.
func (t *tiles) Invalidate() { t.forget(image.Rect(0, 0, t.columns, t.rows)) }

// forget has a block of tiles repainted, whatever the next frame puts there.
func (t *tiles) forget(block image.Rectangle) {
	const unknown = 1 // as good as never a tile's hash
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			t.shown[y*t.columns+x] = unknown
		}
	}
}

// Changed counts the pixels of the tiles that are yet to be painted.
func (t *tiles) Changed() (pixels int) {
	for y := range t.rows {
		pixels += t.changedInRow(y)
	}
	return pixels
}

// TopHolding returns the top of the picture, down to where it holds so many of those pixels.
func (t *tiles) TopHolding(pixels int) image.Rectangle {
	y := 0
	for ; y < t.rows && pixels > 0; y++ {
		pixels -= t.changedInRow(y)
	}
	return image.Rect(0, 0, t.area.Max.X, y<<t.shift)
}

func (t *tiles) changedInRow(y int) int {
	count, before := 0, t.shown[y*t.columns:][:t.columns]
	for x, hash := range t.hashes[y*t.columns:][:t.columns] {
		if hash != before[x] {
			count++
		}
	}
	return count << (2 * t.shift)
}

// touching returns the columns and rows of the tiles that touch an area.
func (t *tiles) touching(area image.Rectangle) image.Rectangle {
	area, spare := area.Intersect(t.area), 1<<t.shift-1
	return image.Rect(area.Min.X>>t.shift, area.Min.Y>>t.shift, (area.Max.X+spare)>>t.shift, (area.Max.Y+spare)>>t.shift)
}

func (t *tiles) mark(r image.Rectangle, hash uint64) {
	first, last := r.Min.X>>t.shift, (r.Max.X-1)>>t.shift
	for y := r.Min.Y >> t.shift; y <= (r.Max.Y-1)>>t.shift; y++ {
		row := t.hashes[y*t.columns:][first : last+1]
		for x := range row {
			row[x] = foldHash(row[x], hash)
		}
	}
}

// changed covers the changed tiles of a block with rectangles that do not overlap, bridging gaps of so many tiles in a row.
func (t *tiles) changed(block image.Rectangle, gap int) []image.Rectangle {
	t.rects = t.rects[:0]
	for y := block.Min.Y; y < block.Max.Y; y++ {
		now, before := t.hashes[y*t.columns:][:t.columns], t.shown[y*t.columns:][:t.columns]
		first, last := -1, -1
		for x := block.Min.X; x < block.Max.X; x++ {
			if now[x] == before[x] {
				continue
			}
			if first >= 0 && x-last-1 > gap {
				t.addRun(first, last, y)
				first = -1
			}
			if last = x; first < 0 {
				first = x
			}
		}
		if first >= 0 {
			t.addRun(first, last, y)
		}
	}
	return t.rects
}

func (t *tiles) addRun(first, last, y int) {
	r := image.Rect(first<<t.shift, y<<t.shift, (last+1)<<t.shift, (y+1)<<t.shift).Intersect(t.area)
	if i := t.open[first]; i < len(t.rects) {
		if above := &t.rects[i]; above.Min.X == r.Min.X && above.Max.X == r.Max.X && above.Max.Y == r.Min.Y {
			above.Max.Y = r.Max.Y
			return
		}
	}
	t.open[first] = len(t.rects)
	t.rects = append(t.rects, r)
}

// takeDamage notes a block as painted, and coarsens its changes to a short list.
func (t *tiles) takeDamage(block image.Rectangle) []image.Rectangle {
	for gap := 2; len(t.rects) > maxDamage && gap < t.columns/2; gap *= 2 {
		t.changed(block, gap)
	}
	if len(t.rects) > maxDamage {
		for _, r := range t.rects {
			t.rects[0] = t.rects[0].Union(r)
		}
		t.rects = t.rects[:1]
	}
	for y := block.Min.Y; y < block.Max.Y; y++ {
		copy(t.shown[y*t.columns:][block.Min.X:block.Max.X], t.hashes[y*t.columns+block.Min.X:])
	}
	return t.rects
}
