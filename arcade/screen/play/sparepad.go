package play

import (
	"isodrop/engine"
	"isodrop/input"
)

// fromSparePad reports a signal from a pad with no seat, while everyone who plays has a pad of their own.
func fromSparePad(router *input.Router, s *input.Signal) bool {
	for _, side := range router.Humans.List() {
		if _, pad := router.PadFor(side); pad == nil {
			return false
		}
	}
	return s.Device != input.TheKeyboard && s.Seat == engine.NoSeat && router.Humans != 0
}
