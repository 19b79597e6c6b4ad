package view

import (
	"image"

	"isodrop/engine"
)

// parts is what is left to paint of a frame that [View.EndInParts] has ended.
type parts struct {
	wells [engine.MaxSeats]image.Rectangle // empty unless the page is a match
	first image.Rectangle
	size  int // the changed pixels in each of the others
}

// EndInParts is [View.End] for a caller that paints with [View.NextPart], and may leave the rest to the next frame.
// If split, a match's frame has parts that are each soon done, and the board of a seat comes first.
// It returns how many pixels have changed.
func (v *View) EndInParts(split bool, first engine.Seat) (changed int) {
	// A part takes half a millisecond. In a very large picture it is large enough to share among the cores.
	const smallPart, largePicture, partsOfALargePicture = 60_000, 6_000_000, 16
	v.complete()
	p, all := &v.parts, v.size.X*v.size.Y
	changed = v.canvas.Changed()
	p.first, p.size = image.Rectangle{}, changed
	size := smallPart
	if all > largePicture {
		size = all / partsOfALargePicture
	}
	if split && v.ShowsMatch() && changed > size && changed < all {
		if p.size = size; first != engine.NoSeat {
			p.first = p.wells[first]
		}
	}
	return changed
}

// ShowsMatch reports whether the frame has boards in play.
func (v *View) ShowsMatch() bool { return !v.parts.wells[0].Empty() }

// NextPart paints a part of the frame. Its pixels and damage are as those of [View.End].
// Once giveUp, which may be nil, says so, the rest of the frame is left to the next one.
func (v *View) NextPart(giveUp func() bool) (pixels []uint32, damage []image.Rectangle, more bool) {
	area := v.parts.first
	if v.parts.first = (image.Rectangle{}); area.Empty() {
		area = v.canvas.TopHolding(v.parts.size)
	}
	pixels, damage = v.canvas.Paint(area, giveUp)
	return pixels, damage, v.canvas.Changed() > 0
}
