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

// The marks, besides those of [NextAt].
const (
	Unmarked Mark = iota
	Out
	Through // to the next round
	nextAtFirstSeat
)

// NextAt marks someone who is up next, in the colour of their seat.
func NextAt(seat engine.Seat) Mark { return nextAtFirstSeat + Mark(seat) }

// Seat is where someone who is up next will sit, or [engine.NoSeat].
func (m Mark) Seat() engine.Seat {
	return max(engine.Seat(m)-engine.Seat(nextAtFirstSeat), engine.NoSeat)
}

// Occasion is how much hangs on a match.
type Occasion uint8

// The occasions.
const (
	Ordinary Occasion = iota
	SemiFinal
	Final
)

// Contender is one side of a party's next match.
type Contender struct {
	Entrant
	Handicap string
	Side     string
	Controls string
	Keys     []Prompt // what each control does, for a newcomer
	Call     string   // what they must do, or that they are ready
	CallCaps []Cap
	Ready    bool
	Queued   bool // it is not yet their turn to press
}

// Party is a bracket or a table, over those who are up next.
type Party struct {
	Title    string
	Progress string // such as the time left
	News     string // the latest result
	Bracket  *Bracket
	Rounds   []HeatRound // of a knockout in heats
	Table    Table       // shown if there is neither
	Stage    string
	Occasion Occasion
	Game     string        // of the next match, and its goal
	Next     []Contender   // none once the party is over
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

// HeatRound is a column of heats.
type HeatRound struct {
	Name  string
	Heats [][]HeatRow
}

// HeatRow is a place in a heat. It has no name until the round before has been played.
type HeatRow struct {
	Entrant
	Mark  Mark
	Leads bool // the champion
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
