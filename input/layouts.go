package input

import (
	"strings"

	"isodrop/engine"
)

// Layout is a way for two players to share a keyboard.
type Layout struct {
	Name, About string
	Keys        [2][engine.Buttons]Control
}

// Layouts are the ones to choose from, the default first. None needs a keypad or Shift.
var Layouts = []Layout{
	newLayout("Standard", "One hand each: WASD and the arrows.",
		"A,D,S,Space,W,Q,E", "Left,Right,Down,Return,Up,Period,Slash"),
	newLayout("Letters", "No arrows or Space, which cheap keyboards block most often.",
		"A,D,S,C,W,Q,E", "J,L,K,N,I,U,O"),
	newLayout("Two-handed", "For practised players: one hand moves and drops, the other turns and holds.",
		"A,D,S,W,B,V,C", "Left,Right,Down,Up,Slash,Period,Comma"),
}

// CabinetLayout is how arcade encoders are wired for MAME.
var CabinetLayout = newLayout("Cabinet", "An arcade control panel.",
	"Left,Right,Down,Space,Left Ctrl,Left Alt,Left Shift", "D,G,F,Q,A,S,W")

// cabinetUp is each side's stick pushed up, which only menus use.
var cabinetUp = [2]Control{KeyUp, KeyR}

// newLayout takes each side's key names in the order of the engine's buttons.
func newLayout(name, about string, sides ...string) Layout {
	layout := Layout{Name: name, About: about}
	for side, names := range sides {
		for button, key := range strings.Split(names, ",") {
			for c := range firstPadButton {
				if c.String() == key {
					layout.Keys[side][button] = c
					break
				}
			}
		}
	}
	return layout
}

// Bindings returns one side's keys.
func (l *Layout) Bindings(side engine.Seat) Bindings {
	var b Bindings
	for button, key := range l.Keys[side] {
		b[button] = []Control{key}
	}
	return b
}
