package keycap

import (
	"sync"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/input"
)

type capShape uint8

const (
	keyCap   capShape = iota
	roundCap          // a pad's button, or a stick
	crossCap          // a d-pad or a hat
)

const ivory canvas.Color = 0xffe4e8f8

// legend is how a control is drawn: an arrow if it has a direction, a sign if it has one, and otherwise its label.
type legend struct {
	shape capShape
	label string
	arrow paint.Direction
	sign  sign
	color canvas.Color
	ink   canvas.Color // 0 is dark
}

// shortKeys are the legends of keys whose names are long, or say what a sign shows better.
//
//text:exempt they go through keyWord
var shortKeys = map[input.Control]string{
	input.KeyReturn: "Enter", input.KeyEscape: "Esc", input.KeyBackspace: "Bksp",
	45: "-", 46: "=", 47: "[", 48: "]", 49: `\`, 51: ";", 52: "'", 53: "`", 54: ",", 55: ".", 56: "/",
	224: "L Ctrl", 225: "L Shift", 226: "L Alt", 228: "R Ctrl", 229: "R Shift", 230: "R Alt",
}

// fourWays are the groups of four controls in a row that are drawn as arrows.
var fourWays = [...]struct {
	first  input.Control
	shape  capShape
	arrows [4]paint.Direction
}{
	{input.KeyRight, keyCap, [4]paint.Direction{paint.Rightward, paint.Leftward, paint.Downward, paint.Upward}},
	{input.PadButton(11), crossCap, [4]paint.Direction{paint.Upward, paint.Downward, paint.Leftward, paint.Rightward}},
	{input.PadAxis(0), roundCap, [4]paint.Direction{paint.Leftward, paint.Rightward, paint.Upward, paint.Downward}},
	{input.RawHat(0), crossCap, [4]paint.Direction{paint.Upward, paint.Rightward, paint.Downward, paint.Leftward}},
}

// faceButtons are the colours of a pad's A, B, X and Y.
var faceButtons = [...]canvas.Color{theme.Green, 0xffff6672, 0xff62a8ff, theme.Gold}

func ownLegend(c input.Control) legend {
	l := legend{label: c.ShortName(), color: ivory}
	if short, ok := shortKeys[c]; ok {
		l.label = short
	}
	if c.Family() != input.Keyboard {
		l.shape = roundCap
	}
	if n := int(c - input.PadButton(0)); n < len(faceButtons) {
		l.color = faceButtons[n]
	}
	for _, group := range fourWays {
		if n := int(c - group.first); n < len(group.arrows) {
			l.shape, l.arrow = group.shape, group.arrows[n]
		}
	}
	return l
}

// legends has one for each control. It is made once, since naming a control allocates.
var legends = sync.OnceValue(func() (all []legend) {
	for c := input.NoControl; c.Family() != input.Joystick || c.String() != ""; c++ {
		all = append(all, ownLegend(c))
	}
	return all
})

func legendOf(key Cap) legend {
	l := legend{color: ivory}
	if all := legends(); int(key.Control) < len(all) {
		l = branded(all[key.Control], key)
	}
	if key.Label != "" {
		l.label = key.Label
	} else {
		l.label = keyWord(l.label)
	}
	return l
}

// keyWord is what the language in force prints on a control.
func keyWord(legend string) string { return text.Key(legend) }
