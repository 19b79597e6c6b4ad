package pages

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/engine"
)

// Card is one player on the ready page.
type Card struct {
	Name   string
	Device string
	Caps   [][]Cap // by engine.Button; a card with none at all shows a computer player
	Held   [engine.Buttons]bool
	Note   string
	Look   Look
	Rating string // beside the device
	Arrows bool   // up and down seat someone else
	About  string // how a character plays
	Vacant bool   // nobody plays this side

	Team     int           // from 1, which gives the card its colour; 0 is none
	Focus    CardPart      // where this player's own cursor is
	JoinedAt time.Duration // on the frame's clock, when the card began to slide in; 0 if it was always there

	Boss    bool                // it is the last card, and the others are a team against it
	Reached int                 // the bosses that the team can choose from; with 0 none are listed
	Beaten  [engine.Bosses]bool // of those
}

// CardPart is something on a card that its player can change, with left and right.
type CardPart uint8

// The parts of a card. Its team shows among three or four cards, and wherever one has a team or the focus on it.
const (
	NoPart CardPart = iota
	PlayerPart
	TeamPart
)

// Ready shows each side's keys before a game. Its rows are buttons in one line.
type Ready struct {
	Title    string
	Subtitle string
	Cards    []Card // one to four
	Shared   bool   // the two will play in one well
	History  string // of two against each other
	Join     Prompt // how someone else can join; shown if it has text
	List
	Prompts []Prompt
}

var actionNames = [engine.Buttons]text.Message{
	engine.Left: "Move left", engine.Right: "Move right", engine.SoftDrop: "Soft drop", engine.HardDrop: "Hard drop",
	engine.RotateCW: "Turn", engine.RotateCCW: "Turn back", engine.Hold: "Hold", engine.Rotate180: "Half turn",
}

// ButtonLabel is what players are told that a button does.
func ButtonLabel(b engine.Button) string { return text.T(actionNames[b]) }
