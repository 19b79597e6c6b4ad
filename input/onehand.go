package input

import "isodrop/engine"

// Hand is the only one that somebody plays with.
type Hand uint8

// The hands.
const (
	LeftHand Hand = iota
	RightHand
)

// oneHandedKeys keep each finger on its home key, and the thumb on Space. The second side is for whoever shares the keyboard.
var oneHandedKeys = [...]Layout{
	LeftHand:  newLayout("", "", "S,F,D,Space,E,W,A", "Left,Right,Down,Return,Up,Period,Slash"),
	RightHand: newLayout("", "", "J,L,K,Space,I,O,Semicolon", "A,D,S,C,W,Q,E"),
}

// Keys returns the keys for the hand, and those that leave it room for another player.
func (h Hand) Keys() (own, other Bindings) {
	return oneHandedKeys[h].Bindings(0), oneHandedKeys[h].Bindings(1)
}

// Pad returns controls that are all on the hand's half of a gamepad: the thumb moves and drops, and the fingers turn.
func (h Hand) Pad() Bindings {
	const leftClick, rightClick = firstPadButton + 7, firstPadButton + 8
	if h == LeftHand {
		return Bindings{
			engine.Left: {padLeft, stickLeft}, engine.Right: {padRight, stickLeft + 1}, engine.SoftDrop: {padDown, stickLeft + 3},
			engine.HardDrop: {padUp}, engine.RotateCW: {padLB}, engine.RotateCCW: {padLT}, engine.Hold: {leftClick, padBack},
		}
	}
	return Bindings{
		engine.Left: {padX, rightStick}, engine.Right: {padB, rightStick + 1}, engine.SoftDrop: {padA, rightStick + 3},
		engine.HardDrop: {padY}, engine.RotateCW: {padRB}, engine.RotateCCW: {padRT}, engine.Hold: {rightClick},
	}
}
