package ui

import (
	"slices"
	"unicode"

	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// gridTypist is a pad or a stick that types on the grid of letters.
type gridTypist struct {
	device  input.Device
	field   *field
	at      pages.GridKey
	shifted bool // the next letter is in the other case
}

// capital is true at the start of a word, unless Shift has been pressed.
func (t *gridTypist) capital() bool {
	f := t.field
	return t.shifted != (f.selected || f.cursor == 0 || f.slots[f.cursor-1] == ' ' || f.slots[f.cursor-1] == '-')
}

// move wraps round, so that no key is far away.
func (t *gridTypist) move(dx, dy int) {
	if command, wide := t.at.Command(); wide && dx != 0 {
		t.at = pages.GridCommand(Wrap(int(command)+dx, int(pages.GridCommands))).Key()
		return
	}
	t.at = pages.GridKey{Row: Wrap(t.at.Row+dy, pages.GridRows), Column: Wrap(t.at.Column+dx, pages.GridColumns)}
}

// onGrid reports whether the last press came from a device that needs the grid. Initials, digits and codes are dialled.
func (e *entryScreen) onGrid() bool {
	return e.about.KeepCase && e.about.Wheel == "" && !e.kit.Keys.Typing()
}

// typistOf gives each pad a name of its own to type, if the entry takes several. Otherwise all share one.
func (e *entryScreen) typistOf(device input.Device) *gridTypist {
	if e.about.Several == nil {
		device = input.TheKeyboard
	}
	if i := slices.IndexFunc(e.typists, func(t *gridTypist) bool { return t.device == device }); i >= 0 {
		return e.typists[i]
	}
	t := &gridTypist{device: device, field: &e.field}
	if device != input.TheKeyboard {
		t.field = &field{slots: slotsOf("", e.about.Length)}
	}
	e.typists = append(e.typists, t)
	return t
}

func (e *entryScreen) steerGrid(s *input.Signal) {
	t := e.typistOf(s.Device)
	switch dx, dy := Direction(s); {
	case s.Action == input.Confirm:
		e.pressKey(t)
	case Confirms(s):
		e.submit(t.field)
	case Action(s) == input.Back && t.field.length() > 0 && !t.field.selected:
		e.pressCommand(t, pages.GridDelete)
	case Action(s) == input.Back && !e.someoneIsTyping():
		e.kit.Back()
	case dx != 0 || dy != 0:
		t.move(dx, dy)
		e.kit.Sound.Play(sound.MenuMove)
	}
}

// someoneIsTyping keeps one player from closing the page on the others.
func (e *entryScreen) someoneIsTyping() bool {
	return e.about.Several != nil && (e.field.length() > 0 || slices.ContainsFunc(e.typists, func(t *gridTypist) bool { return t.field.length() > 0 }))
}

func (e *entryScreen) clickGrid(hit pages.Hit) {
	t := e.typistOf(input.TheKeyboard)
	t.at = pages.GridKey{Row: hit.Row / pages.GridColumns, Column: hit.Row % pages.GridColumns}
	e.pressKey(t)
}

func (e *entryScreen) pressKey(t *gridTypist) {
	if command, wide := t.at.Command(); wide {
		e.pressCommand(t, command)
		return
	}
	letter := pages.LetterRows[t.at.Row][t.at.Column]
	if t.capital() {
		letter = unicode.ToUpper(letter)
	}
	e.insert(t, letter)
}

func (e *entryScreen) insert(t *gridTypist, r rune) {
	t.shifted = false
	if t.field.insert(r) {
		e.kit.Sound.Play(sound.MenuChange)
	} else {
		e.kit.Refuse(text.T("There is no room for more letters"))
	}
}

func (e *entryScreen) pressCommand(t *gridTypist, command pages.GridCommand) {
	f := t.field
	if f.selected && (command == pages.GridSpace || command == pages.GridDelete) {
		f.moveTo(f.length()) // these change the suggestion, where a letter replaces it
	}
	switch command {
	case pages.GridOK:
		e.submit(f)
	case pages.GridShift:
		t.shifted = !t.shifted
		e.kit.Sound.Play(sound.MenuChange)
	case pages.GridSpace:
		if f.cursor > 0 {
			e.insert(t, ' ')
		}
	default:
		f.deleteBack()
		e.kit.Sound.Play(sound.MenuBack)
	}
}

// submit ends the entry. One that takes several names stays open for the next, until an empty one is submitted.
func (e *entryScreen) submit(f *field) {
	e.kit.Sound.Play(sound.MenuConfirm)
	switch name := f.text(); {
	case e.about.Several == nil:
		e.finish()
	case name != "":
		if e.about.Several(name) {
			*f = field{slots: slotsOf("", len(f.slots))}
		}
	case !e.someoneIsTyping():
		e.kit.Stack.Pop()
	}
}

// takeUnfinished enters the names that several were still typing when the keyboard said "Done".
func (e *entryScreen) takeUnfinished() {
	if e.about.Several == nil {
		return
	}
	e.typistOf(input.TheKeyboard)
	for _, t := range e.typists {
		if name := t.field.text(); name != "" {
			e.about.Several(name)
		}
	}
}

// composeGrid lists who is typing. With several, that is every pad and the keyboard if it has been used.
func (e *entryScreen) composeGrid() {
	keys, pads := e.kit.Keys, e.kit.Keys.router.Pads()
	if e.about.Several != nil {
		e.typists = slices.DeleteFunc(e.typists, func(t *gridTypist) bool { return t.device != input.TheKeyboard && !slices.Contains(pads, t.device) })
		for _, pad := range pads {
			e.typistOf(pad)
		}
	}
	if e.about.Several == nil || keys.Family == input.Keyboard {
		e.typistOf(input.TheKeyboard)
	}
	for _, t := range e.typists {
		shown := pages.Typist{Text: string(t.field.slots[:max(t.field.cursor, t.field.length())]), Selected: t.field.selected, At: t.at, Capital: t.capital()}
		shown.OnGrid = true
		switch {
		case e.about.Several == nil:
		case t.device == input.TheKeyboard:
			shown.Device, shown.OnGrid = FamilyName(input.Keyboard), keys.router.Cabinet()
		default:
			shown.Device = text.Format("Pad %d", slices.Index(pads, t.device)+1)
		}
		e.page.Typists = append(e.page.Typists, shown)
	}
	e.page.Prompts = keys.Prompts("Type", "Delete or go back")
	switch {
	case keys.Typing():
		e.page.Prompts = keys.Prompts("Add the name", "Done")
	case keys.Family == input.Gamepad:
		e.page.Prompts = append(e.page.Prompts, keys.Escape("OK")...)
	}
}
