package cast

import (
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Move is a boss's move in words.
type Move struct {
	Name   text.Message
	Answer text.Message // one line on what to do about it
}

var moves = [engine.Bosses + 1]Move{
	engine.Eggs:     {Name: "Egg Drop", Answer: "Eggs land in the lit columns. Clear them to hit hard!"},
	engine.Comb:     {Name: "Comb", Answer: "Rows full of gaps are coming. Each line you clear stops one!"},
	engine.Hop:      {Name: "Big Hop", Answer: "Your stack hops three columns right. Look before you drop!"},
	engine.Armour:   {Name: "Armour", Answer: "Small clears bounce off. Clear three lines at once to break it!"},
	engine.Silt:     {Name: "Silt", Answer: "Mud hides your stack. Clear two lines to wash it off!"},
	engine.Twist:    {Name: "Twister", Answer: "Four S and Z pieces are coming. Leave steps for them!"},
	engine.Beat:     {Name: "On the Beat", Answer: "Pieces drop on their second beat. Place each one fast!"},
	engine.Iceberg:  {Name: "Iceberg", Answer: "Ice rises, and takes two clears. Keep its gap open!"},
	engine.Inferno:  {Name: "Inferno", Answer: "Get your stack under the flames, or it takes more rows!"},
	engine.Starfall: {Name: "Starfall", Answer: "Pieces land at once. Keep your stack flat, and slide them!"},
}

// MoveOf returns the words for a move.
func MoveOf(move engine.BossMove) *Move { return &moves[move] }

var lastWords = [engine.Bosses]text.Message{
	"Oof. Can I go back in the egg?",
	"I have dug myself into a hole.",
	"That was one hop too many.",
	"Structural failure. Filing a report.",
	"Back to the bottom I go.",
	"I did not see that twist coming.",
	"All right, you have the rhythm.",
	"Well, that broke the ice.",
	"Put out. Me. Tell nobody.",
	"So this is what falling feels like.",
}

// LastWords are what a character says when it is beaten as a boss.
func LastWords(level int) text.Message { return lastWords[level-1] }
