package store

import "time"

// Visit is this machine's last stay in someone else's online room: all that it takes to get back in.
type Visit struct {
	Code    string `json:"code,omitzero"` // none for one who knocked
	Address string `json:"address,omitzero"`
	Relay   string `json:"relay,omitzero"`
	Watch   bool   `json:"watch,omitzero"` // although the code would let them play
	Ticket  string `json:"ticket,omitzero"`
	Host    string `json:"host,omitzero"` // by name

	Seen  time.Time `json:"seen,omitzero"`
	Over  bool      `json:"over,omitzero"` // it ended by someone's choice
	Stake Stake     `json:"stake,omitzero"`
}

// Stake is an online match that the host has not settled yet, with what it takes to rate it. Our side comes first.
type Stake struct {
	Match  int  `json:"match,omitzero"`   // its number in the room, or 0 for none
	CutOff bool `json:"cut_off,omitzero"` // by an outage that the player waited out

	Player      string `json:"player,omitzero"` // the ID of the saved player who is still to be rated
	Rival       string `json:"rival,omitzero"`
	RivalRating int    `json:"rival_rating,omitzero"`
	Assist      [2]int `json:"assist,omitzero"`
	Attack      [2]int `json:"attack,omitzero"`
	Hint        bool   `json:"hint,omitzero"`
}

var _ contents[Visit] = Visit{}

func (v Visit) checked() (Visit, bool) { return v, v.Stake.Match >= 0 && v.Stake.RivalRating >= 0 }

// The last to change it wins.
func (v Visit) rebased(base, theirs Visit) Visit {
	if v == base {
		return theirs
	}
	return v
}

// Visit is zero if there has been none.
func (s *Store) Visit() Visit { return s.visit.get(s) }

// SetVisit replaces it.
func (s *Store) SetVisit(visit Visit) {
	visit.Seen = visit.Seen.Round(time.Second).UTC() // as it reads back
	s.visit.update(s, func(v *Visit) bool {
		changed := *v != visit
		*v = visit
		return changed
	})
}
