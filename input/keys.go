package input

import "fmt"

// The keys that the game itself refers to.
const (
	KeyA         Control = 4
	KeyM         Control = 16
	KeyP         Control = 19
	KeyR         Control = 21
	KeyZ         Control = 29
	Key1         Control = 30
	Key0         Control = 39
	KeyReturn    Control = 40
	KeyEscape    Control = 41
	KeyBackspace Control = 42
	KeySpace     Control = 44
	KeyF1        Control = 58
	KeyF3        Control = 60
	KeyF11       Control = 68
	KeyF12       Control = 69
	KeyRight     Control = 79
	KeyLeft      Control = 80
	KeyDown      Control = 81
	KeyUp        Control = 82
	KeyPadEnter  Control = 88

	keyKeypad1 Control = 89
	keyKeypad0 Control = 98
	keyF13     Control = 104
	keyF24     Control = 115
)

// Reserved reports whether the game keeps a control for itself, so that no player may bind it.
func (c Control) Reserved() bool {
	return c == KeyEscape || c == KeyF3 || c == KeyF11 || c == KeyF12 || c == padStart
}

// keyNames has each key's name, then what else people call it.
var keyNames = map[Control][]string{
	40: {"Return", "enter", "ret"}, 41: {"Escape", "esc"}, 42: {"Backspace", "bksp"}, 43: {"Tab"},
	44: {"Space", "spacebar"}, 45: {"Minus", "-", "dash", "hyphen"}, 46: {"Equals", "=", "equal"},
	47: {"Left Bracket", "[", "lbracket", "bracketleft"}, 48: {"Right Bracket", "]", "rbracket", "bracketright"},
	49: {"Backslash", `\`}, 50: {"Hash", "#"}, 51: {"Semicolon", ";"}, 52: {"Apostrophe", "'", "quote"},
	53: {"Grave", "`", "backquote", "backtick", "tilde"}, 54: {"Comma", ","},
	55: {"Period", ".", "dot", "fullstop"}, 56: {"Slash", "/", "forwardslash"}, 57: {"Caps Lock", "caps"},
	70: {"Print Screen", "prtsc"}, 71: {"Scroll Lock"}, 72: {"Pause", "break"}, 73: {"Insert", "ins"}, 74: {"Home"},
	75: {"Page Up", "pgup"}, 76: {"Delete", "del"}, 77: {"End"}, 78: {"Page Down", "pgdn", "pgdown"},
	79: {"Right", "rightarrow", "arrowright", "→"}, 80: {"Left", "leftarrow", "arrowleft", "←"},
	81: {"Down", "downarrow", "arrowdown", "↓"}, 82: {"Up", "uparrow", "arrowup", "↑"},
	83: {"Num Lock"}, 84: {"Keypad Divide", "keypad/"}, 85: {"Keypad Multiply", "keypad*"},
	86: {"Keypad Minus", "keypad-", "keypadsubtract"}, 87: {"Keypad Plus", "keypad+", "keypadadd"},
	88: {"Keypad Enter", "keypadreturn"}, 99: {"Keypad Period", "keypad.", "keypaddecimal"},
	100: {"ISO Backslash", "intlbackslash"}, 101: {"Menu", "application", "contextmenu"},
	224: {"Left Ctrl", "lctrl", "ctrl", "control", "leftcontrol", "lcontrol", "controlleft", "control_l", "ctrlleft"},
	225: {"Left Shift", "lshift", "shift", "shiftleft", "shiftl"},
	226: {"Left Alt", "lalt", "alt", "option", "leftoption", "altleft", "altl"},
	227: {"Left GUI", "lgui", "win", "super", "cmd", "command", "leftwin", "lwin", "leftcommand", "metaleft"},
	228: {"Right Ctrl", "rctrl", "rightcontrol", "rcontrol", "controlright", "control_r", "ctrlright"},
	229: {"Right Shift", "rshift", "shiftright", "shiftr"},
	230: {"Right Alt", "ralt", "altgr", "rightoption", "altright", "altr"},
	231: {"Right GUI", "rgui", "rightwin", "rwin", "rightcommand", "metaright"},
}

const unnamedKey = "Scancode "

func keyName(key Control) string {
	if names, ok := keyNames[key]; ok {
		return names[0]
	}
	if digit, ok := key.Digit(); ok && key >= keyKeypad1 {
		return fmt.Sprint("Keypad ", digit)
	} else if ok {
		return fmt.Sprint(digit)
	}
	switch {
	case key >= KeyA && key <= KeyZ:
		return string(rune('A' + key - KeyA))
	case key >= KeyF1 && key <= KeyF12:
		return fmt.Sprint("F", int(key-KeyF1)+1)
	case key >= keyF13 && key <= keyF24:
		return fmt.Sprint("F", int(key-keyF13)+13)
	}
	return fmt.Sprint(unnamedKey, int(key))
}

// Digit returns the number on a key of the top row or the keypad.
func (c Control) Digit() (int, bool) {
	switch {
	case c >= Key1 && c <= Key0:
		return int(c-Key1+1) % 10, true
	case c >= keyKeypad1 && c <= keyKeypad0:
		return int(c-keyKeypad1+1) % 10, true
	}
	return 0, false
}
