package input

import "cmp"

// Brand says whose markings a gamepad's buttons have.
type Brand uint8

// The brands. A pad of any other make is taken for an Xbox's, whose names the config uses.
const (
	Xbox Brand = iota
	PlayStation
	Nintendo
	NintendoByPlace // whose mapping names A, B, X and Y by where an Xbox's pad has them
)

var markings = map[Brand]map[Control]string{
	PlayStation: {
		padA: "Cross", padB: "Circle", padX: "Square", padY: "Triangle", padBack: "Share", padGuide: "PS", padStart: "Options",
		padLB: "L1", padRB: "R1", padLT: "L2", padRT: "R2",
	},
	Nintendo:        {padBack: "−", padGuide: "Home", padStart: "+", padLB: "L", padRB: "R", padLT: "ZL", padRT: "ZR"},
	NintendoByPlace: {padA: "B", padB: "A", padX: "Y", padY: "X"},
}

// Marking is what the brand calls a control, or "" if that is its [Control.ShortName].
func (b Brand) Marking(c Control) string { return cmp.Or(markings[b][c], markings[b.Maker()][c]) }

// Maker is the brand, however its buttons are mapped.
func (b Brand) Maker() Brand { return min(b, Nintendo) }
