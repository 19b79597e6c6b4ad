package learn

import (
	"slices"

	"isodrop/arcade/text"
	"isodrop/input"
)

// shortcut is a tool that works during practice, on whichever of its controls no player has bound.
type shortcut struct {
	label    text.Message
	controls [input.Families][]input.Control
	use      func(*practiceScreen)
}

func letterKey(letter rune) input.Control { return input.KeyA + input.Control(letter-'A') }

var (
	padX, padBack             = input.PadButton(2), input.PadButton(4)
	leftTrigger, rightTrigger = input.PadAxis(4) + 1, input.PadAxis(5) + 1

	shortcuts = [...]shortcut{
		{"Undo", [...][]input.Control{{letterKey('Z'), letterKey('U'), input.KeyBackspace}, {leftTrigger}, {input.RawButton(5)}}, (*practiceScreen).undo},
		{"Redo", [...][]input.Control{{letterKey('X'), letterKey('Y')}, {rightTrigger}, {input.RawButton(6)}}, (*practiceScreen).redo},
		{"Garbage", [...][]input.Control{{letterKey('G')}, {padX}, nil}, (*practiceScreen).sendGarbage},
		{"Start again", [...][]input.Control{{input.KeyR}, {padBack}, nil}, (*practiceScreen).startAgain},
	}
)

// freeControls are a shortcut's on the device that was pressed last.
func (p *practiceScreen) freeControls(sc *shortcut) []input.Control {
	family := p.kit.Keys.Family
	return slices.DeleteFunc(slices.Clone(sc.controls[family]), func(c input.Control) bool {
		_, own := p.router.Button(p.side, c)
		_, others := p.router.Button(1-p.side, c)
		return own || others && family == input.Keyboard
	})
}

func (p *practiceScreen) shortcut(s *input.Signal) {
	for _, sc := range shortcuts {
		if s.Kind == input.ControlDown && slices.Contains(sc.controls[s.Control.Family()], s.Control) {
			sc.use(p)
		}
	}
}

// clipboardKey reports whether the signal was Ctrl+C or Ctrl+V. Where Ctrl is a player's own key, it is neither.
func (p *practiceScreen) clipboardKey(s *input.Signal) bool {
	const leftCtrl, leftGUI, rightCtrl, rightGUI = 224, 227, 228, 231
	isCommand := func(held input.Signal) bool {
		c := held.Control
		return !held.Plays && (c == leftCtrl || c == leftGUI || c == rightCtrl || c == rightGUI)
	}
	if s.Kind != input.ControlDown || !slices.ContainsFunc(p.router.Held(), isCommand) {
		return false
	}
	switch p.kit.Keys.Name(s.Control) {
	case "C": //text:exempt a key
		p.copyBoard()
	case "V": //text:exempt a key
		p.pasteBoard()
	default:
		return false
	}
	return true
}
