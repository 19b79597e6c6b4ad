package replay

import (
	"time"

	"isodrop/engine"
)

// header is [Info] and [Result] as a file holds them, with lists as long as the seats in play.
// The order of the fields is part of the format.
type header struct {
	Setup struct {
		Rules   engine.Rules    `json:"rules"`
		Seed    uint64          `json:"seed"`
		Players []engine.Player `json:"players"`
		Seating engine.Seating  `json:"seating,omitzero"`
	} `json:"setup"`
	Mode  engine.Mode `json:"mode"`
	Names []string    `json:"names"`
	Seats []string    `json:"seats"`
	Date  time.Time   `json:"date"`
	Looks []Look      `json:"looks,omitzero"`

	Ticks   int         `json:"ticks"`
	Ending  Ending      `json:"ending"`
	Winner  engine.Seat `json:"winner"`
	Wins    []int       `json:"wins"`
	Players []Totals    `json:"players"`

	Needs     []string `json:"needs,omitzero"`
	EditBytes int      `json:"edit_bytes,omitzero"`
}

func (r *Replay) header(editBytes int) header {
	n := r.Setup.Listed()
	h := header{
		Mode: r.Mode, Names: r.Names[:n], Seats: r.Seats[:n], Date: r.Date,
		Ticks: r.Ticks, Ending: r.Ending, Winner: r.Winner, Wins: r.Wins[:n], Players: r.Players[:n],
		Needs: r.needs(), EditBytes: editBytes,
	}
	h.Setup.Rules, h.Setup.Seed, h.Setup.Players, h.Setup.Seating = r.Setup.Rules, r.Setup.Seed, r.Setup.Players[:n], r.Setup.Seating
	if r.Looks != [engine.MaxSeats]Look{} {
		h.Looks = r.Looks[:n]
	}
	return h
}

func (h *header) replay() *Replay {
	r := &Replay{
		Info:   Info{Setup: engine.Setup{Rules: h.Setup.Rules, Seed: h.Setup.Seed, Seating: h.Setup.Seating}, Mode: h.Mode, Date: h.Date},
		Result: Result{Ticks: h.Ticks, Ending: h.Ending, Winner: h.Winner},
	}
	n := min(r.Setup.Listed(), engine.MaxSeats) // more is refused later, with the reason
	copy(r.Setup.Players[:n], h.Setup.Players)
	copy(r.Names[:n], h.Names)
	copy(r.Seats[:n], h.Seats)
	copy(r.Looks[:n], h.Looks)
	copy(r.Wins[:n], h.Wins)
	copy(r.Players[:n], h.Players)
	return r
}

func (r *Replay) lookWords() (words []string) {
	for _, look := range r.Looks {
		words = append(words, look.Colour, look.Emblem)
	}
	return words
}
