package pages

import (
	"time"

	"isodrop/engine"
)

// Entrant is someone in a party.
type Entrant struct {
	Name string
	Look Look
}

// Mark is how an entrant's place in a bracket or a table is picked out.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	NextOnLeft
	NextOnRight
	Out
)

// Contender is one side of a party's next match.
type Contender struct {
	Entrant
	Handicap string
	Side     string
	Controls string
	Caps     []Cap  // that they play with
	Call     string // what they must do, or that they are ready
	CallCaps []Cap
	Ready    bool
}

// Party is a bracket or a table, over the two who are up next.
type Party struct {
	Title    string
	Progress string // such as the time left
	News     string // the latest result
	Bracket  *Bracket
	Table    Table // shown if there is no bracket
	Stage    string
	Next     [2]Contender  // with no names once the party is over
	Age      time.Duration // since the latest result, which moves into its place
	Prompts  []Prompt
}

// Bracket is a place in a knockout, with all the places that lead to it.
type Bracket struct {
	Entrant // with no name until the match is decided
	Mark    Mark
	Score   string      // in the match that follows
	From    [2]*Bracket // the two sides of the match; nil at an entrant's first place
	Winner  engine.Seat // which of them
	Fresh   bool        // it has just been decided
}

// Table is a party's entrants in order.
type Table struct {
	Columns []string
	Rows    []TableRow
}

// TableRow is one entrant of a table.
type TableRow struct {
	Entrant
	Mark    Mark
	Leads   bool // a crown stands in place of its number
	Note    string
	Figures []string // by column
	Was     int      // the row that it moves from
}

// Award is a prize at a ceremony.
type Award struct {
	Entrant
	Title, Detail string
}

// Ceremony ends a party. Its rows are buttons in one line.
type Ceremony struct {
	Podium   [3]Entrant // the champion first
	Subtitle string
	Awards   []Award
	Age      time.Duration // the steps rise, the cup is built and the awards follow
	List
	Prompts []Prompt
}

// CrowningAt is the age of a ceremony at which the champion is named.
const CrowningAt = 1300 * time.Millisecond
