package pages

import (
	"isodrop/engine"
)

// Standing is what one player did.
type Standing struct {
	Name    string
	Stats   engine.Stats
	Wins    int   // rounds of this match
	Tally   int   // matches of the evening
	Heights []int // of the stack, at even steps through the last round
	Look    Look
	Note    string // under the name
	Rating  string // beside the note
	Place   int    // from 1; shown among three or four
	Team    int    // from 1; 0 is none
	Damage  int    // dealt to a boss

	Result, TopOuts int // of a party game; the first is its [engine.Match.Tally]
}

// BossResult is what became of a boss.
type BossResult struct {
	Level         int // 0 in any other game
	HealthPercent int
	Verdict       string
}

// Round is a finished round on the results' graph.
type Round struct {
	Number, Ticks int
	Winner        engine.Seat            // seat, or engine.NoSeat
	Heights       [engine.MaxSeats][]int // of each stack, at even steps
}

// Results follows a game. Its rows are buttons in one line.
type Results struct {
	Headline string
	Winner   engine.Seat    // or engine.NoSeat; of a team, any of its seats
	Players  []Standing     // one for a solo game
	Ticks    int            // played, for the rates and the time
	Shared   bool           // the two played in one well
	Timed    bool           // a solo game's result is its time, not its score
	Run      *Run           // of a game against the clock, whose splits take the place of the graph
	Height   int            // of the well, which is the top of the graph
	Rounds   []Round        // if set, these are graphed in place of the players' Heights
	Boss     BossResult     // who is the last of the players
	Contest  engine.Contest // of a party game
	Defeat   bool           // the winner is on another machine, so there is no confetti
	Speech   Speech
	Note     string
	List
	Prompts []Prompt
}

// Review is the coach's verdict on a game. Its rows are the best and the costliest moves.
type Review struct {
	Subtitle string
	Working  bool    // there is only a gauge so far
	Progress float64 // 0 to 1
	Players  []Accuracy
	List
	Moves   *Comparison // of the selected row, if it has one
	Note    string      // stands in its place, or under the gauge
	Prompts []Prompt
}

// Accuracy is how well one seat played.
type Accuracy struct {
	Name    string
	Figure  string // empty if there were too few moves
	Percent float64
	Team    int // from 1; 0 is none
	Finesse string
}

// Comparison is a move beside a better one, on the board as it was. A good move stands alone: the kind of Better is Empty.
type Comparison struct {
	Rules          *engine.Rules
	Before         *engine.Game
	Seat           engine.Seat
	Played, Better engine.Piece
	Reason, Detail string
}

// Score is one row of a table of records.
type Score struct {
	Initials, Value, Detail string
}

// Scores is one table of at most ten records.
type Scores struct {
	Title     string
	Subtitle  string
	Rows      []Score
	Highlight int  // a row, or -1
	Arrows    bool // there are other tables; the arrows are row 0 to a [Hit]
	Prompts   []Prompt
}
