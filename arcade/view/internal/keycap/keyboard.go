package keycap

import (
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
)

// drawnKey is a key of the drawn keyboard, or with no scancode a gap. Its width is in keys.
type drawnKey struct {
	scancode int
	label    string
	width    float64
}

func keyRun(labels string, scancodes ...int) []drawnKey {
	keys := make([]drawnKey, len(scancodes))
	for i, code := range scancodes {
		keys[i] = drawnKey{code, labels[i : i+1], 1}
	}
	return keys
}

func keyRow(first drawnKey, middle []drawnKey, last ...drawnKey) []drawnKey {
	return append(append([]drawnKey{first}, middle...), last...)
}

const (
	keyboardWidth = 18.4
	blockGap      = 0.4
	firstArrowKey = 79
)

//text:exempt the labels go through keyWord
var keyboard = [...][]drawnKey{
	keyRow(drawnKey{53, "`", 1}, keyRun("1234567890-=", 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 45, 46),
		drawnKey{42, "Bksp", 2}, drawnKey{width: blockGap}, drawnKey{73, "Ins", 1}, drawnKey{74, "Home", 1}, drawnKey{75, "PgUp", 1}),
	keyRow(drawnKey{43, "Tab", 1.5}, keyRun("QWERTYUIOP[]", 20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48),
		drawnKey{49, `\`, 1.5}, drawnKey{width: blockGap}, drawnKey{76, "Del", 1}, drawnKey{77, "End", 1}, drawnKey{78, "PgDn", 1}),
	keyRow(drawnKey{57, "Caps", 1.75}, keyRun("ASDFGHJKL;'", 4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52), drawnKey{40, "Enter", 2.25}),
	keyRow(drawnKey{225, "Shift", 1.25}, keyRun("<ZXCVBNM,./", 100, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56),
		drawnKey{229, "Shift", 2.75}, drawnKey{width: blockGap + 1}, drawnKey{82, "", 1}),
	{{224, "Ctrl", 1.5}, {227, "GUI", 1.25}, {226, "Alt", 1.5}, {44, "Space", 6.5}, {230, "Alt", 1.5}, {231, "GUI", 1.25},
		{228, "Ctrl", 1.5}, {width: blockGap}, {80, "", 1}, {81, "", 1}, {79, "", 1}},
}

// KeyState is how one key of the drawn keyboard is marked.
type KeyState struct {
	Label  string // "" is the label of a US keyboard
	Player int    // 1 or 2 tints the key
	Held   bool
	Wanted bool
}

// DrawKeyboard draws a keyboard as wide as the pen, with its middle at y.
func DrawKeyboard(p paint.Pen, y float64, stateOf func(scancode int) KeyState) {
	p = p.Dense()
	size := (p.W - 28) / keyboardWidth
	b := paint.CentredBox(p.W/2, y, p.W, size*float64(len(keyboard))+28)
	p.Panel(b, 0)
	for row, keys := range keyboard {
		x := b.X + 14
		for _, key := range keys {
			if key.scancode != 0 {
				drawTestKey(p, key, stateOf(key.scancode), paint.BoxAt(x, b.Y+14+float64(row)*size, key.width*size, size).Inset(2, 2))
			}
			x += key.width * size
		}
	}
}

func drawTestKey(p paint.Pen, key drawnKey, state KeyState, b paint.Box) {
	t := p.Theme
	l, f := legend{label: keyWord(key.label), color: t.Edge.Mix(t.Panel, 0.45)}, paint.Bold(b.H*0.32, t.Dim).Centred().Fit(b.W-4)
	if len(key.label) > 1 {
		f.Size, f.Room = f.Size*0.72, b.W+3 // a word in a small window needs the gap between the keys too
	} else if state.Label != "" {
		l.label = state.Label
	}
	if key.label == "" {
		l.arrow = [...]paint.Direction{paint.Rightward, paint.Leftward, paint.Downward, paint.Upward}[key.scancode-firstArrowKey]
	}
	color := theme.White
	if state.Player > 0 {
		color = t.Seat(engine.Seat(state.Player - 1))
		l.color, f.Color = color.Mix(t.Panel, 0.55), t.Ink
	}
	if state.Held {
		l.color, f.Color = color.Lighten(0.25), theme.Night
	}
	if state.Wanted {
		ring := theme.Gold
		switch {
		case state.Held:
			ring = t.Legible(theme.Green)
		case t.Light:
			ring = theme.Red
		}
		p.Plate(b.Inset(-4, -4), 7, ring)
		p.Plate(b.Inset(-0.5, -0.5), 4, t.Panel)
	}
	drawKeycap(p, l, b, state.Held, f)
}
