package view

import (
	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/pages"
)

// capsOr returns the caps or, if there are none, those that some names stand for. They are valid until the next call.
func (v *View) capsOr(caps []pages.Cap, names []string) []keycap.Cap {
	v.caps = v.caps[:0]
	for _, c := range caps {
		v.caps = append(v.caps, keycap.Cap(c))
	}
	if len(caps) == 0 {
		for _, name := range names {
			v.caps = append(v.caps, keycap.Named(name))
		}
	}
	return v.caps
}

func (v *View) cardCaps(c *pages.Card, button int) []keycap.Cap {
	if button < len(c.Caps) {
		return v.capsOr(c.Caps[button], nil)
	}
	return nil
}
