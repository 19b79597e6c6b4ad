package theme

import (
	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// Look is what a saved player wears. The zero value leaves a seat as the theme has it.
type Look struct {
	Color  canvas.Color
	Emblem string
}

// playerColors are all bright enough to carry [Night] text.
var playerColors = map[string]canvas.Color{
	"sky": 0xff2fd0ff, "orange": 0xffff8a34, "lime": 0xff9be83c, "pink": 0xffff7ac8, "violet": 0xffb98aff,
	"lemon": 0xfff5ee62, "red": 0xffff5c5c, "mint": 0xff4ff0bc, "blue": 0xff6690ff, "silver": 0xffcdd3e4,
}

// PlayerColor returns a colour by its stored name, or 0.
func PlayerColor(name string) canvas.Color { return playerColors[name] }

// Wear dresses the seats. The two never look alike: a guest gives way, or else the right seat.
// A patterned theme keeps its own two colours, which are chosen for those who cannot tell others apart.
func (t *Theme) Wear(looks [2]Look) {
	if t.Worn = looks; t.Patterned {
		t.Worn[0].Color, t.Worn[1].Color = 0, 0
	}
	if !alike(t.Seat(0), t.Seat(1)) {
		return
	}
	yields := engine.Seat(1)
	if looks[0].Color == 0 {
		yields = 0
	}
	for _, c := range t.Seats {
		if !alike(c, t.Seat(1-yields)) {
			t.Worn[yields].Color = c
		}
	}
}

func alike(a, b canvas.Color) bool {
	distance := 0
	for shift := 0; shift < 24; shift += 8 {
		d := int(a>>shift&0xff) - int(b>>shift&0xff)
		distance += d * d
	}
	return distance < 70*70
}
