package pages

import (
	"time"

	"isodrop/engine"
)

// Ladder is a stair with one of the computer's characters on each step, and a cup at the top. Its rows are buttons in one line.
type Ladder struct {
	Title   string
	Note    string      // beside the title
	Beaten  int         // characters, from the bottom. With all ten it is the ending
	Climbed bool        // the last of them has only just fallen, so the climber hops up
	Seat    engine.Seat // the climber's
	Look    Look
	Speaker Speaker
	Age     time.Duration
	List
	Prompts []Prompt
}

// Speaker is a character who has something to say.
type Speaker struct {
	Level             int
	Name, About, Says string
}

// LandingAt is the age of a ladder's page at which the climber has reached the next step.
const LandingAt = 950 * time.Millisecond
