package app

import (
	"isodrop/engine"
	"isodrop/input"
)

// textInput is a [Host] that can send [input.Typed] events. For any other, characters are guessed from the keys.
type textInput interface{ SetTextInput(on bool) }

// followTextInput keeps text input on only while a screen waits for text, since it can cost a game its keys.
func (a *App) followTextInput() {
	if host, can := a.host.(textInput); can && a.typing != a.kit.Stack.TextTaken() {
		a.typing = !a.typing
		host.SetTextInput(a.typing)
	}
}

func (a *App) guessCharacter(key input.Control) {
	if _, can := a.host.(textInput); can || !a.kit.Stack.TextTaken() {
		return
	}
	if r := a.kit.Keys.Character(key); r != 0 {
		a.dispatch(&input.Signal{Kind: input.Window, Seat: engine.NoSeat, Event: input.Event{Kind: input.Typed, Value: int(r)}})
	}
}
