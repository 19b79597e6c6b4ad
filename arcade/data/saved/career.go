package saved

import "isodrop/engine"

// Career is what one player has learnt and won. It does not grow with the number of games.
type Career struct {
	Lessons []string          `json:"lessons,omitempty"` // that are passed
	Ladder  Ladder            `json:"ladder,omitzero"`
	Beaten  []int             `json:"beaten,omitempty"` // the levels of the characters that were beaten, in any mode
	Medals  map[string]string `json:"medals,omitempty"` // the date on which each was won
	Weeks   map[string]Week   `json:"weeks,omitempty"`  // by the date of the Monday; only the latest are kept

	// Lead is the player's recent wins less their losses, while they have had help.
	Lead int `json:"lead,omitzero"`
	// Evened is where "Even it up" stands against each opponent: this player's assist, or below 0 the opponent's.
	Evened map[string]int `json:"evened,omitempty"`
}

// Ladder is where someone stands in Arcade.
type Ladder struct {
	Beaten   int  `json:"beaten"`            // in the climb that is under way
	Losses   int  `json:"losses,omitzero"`   // in that climb
	Shortcut bool `json:"shortcut,omitzero"` // that climb has left out stages
	Best     int  `json:"best"`              // the most ever beaten
}

// Week adds up the games that a player finished in one week.
type Week struct {
	Games  int `json:"games"`
	Pieces int `json:"pieces"`
	Ticks  int `json:"ticks"`
	// Sprint and QuickSprint are the best times for 40 lines in ticks, with and without a pause after each clear.
	Sprint      int `json:"sprint,omitzero"`
	QuickSprint int `json:"quick_sprint,omitzero"`
	// Moves were judged by the coach, and Marks is the sum of their marks out of 100.
	Moves int `json:"moves,omitzero"`
	Marks int `json:"marks,omitzero"`
}

// Plus returns the week with more games in it.
func (w Week) Plus(more Week) Week {
	return Week{
		Games: w.Games + more.Games, Pieces: w.Pieces + more.Pieces, Ticks: w.Ticks + more.Ticks, Moves: w.Moves + more.Moves, Marks: w.Marks + more.Marks,
		Sprint: faster(w.Sprint, more.Sprint), QuickSprint: faster(w.QuickSprint, more.QuickSprint),
	}
}

// faster is the better of two times, where 0 is none.
func faster(a, b int) int {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// Speed is in pieces a second, or 0 with no game.
func (w Week) Speed() float64 {
	return float64(w.Pieces*engine.TicksPerSecond) / float64(max(w.Ticks, 1))
}

// Accuracy is from 0 to 100, or 0 with no move judged.
func (w Week) Accuracy() float64 { return float64(w.Marks) / float64(max(w.Moves, 1)) }
