package input

import (
	"strings"

	"isodrop/engine"
)

// Layout is a way to share a keyboard. None binds the half turn.
type Layout struct {
	Name, About string
	Keys        [][]Control             // by side, then by button
	Extra       [engine.Buttons]Control // a second key for the first side, where it has one
}

// Layouts are the ones to choose from, the default first. None needs a keypad or Shift.
var Layouts = []Layout{
	newLayout("Standard", "One hand each: WASD and the arrows.",
		"A,D,S,Space,W,Q,E", "Left,Right,Down,Return,Up,Period,Slash"),
	newLayout("Letters", "No arrows or Space, which cheap keyboards block most often.",
		"A,D,S,C,W,Q,E", "J,L,K,N,I,U,O"),
	newLayout("Two-handed", "For practised players: one hand moves and drops, the other turns and holds.",
		"A,D,S,W,B,V,C", "Left,Right,Down,Up,Slash,Period,Comma"),
	arrowsLayout(),
}

// arrowsLayout is the one that most games of this kind have.
func arrowsLayout() Layout {
	layout := newLayout("Arrows and Z X C", "The usual keys for one player: arrows move, Z and X turn, C holds, Space drops.",
		"Left,Right,Down,Space,X,Z,C", "J,L,K,N,I,U,O")
	layout.Extra[engine.RotateCW] = KeyUp
	return layout
}

// CabinetLayout is how arcade encoders are wired for MAME.
var CabinetLayout = newLayout("Cabinet", "An arcade control panel.",
	"Left,Right,Down,Space,Left Ctrl,Left Alt,Left Shift", "D,G,F,Q,A,S,W",
	"J,L,K,Return,Right Ctrl,Right Shift,O", "Keypad 4,Keypad 6,Keypad 2,Keypad Enter,Keypad 0,Keypad Period,Keypad Plus")

// cabinetUp is each side's stick pushed up, which only menus use.
var cabinetUp = [engine.MaxSeats]Control{KeyUp, KeyR, keyNamed("I"), keyNamed("Keypad 8")}

// newLayout takes each side's key names in the order of the engine's buttons.
func newLayout(name, about string, sides ...string) Layout {
	layout := Layout{Name: name, About: about}
	for _, names := range sides {
		var keys []Control
		for name := range strings.SplitSeq(names, ",") {
			keys = append(keys, keyNamed(name))
		}
		layout.Keys = append(layout.Keys, keys)
	}
	return layout
}

func keyNamed(name string) Control {
	for c := range firstPadButton {
		if c.String() == name {
			return c
		}
	}
	panic("no key is called " + name)
}

// Bindings returns one side's keys.
func (l *Layout) Bindings(side engine.Seat) Bindings {
	var b Bindings
	if int(side) >= len(l.Keys) {
		return b
	}
	for button, key := range l.Keys[side] {
		if b[button] = []Control{key}; side == 0 && l.Extra[button] != 0 {
			b[button] = append(b[button], l.Extra[button])
		}
	}
	return b
}
