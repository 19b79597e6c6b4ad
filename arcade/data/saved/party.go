package saved

import (
	"maps"
	"slices"
)

// Party is an evening's contest. Its bracket or table is worked out from the steps, so that the last can be taken back.
type Party struct {
	ID       string    `json:"id,omitzero"` // by which the players know whose matches they have counted
	Format   string    `json:"format"`
	Lives    int       `json:"lives,omitzero"` // of each entrant, in king of the hill
	Entrants []Entrant `json:"entrants"`
	Founders int       `json:"founders"` // how many of the entrants were there at the start
	Steps    []Step    `json:"steps,omitempty"`
	Watch    bool      `json:"watch,omitzero"`    // matches between computers are shown
	Declined bool      `json:"declined,omitzero"` // it is no longer offered at launch

	FirstTo int               `json:"first_to,omitzero"` // the rounds that win a match, for scoring one that is not played
	Flags   map[string]string `json:"flags,omitempty"`   // settings from the command line, by key
	Seeded  bool              `json:"seeded,omitzero"`   // the command line gave Seed
	Seed    uint64            `json:"seed,omitzero"`
}

// Equal reports whether two parties would be stored alike.
func (p *Party) Equal(other *Party) bool {
	return p.ID == other.ID && p.Format == other.Format && p.Lives == other.Lives && p.Founders == other.Founders &&
		p.Watch == other.Watch && p.Declined == other.Declined && p.FirstTo == other.FirstTo && p.Seeded == other.Seeded && p.Seed == other.Seed &&
		maps.Equal(p.Flags, other.Flags) && slices.Equal(p.Entrants, other.Entrants) && slices.Equal(p.Steps, other.Steps)
}

// Clone returns a copy that shares nothing.
func (p *Party) Clone() Party {
	clone := *p
	clone.Entrants, clone.Steps, clone.Flags = slices.Clone(p.Entrants), slices.Clone(p.Steps), maps.Clone(p.Flags)
	return clone
}

// Entrant is a saved player, a computer, or else a guest.
type Entrant struct {
	Name    string `json:"name"`
	Player  string `json:"player,omitzero"` // an ID
	Level   int    `json:"level,omitzero"`  // of a computer
	Rating  int    `json:"rating"`          // on entry
	Assist  int    `json:"assist,omitzero"` // of a guest
	Pad     string `json:"pad,omitzero"`    // that they played with last
	OwnsPad bool   `json:"owns_pad,omitzero"`
}

// The kinds of step.
const (
	Came      = "came"
	Left      = "left"
	Played    = "played"
	OffScreen = "off_screen" // a match between computers that nobody watched
	Given     = "given"      // a result that was entered from the menu
)

// Step is an entrant's coming or leaving, or a match. Entrants are given by their place in the list.
type Step struct {
	Kind    string `json:"kind"`
	Entrant int    `json:"entrant"` // who came, left or won

	Sides  [2]int   `json:"sides,omitzero"` // the entrants on the left and the right
	Scores [2]Score `json:"scores,omitzero"`
	Ticks  int      `json:"ticks,omitzero"`
}

// Score is what one side did in a match.
type Score struct {
	Rounds int `json:"rounds"`
	Pieces int `json:"pieces"`
	Lines  int `json:"lines"`
	Attack int `json:"attack"`
	Spins  int `json:"spins"`
	Combo  int `json:"combo"`
	Points int `json:"points,omitzero"` // of rating, gained or lost
}
