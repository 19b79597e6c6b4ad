package pages

import (
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Card is one player on the ready page.
type Card struct {
	Name   string
	Device string
	Keys   [engine.Buttons][]string // by engine.Button; a card with none at all shows a computer player
	Caps   [][]Cap                  // in place of Keys
	Held   [engine.Buttons]bool
	Note   string
	Look   Look
	Rating string // beside the device
	Arrows bool   // up and down seat someone else
	About  string // how a character plays
}

// Ready shows each side's keys before a game. Its rows are buttons in one line.
type Ready struct {
	Title    string
	Subtitle string
	Cards    []Card // one or two
	History  string // of the two against each other
	List
	Prompts []Prompt
}

var actionNames = [engine.Buttons]text.Message{
	engine.Left: "Move left", engine.Right: "Move right", engine.SoftDrop: "Soft drop", engine.HardDrop: "Hard drop",
	engine.RotateCW: "Turn", engine.RotateCCW: "Turn back", engine.Hold: "Hold", engine.Rotate180: "Half turn",
}

// ButtonLabel is what players are told that a button does.
func ButtonLabel(b engine.Button) string { return text.T(actionNames[b]) }
