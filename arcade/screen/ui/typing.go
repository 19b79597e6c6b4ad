package ui

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/input"
)

// The keys of a text field, by USB scancode.
const (
	keySlash                              input.Control = 56 // the last that types a character
	keyInsert, keyHome, keyDelete, keyEnd input.Control = 73, 74, 76, 77
	leftCtrl, leftShift, leftGUI          input.Control = 224, 225, 227
	leftToRight                           input.Control = 4 // from a modifier to its twin
)

// A held Backspace or Delete repeats after so many ticks, and then every so many.
const eraseDelay, eraseInterval = 24, 4

func (k *Keys) holdsModifier(left input.Control) bool {
	return k.router.Holds(input.TheKeyboard, left) || k.router.Holds(input.TheKeyboard, left+leftToRight)
}

// HoldsShift reports whether either Shift key is down.
func (k *Keys) HoldsShift() bool { return k.holdsModifier(leftShift) }

// KeyFor returns the key of a shortcut's capital letter: the one that types it or, in a layout with no such key, as Russian
// has none, the one in its place on a US keyboard.
func (k *Keys) KeyFor(letter rune) input.Control {
	for key := input.KeyA; key <= keySlash; key++ {
		if k.Typed(key) == string(letter) {
			return key
		}
	}
	return input.KeyA + input.Control(letter-'A')
}

func (k *Keys) holdsCommand() bool { return k.holdsModifier(leftCtrl) || k.holdsModifier(leftGUI) }

// takesText is false for a PIN, whose digits go by the keys' places, and on a control panel.
func (e *entryScreen) takesText() bool { return !e.about.Digits && !e.kit.Keys.router.Cabinet() }

// typeText takes what was typed or pasted, as far as it fits.
func (e *entryScreen) typeText(typed string) {
	for _, r := range norm.NFC.String(typed) {
		switch {
		case r == ' ' && (e.field.selected || e.field.cursor == 0), !unicode.IsGraphic(r):
			continue
		case unicode.IsSpace(r) && e.about.KeepCase:
			r = ' ' // an input method's is wide
		case e.about.KeepCase:
		case unicode.IsDigit(r), unicode.IsLetter(r) && !e.about.Digits:
			r = unicode.ToUpper(r)
		default:
			continue
		}
		if !e.field.insert(r) {
			e.kit.Refuse(text.T("There is no room for more letters"))
			return
		}
		e.kit.Sound.Play(sound.MenuChange)
	}
}

// compose takes the next character that an input method is working on, or 0 before the first.
func (e *entryScreen) compose(r rune) {
	if r == 0 {
		e.composing = nil
	} else if unicode.IsGraphic(r) {
		e.composing = append(e.composing, r)
	}
}

// showComposing puts those characters on the page, where they would be typed.
func (e *entryScreen) showComposing() {
	e.page.Composing = 0
	if len(e.composing) == 0 {
		return
	}
	shown := e.field
	shown.slots = slices.Clone(shown.slots)
	for _, r := range e.composing {
		if shown.insert(r) {
			e.page.Composing++
		}
	}
	e.page.Slots, e.page.Cursor, e.page.Selected = shown.slots, shown.cursor, false
}

// editKey does what a key does in any text field, and reports whether that is all that it does here.
func (e *entryScreen) editKey(key input.Control) bool {
	keys := e.kit.Keys
	digit, isDigit := key.Digit()
	switch {
	case isDigit && e.about.Digits:
		e.typeText(string(rune('0' + digit)))
	case key == input.KeyBackspace, key == keyDelete:
		e.erasing, e.erasingTicks = key, 0
		e.erase()
	case !keys.Typing():
		return false
	case key == keyHome:
		e.field.moveTo(0)
	case key == keyEnd:
		e.field.moveTo(e.field.length())
	case key == input.KeyLeft:
		e.field.step(-1)
	case key == input.KeyRight:
		e.field.step(1)
	case keys.holdsCommand() && key == keys.KeyFor('A'):
		e.field.cursor, e.field.selected = 0, true
	case keys.holdsCommand() && key == keys.KeyFor('V'), keys.HoldsShift() && key == keyInsert:
		pasted := strings.TrimSpace(e.kit.Paste())
		if e.about.Pick != nil {
			pasted = e.about.Pick(pasted)
		}
		e.typeText(pasted)
	default:
		return !e.worksTheMenu(key)
	}
	return true
}

// worksTheMenu is false for the letters that are directions elsewhere, and for a player's own keys.
func (e *entryScreen) worksTheMenu(key input.Control) bool {
	switch key {
	case input.KeyUp, input.KeyDown, input.KeyReturn, input.KeyPadEnter, input.KeyEscape:
		return true
	default:
		return key == input.KeySpace && (e.about.AfterPlay || e.about.Digits)
	}
}

func (e *entryScreen) erase() {
	if e.erasing == keyDelete {
		e.field.deleteForward()
	} else {
		e.field.deleteBack()
	}
	e.kit.Sound.Play(sound.MenuChange)
	e.kit.Stack.Changed()
}

func (e *entryScreen) repeatErasing() {
	if !e.kit.Keys.router.Holds(input.TheKeyboard, e.erasing) {
		e.erasing = input.NoControl
	} else if e.erasingTicks++; e.erasingTicks >= eraseDelay && e.erasingTicks%eraseInterval == 0 && e.field.length() > 0 {
		e.erase()
	}
}
