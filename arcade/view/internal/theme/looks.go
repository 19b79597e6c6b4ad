package theme

import (
	"slices"

	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// Look is what a saved player wears. The zero value leaves a seat as the theme has it.
type Look struct {
	Color  canvas.Color
	Emblem string
	Team   int // from 1; 0 is none
}

// playerColors are all bright enough to carry [Night] text.
var playerColors = map[string]canvas.Color{
	"sky": 0xff2fd0ff, "orange": 0xffff8a34, "lime": 0xff9be83c, "pink": 0xffff7ac8, "violet": 0xffb98aff,
	"lemon": 0xfff5ee62, "red": 0xffff5c5c, "mint": 0xff4ff0bc, "blue": 0xff6690ff, "silver": 0xffcdd3e4,
}

// PlayerColor returns a colour by its stored name, or 0.
func PlayerColor(name string) canvas.Color { return playerColors[name] }

// Wear dresses so many seats. Team-mates wear their team's colour, and no others look alike: a guest gives way, or else
// the seat on the right. A patterned theme keeps its own colours, which are chosen for those who cannot tell others apart.
func (t *Theme) Wear(looks [engine.MaxSeats]Look, seats engine.Seat) {
	var colors [engine.MaxSeats]canvas.Color
	t.Worn = [engine.MaxSeats]Look{}
	offer := func(seat engine.Seat, c canvas.Color) {
		if colors[seat] == 0 && !slices.ContainsFunc(colors[:], func(taken canvas.Color) bool { return taken != 0 && alike(taken, c) }) {
			colors[seat] = c
		}
	}
	for seat := range seats {
		if team := looks[seat].Team; team > 0 {
			colors[seat] = t.Seats[team-1]
		}
	}
	for seat := range seats {
		if !t.Patterned {
			offer(seat, looks[seat].Color)
		}
	}
	for seat := range seats {
		if looks[seat].Color == 0 || t.Patterned {
			offer(seat, t.Seats[seat])
		}
	}
	for seat := range seats {
		for _, spare := range [...]canvas.Color{t.Seats[1], t.Seats[0], t.Seats[2], t.Seats[3]} {
			offer(seat, spare)
		}
		t.Worn[seat] = looks[seat]
		t.Worn[seat].Color = colors[seat]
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
