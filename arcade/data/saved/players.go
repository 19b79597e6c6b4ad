package saved

import "isodrop/engine"

// Player is someone whom the game remembers.
type Player struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
	Emblem string `json:"emblem"`
	// Settings has the keys of players.pN in the config, without that prefix. Those of the keyboard keep their side,
	// as in p1.keys.left.
	Settings map[string]string `json:"settings,omitempty"`
	Rating   int               `json:"rating"`
	// Won and Lost count matches by opponent: a player's ID, "cpu:N" or "guest".
	Won  map[string]int `json:"won,omitempty"`
	Lost map[string]int `json:"lost,omitempty"`
	// Best has the player's record in each table of high scores, by "MODE/RULES".
	Best map[string]int `json:"best,omitempty"`
}

// Players is all the saved players, and who sat where last.
type Players struct {
	ByID  map[string]Player `json:"players"`
	Seats [4]string         `json:"seats"` // IDs, or "" for a guest
	Party Counted           `json:"party,omitzero"`
}

// Counted is the matches of a party that are in the players' ratings and results. It is written together with those, so
// that a power cut between the two files can be put right.
type Counted struct {
	Party   string         `json:"id"`
	Matches []CountedMatch `json:"matches,omitempty"`
}

// CountedMatch is a match by side, with its players as they were then.
type CountedMatch struct {
	Players [engine.MaxSeats]string `json:"players"` // IDs, or "" for a guest or a computer
	Levels  [engine.MaxSeats]int    `json:"levels,omitzero"`
	Winner  engine.Seat             `json:"winner"`
	Points  [engine.MaxSeats]int    `json:"points,omitzero"`
	Places  [engine.MaxSeats]int    `json:"places,omitzero"` // if there were more than two boards
	Ticks   int                     `json:"ticks"`
}
