package view

import (
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
)

const keyListRow = 23

// keyListRows is the rows of keys in a column. Two players have a column each, and one player has both.
func keyListRows(lists []pages.KeyList) (rows int) {
	for i := range lists {
		rows = max(rows, (len(lists[i].Keys)*len(lists)+1)/2)
	}
	return rows
}

func keyListsHeight(lists []pages.KeyList) float64 {
	if len(lists) == 0 {
		return 0
	}
	return float64(keyListRows(lists)+len(lists)-1)*keyListRow + 12
}

func (v *View) drawKeyLists(p paint.Pen, lists []pages.KeyList, area paint.Box) {
	const gap, capHeight = 28, 18
	if len(lists) == 0 {
		return
	}
	p.Rect(paint.BoxAt(area.X, area.Y+4, area.W, 1), p.Theme.Edge)
	rows, width, top := keyListRows(lists), (area.W-gap)/2, area.Y+12+keyListRow/2
	if len(lists) > 1 {
		top += keyListRow
	}
	for side, list := range lists {
		if len(lists) > 1 {
			p.Text(list.Name, area.X+float64(side)*(width+gap), top-keyListRow, paint.Arcade(11, p.Theme.Legible(p.Theme.Seat(list.Seat))).Fit(width))
		}
		for i, key := range list.Keys {
			x, y := area.X+float64(side+i/rows)*(width+gap), top+float64(i%rows)*keyListRow
			caps := v.capsOr(key.Caps, key.Keys)
			count, taken := keycap.Fit(p, caps, capHeight, width*0.5)
			keycap.Draw(p, caps[:count], x+width-taken, y, capHeight, 0)
			p.Text(key.Text, x, y, paint.Body(10, p.Theme.Ink).Fit(width-taken-8))
		}
	}
}
