package view

import (
	"slices"

	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
)

const keyListRow, keyTableRow = 24, 25

// keyListRows is the rows of keys in a column. Two players have a column each, and one player has both.
func keyListRows(lists []pages.KeyList) (rows int) {
	for i := range lists {
		rows = max(rows, (len(lists[i].Keys)*len(lists)+1)/2)
	}
	return rows
}

func keyListsHeight(lists []pages.KeyList) float64 {
	switch {
	case len(lists) == 0:
		return 0
	case len(lists) > 2:
		return float64(len(longestKeyList(lists))+1)*keyTableRow + 14
	}
	return float64(keyListRows(lists)+len(lists)-1)*keyListRow + 12
}

func (v *View) drawKeyLists(p paint.Pen, lists []pages.KeyList, area paint.Box) {
	const gap, capHeight = 28, 18
	if len(lists) == 0 {
		return
	}
	p.Rect(paint.BoxAt(area.X, area.Y+4, area.W, 1), p.Theme.Edge)
	if len(lists) > 2 {
		v.drawKeyTable(p, lists, area)
		return
	}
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
			caps := v.keycaps(key.Caps)
			count, taken := keycap.Fit(p, caps, capHeight, width*0.55)
			keycap.Draw(p, caps[:count], x+width-taken, y, capHeight, 0)
			p.Text(key.Text, x, y, paint.Body(10, p.Theme.Ink).Fit(width-taken-8))
		}
	}
}

func longestKeyList(lists []pages.KeyList) (keys []pages.Prompt) {
	for i := range lists {
		if len(lists[i].Keys) > len(keys) {
			keys = lists[i].Keys
		}
	}
	return keys
}

// drawKeyTable is for three or four players: a row for each action, and a column of keys for each of them.
func (v *View) drawKeyTable(p paint.Pen, lists []pages.KeyList, area paint.Box) {
	const labelShare, capHeight, chip = 0.24, 20, 22
	actions, width, top := longestKeyList(lists), area.W*(1-labelShare)/float64(len(lists)), area.Y+10+keyTableRow/2
	left := func(column int) float64 { return area.X + area.W*labelShare + float64(column)*width }
	for column, list := range lists {
		widget.SeatChip(p, list.Seat, paint.BoxAt(left(column), top-chip/2, chip, chip))
		p.Text(list.Name, left(column)+chip+4, top, paint.Bold(11, p.Theme.Legible(p.Theme.Seat(list.Seat))).Fit(width-chip-8))
	}
	for row, action := range actions {
		y := top + 4 + float64(row+1)*keyTableRow
		if row%2 == 0 {
			p.Rect(paint.CentredBox(area.MidX(), y, area.W+12, keyTableRow), p.Theme.Edge.Fade(0.22))
		}
		p.Text(action.Text, area.X, y, paint.Body(11, p.Theme.Ink).Fit(area.W*labelShare-8))
		for column, list := range lists {
			if i := slices.IndexFunc(list.Keys, func(key pages.Prompt) bool { return key.Text == action.Text }); i >= 0 {
				caps := v.keycaps(list.Keys[i].Caps)
				count, _ := keycap.Fit(p, caps, capHeight, width-8)
				keycap.Draw(p, caps[:count], left(column), y, capHeight, 0)
			}
		}
	}
}
