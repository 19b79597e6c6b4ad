package view

import (
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/pages"
)

// keycaps returns a page's caps for drawing. They are valid until the next call.
func (v *View) keycaps(caps []pages.Cap) []keycap.Cap {
	v.caps = v.caps[:0]
	for _, c := range caps {
		v.caps = append(v.caps, keycap.Cap(c))
	}
	return v.caps
}

func (v *View) cardCaps(c *pages.Card, button int) []keycap.Cap {
	if button < len(c.Caps) {
		return v.keycaps(c.Caps[button])
	}
	return nil
}
