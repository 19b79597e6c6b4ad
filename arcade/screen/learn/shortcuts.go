package learn

import (
	"slices"

	"isodrop/arcade/text"
	"isodrop/input"
)

// shortcut is a tool that works during practice, on whichever of its controls no player has bound.
type shortcut struct {
	label    text.Message
	letters  string // on the keyboard, wherever the layout has them
	controls [input.Families][]input.Control
	use      func(*practiceScreen)
}

var (
	padX, padBack             = input.PadButton(2), input.PadButton(4)
	leftTrigger, rightTrigger = input.PadAxis(4) + 1, input.PadAxis(5) + 1

	shortcuts = [...]shortcut{
		{"Undo", "ZU", [...][]input.Control{{input.KeyBackspace}, {leftTrigger}, {input.RawButton(5)}}, (*practiceScreen).undo}, //text:exempt keys
		{"Redo", "XY", [...][]input.Control{nil, {rightTrigger}, {input.RawButton(6)}}, (*practiceScreen).redo},                 //text:exempt keys
		{"Garbage", "G", [...][]input.Control{nil, {padX}, nil}, (*practiceScreen).sendGarbage},
		{"Start again", "", [...][]input.Control{{input.KeyR}, {padBack}, nil}, (*practiceScreen).startAgain},
	}
)

func (p *practiceScreen) controlsOf(sc *shortcut, family input.Family) (controls []input.Control) {
	if family == input.Keyboard {
		for _, letter := range sc.letters {
			controls = append(controls, p.kit.Keys.KeyFor(letter))
		}
	}
	return append(controls, sc.controls[family]...)
}

// freeControls are a shortcut's on the device that was pressed last.
func (p *practiceScreen) freeControls(sc *shortcut) []input.Control {
	family := p.kit.Keys.Family
	return slices.DeleteFunc(p.controlsOf(sc, family), func(c input.Control) bool {
		_, own := p.router.Button(p.side, c)
		_, others := p.router.Button(1-p.side, c)
		return own || others && family == input.Keyboard
	})
}

func (p *practiceScreen) shortcut(s *input.Signal) {
	for _, sc := range shortcuts {
		if s.Kind == input.ControlDown && slices.Contains(p.controlsOf(&sc, s.Control.Family()), s.Control) {
			sc.use(p)
			return
		}
	}
}

// commandKey obeys Ctrl with C, V, Z or Y, and reports whether the signal was that. Where Ctrl is a player's own key, it never is.
func (p *practiceScreen) commandKey(s *input.Signal) bool {
	const leftCtrl, leftGUI, rightCtrl, rightGUI = 224, 227, 228, 231
	isCommand := func(held input.Signal) bool {
		c := held.Control
		return !held.Plays && (c == leftCtrl || c == leftGUI || c == rightCtrl || c == rightGUI)
	}
	if s.Kind != input.ControlDown || !slices.ContainsFunc(p.router.Held(), isCommand) {
		return false
	}
	switch keys := p.kit.Keys; {
	case s.Control == keys.KeyFor('C'):
		p.copyBoard()
	case s.Control == keys.KeyFor('V'):
		p.pasteBoard()
	case s.Control == keys.KeyFor('Y'), s.Control == keys.KeyFor('Z') && keys.HoldsShift():
		p.redo()
	case s.Control == keys.KeyFor('Z'):
		p.undo()
	default:
		return false
	}
	return true
}
