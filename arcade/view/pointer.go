package view

import (
	"image"

	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
)

type target struct {
	pages.Hit
	area image.Rectangle
}

// HitTest finds the row of the last frame's uppermost menu at a pixel. Headings and disabled rows are never hit.
// On an [Entry] page the rows are the slots and then OK, and the arrows are those above (1) and below (-1) a slot.
func (v *View) HitTest(x, y int) (pages.Hit, bool) {
	for i := len(v.targets) - 1; i >= 0; i-- {
		if t := v.targets[i]; image.Pt(x, y).In(t.area.Add(v.offset)) {
			return t.Hit, true
		}
	}
	return pages.Hit{}, false
}

// addTarget lets the pointer find a box until the next frame.
func (v *View) addTarget(p paint.Pen, b paint.Box, hit pages.Hit) {
	v.targets = append(v.targets, target{hit, p.Pixels(b)})
}
