package ui

import (
	"isodrop/arcade/view/pages"
)

// With returns the item with an icon before its label.
func (it Item) With(icon pages.Icon) Item {
	it.Icon = icon
	return it
}
