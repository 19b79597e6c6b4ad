package keycap

import (
	"testing"

	"isodrop/input"
)

func TestAPadsButtonsHaveItsBrandsMarkings(t *testing.T) {
	for _, c := range []struct {
		brand       input.Brand
		name, label string
		sign        sign
	}{
		{input.PlayStation, "Pad A", "Cross", crossSign},
		{input.PlayStation, "Pad Y", "Triangle", triangleSign},
		{input.PlayStation, "Pad LB", "L1", noSign},
		{input.PlayStation, "A", "A", noSign},
		{input.PlayStation, "Button 1", "Button 1", noSign},
		{input.Nintendo, "Pad Start", "+", noSign},
		{input.Nintendo, "Pad B", "B", noSign},
		{input.NintendoByPlace, "Pad A", "B", noSign},
		{input.NintendoByPlace, "Pad Start", "+", noSign},
		{input.Xbox, "Pad LB", "LB", noSign},
	} {
		key := named(c.name)
		key.Brand = c.brand
		if got := legendOf(key); got.label != c.label || got.sign != c.sign {
			t.Errorf("%+v is drawn as %+v", c, got)
		}
	}
}
