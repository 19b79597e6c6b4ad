package view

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

// KeyTest draws the keyboard.
func (v *View) KeyTest(page *KeyTest) {
	v.footer.prompts = page.Prompts
	t, p := &v.theme, v.page(860, 575)
	p.header(page.Title, "")
	p.paragraph(page.Instruction, p.w/2, 68, bold(14, t.ink).centred().fit(p.w), 2)
	if page.Steps > 0 {
		steps := min(page.Steps, 24)
		p.segments(centredBox(p.w/2, 140, min(float64(steps)*36, p.w), 10), steps, float64(page.Step)/float64(page.Steps), arcade(0, t.legible(green)))
	}
	size := (p.w - 28) / keyboardWidth
	b := centredBox(p.w/2, 290, p.w, size*float64(len(keyboard))+28)
	p.panel(b, 0)
	for row, keys := range keyboard {
		x := b.x + 14
		for _, key := range keys {
			if key.scancode != 0 {
				p.testKey(key, &page.Keys[key.scancode], box{x, b.y + 14 + float64(row)*size, key.width * size, size}.inset(2, 2))
			}
			x += key.width * size
		}
	}
	verdict := green
	if page.Failed {
		verdict = red.Lighten(0.3)
	}
	p.paragraph(page.Verdict, p.w/2, 430, bold(12, t.legible(verdict)).centred().fit(p.w), 3)
	p.buttons(&page.List, box{0, 516, p.w, 36})
}

func (p pen) testKey(key drawnKey, state *Key, b box) {
	t := &p.theme
	l, f := legend{label: key.label, color: t.edge.Mix(t.panel, 0.45)}, bold(b.h*0.32, t.dim).centred().fit(b.w-4)
	if len(key.label) > 1 {
		f.size *= 0.72
	} else if state.Label != "" {
		l.label = state.Label
	}
	if key.label == "" {
		l.arrow = [...]direction{rightward, leftward, downward, upward}[key.scancode-firstArrowKey]
	}
	color := white
	if state.Player > 0 {
		color = t.seat(state.Player - 1)
		l.color, f.color = color.Mix(t.panel, 0.55), t.ink
	}
	if state.Held {
		l.color, f.color = color.Lighten(0.25), night
	}
	if state.Wanted {
		ring := gold
		switch {
		case state.Held:
			ring = t.legible(green)
		case t.light:
			ring = red
		}
		p.plate(b.inset(-4, -4), 7, ring)
		p.plate(b.inset(-0.5, -0.5), 4, t.panel)
	}
	p.keycap(l, b, state.Held, f)
}
