package input

import (
	"slices"

	"isodrop/engine"
)

// Bindings lists the controls of one family that work each of a player's buttons.
type Bindings [engine.Buttons][]Control

// Button returns the button that a control is bound to.
func (b *Bindings) Button(c Control) (engine.Button, bool) {
	for button := range b {
		if slices.Contains(b[button], c) {
			return engine.Button(button), true
		}
	}
	return 0, false
}

const (
	padA     = firstPadButton
	padB     = firstPadButton + 1
	padX     = firstPadButton + 2
	padY     = firstPadButton + 3
	padGuide = firstPadButton + 5
	padStart = firstPadButton + 6
	padLB    = firstPadButton + 9
	padRB    = firstPadButton + 10
	padUp    = firstPadButton + 11
	padDown  = firstPadButton + 12
	padLeft  = firstPadButton + 13
	padRight = firstPadButton + 14
	padLT    = firstPadAxis + 9
	padRT    = firstPadAxis + 11
)

// Controls returns a side's controls for a button.
func (s *Setup) Controls(side engine.Seat, family Family, b engine.Button) []Control {
	return s.Bindings[side][family][b]
}

// Button returns the button that a side has bound a control to.
func (s *Setup) Button(side engine.Seat, c Control) (engine.Button, bool) {
	return s.Bindings[side][c.Family()].Button(c)
}
