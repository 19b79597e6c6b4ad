package pages

import "isodrop/engine"

// LobbySeat is one side of an online room.
type LobbySeat struct {
	Name  string
	State string // in large letters: whether the player is ready, or for an empty seat the room's code
	Note  string
	Ready bool
	Empty bool
	Tally int
	Look  Look
}

// Lobby is the two players of an online room, over a menu.
type Lobby struct {
	Title    string
	Subtitle string
	Seats    [2]LobbySeat
	Tallied  bool   // the tally stands between the seats
	Status   string // of the connection
	Speech   Speech // takes its place
	List
	Help    string // about the selected row
	Prompts []Prompt
}

// Speech is a greeting, or news of someone in an online room.
type Speech struct {
	Words string      // "" for none
	Side  engine.Seat // of the speaker, or engine.NoSeat
}
