package saved

import (
	"maps"
	"slices"
)

// Party is an evening's contest. Its bracket or table is worked out from the steps, so that the last can be taken back.
type Party struct {
	ID       string    `json:"id,omitzero"` // by which the players know whose matches they have counted
	Format   string    `json:"format"`
	Lives    int       `json:"lives,omitzero"`    // of each entrant, in king of the hill
	Heats    int       `json:"heats,omitzero"`    // that each entrant plays in a cup
	Boards   int       `json:"boards,omitzero"`   // how many play at once; 0 is two
	Game     string    `json:"game,omitzero"`     // a mode or "mix"; "" is versus
	Rounds   int       `json:"rounds,omitzero"`   // that win a match; 0 goes by the settings
	Shuffled bool      `json:"shuffled,omitzero"` // the entrants are seeded in their order, and not by rating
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
		p.Heats == other.Heats && p.Boards == other.Boards && p.Game == other.Game && p.Rounds == other.Rounds && p.Shuffled == other.Shuffled &&
		p.Watch == other.Watch && p.Declined == other.Declined && p.FirstTo == other.FirstTo && p.Seeded == other.Seeded && p.Seed == other.Seed &&
		maps.Equal(p.Flags, other.Flags) && slices.Equal(p.Entrants, other.Entrants) && slices.EqualFunc(p.Steps, other.Steps, Step.Equal)
}

// Clone returns a copy. It shares the lists inside the steps, which never change.
func (p *Party) Clone() Party {
	clone := *p
	clone.Entrants, clone.Steps, clone.Flags = slices.Clone(p.Entrants), slices.Clone(p.Steps), maps.Clone(p.Flags)
	return clone
}

// Entrant is a saved player, a computer, or else a guest.
type Entrant struct {
	Name      string `json:"name"`
	Player    string `json:"player,omitzero"`     // an ID
	Level     int    `json:"level,omitzero"`      // of a computer
	Rating    int    `json:"rating"`              // on entry
	Assist    int    `json:"assist,omitzero"`     // of a guest
	NeedsHelp bool   `json:"needs_help,omitzero"` // a guest's assist adjusts itself
	Pad       string `json:"pad,omitzero"`        // that they played with last
	OwnsPad   bool   `json:"owns_pad,omitzero"`
}

// The kinds of step.
const (
	Came      = "came"
	Left      = "left"
	Played    = "played"
	OffScreen = "off_screen" // a match between computers that nobody watched
	Given     = "given"      // a result that was entered from the menu
	Ended     = "ended"      // by the host, with matches still to play
)

// Step is an entrant's coming or leaving, a match, or an early end. Entrants are given by their place in the list.
type Step struct {
	Kind    string `json:"kind"`
	Entrant int    `json:"entrant"` // who came, left or won

	Sides  []int   `json:"sides,omitempty"`  // the entrants, by board from the left
	Scores []Score `json:"scores,omitempty"` // by board too; a given match may have none
	Ticks  int     `json:"ticks,omitzero"`
	Game   string  `json:"game,omitzero"` // a mode; "" is versus
}

// Equal reports whether two steps would be stored alike.
func (s Step) Equal(other Step) bool {
	return s.Kind == other.Kind && s.Entrant == other.Entrant && s.Ticks == other.Ticks && s.Game == other.Game &&
		slices.Equal(s.Sides, other.Sides) && slices.Equal(s.Scores, other.Scores)
}

// Rated reports whether a match is of the kind that ratings measure: versus, played on screen.
func (s *Step) Rated() bool { return s.Kind == Played && s.Game == "" }

// Score is what one side did in a match.
type Score struct {
	Place  int `json:"place,omitzero"` // from 1, and may be shared; without it, all but the winner are second
	Rounds int `json:"rounds"`
	Pieces int `json:"pieces"`
	Lines  int `json:"lines"`
	Attack int `json:"attack"`
	Spins  int `json:"spins"`
	Combo  int `json:"combo"`
	Points int `json:"points,omitzero"` // of rating, gained or lost
}
