package saved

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
