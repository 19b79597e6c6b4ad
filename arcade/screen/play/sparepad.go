package play

import (
	"isodrop/engine"
	"isodrop/input"
)

// fromSparePad reports a signal from a pad with no seat, while everyone who plays has a pad of their own.
func fromSparePad(router *input.Router, s *input.Signal) bool {
	for side, human := range engine.BySeat(router.Human[:]) {
		if _, pad := router.PadFor(side); human && pad == nil {
			return false
		}
	}
	return s.Device != input.TheKeyboard && s.Seat == engine.NoSeat && router.Human != [2]bool{}
}
