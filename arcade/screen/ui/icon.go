package ui

import "isodrop/arcade/view"

// With returns the item with an icon before its label.
func (it Item) With(icon view.Icon) Item {
	it.Icon = icon
	return it
}
