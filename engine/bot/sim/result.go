package sim

import (
	"slices"

	"isodrop/engine"
)

// Result is the totals of all games. Its lists have an entry for each seat, and never fewer than two.
type Result struct {
	Games    int      `json:"games"`
	Wins     []int    `json:"wins"`  // a team's win counts for each of its seats; a solo game is won by lasting to its last piece
	Draws    int      `json:"draws"` // games of several players that nobody won
	Ticks    int      `json:"ticks"`
	Players  []Totals `json:"players"`
	Forfeits []string `json:"forfeits,omitempty"`
	Assist   [][]int  `json:"assist,omitempty"` // in each game, if the plan adjusts it
}

// Totals is what one seat did.
type Totals struct {
	Pieces  int `json:"pieces"`
	Lines   int `json:"lines"`
	Attack  int `json:"attack"`
	TopOuts int `json:"top_outs"`
}

// AttackPerPiece is the rows sent a piece.
func (t Totals) AttackPerPiece() float64 { return float64(t.Attack) / float64(max(1, t.Pieces)) }

func newResult(seats int) Result {
	return Result{Wins: make([]int, seats), Players: make([]Totals, seats)}
}

// count takes the time and the players' totals from a match.
func (r *Result) count(m *engine.Match) {
	r.Ticks = m.Tick
	for seat := range m.Seats() {
		stats, totals := m.Totals(seat), &r.Players[seat]
		totals.Pieces, totals.Lines, totals.Attack = stats.Pieces, stats.Lines, stats.Attack
	}
}

func (r Result) plus(more Result) Result {
	r.Games, r.Draws, r.Ticks = r.Games+more.Games, r.Draws+more.Draws, r.Ticks+more.Ticks
	r.Wins, r.Players = slices.Clone(r.Wins), slices.Clone(r.Players)
	for seat, p := range more.Players {
		sum := &r.Players[seat]
		*sum = Totals{sum.Pieces + p.Pieces, sum.Lines + p.Lines, sum.Attack + p.Attack, sum.TopOuts + p.TopOuts}
		r.Wins[seat] += more.Wins[seat]
	}
	r.Forfeits, r.Assist = append(r.Forfeits, more.Forfeits...), append(r.Assist, more.Assist...)
	return r
}
