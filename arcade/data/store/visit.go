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

	Runner string `json:"runner,omitzero"` // the run of the game that saved it; only the store sees this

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

// Visit is zero if there has been none, or if another running game is still on it.
func (s *Store) Visit() Visit {
	visit := s.visit.get(s)
	if other := s.otherVisitor.Load(); other != nil && *other == visit.Runner && !visit.Over {
		return Visit{}
	}
	visit.Runner = ""
	return visit
}

// lookAtVisitor finds out whether the visit is that of another running game.
func (s *Store) lookAtVisitor() {
	var other *string
	if v := s.visit.get(s); v.Runner != "" && v.Runner != s.runner && !v.Over {
		if free, err := s.probeRunner(v.Runner); err == nil && !free {
			other = &v.Runner
		}
	}
	s.otherVisitor.Store(other)
}

// SetVisit replaces it.
func (s *Store) SetVisit(visit Visit) {
	visit.Seen = visit.Seen.Round(time.Second).UTC() // as it reads back
	visit.Runner = s.runner
	s.visit.update(s, func(v *Visit) bool {
		changed := *v != visit
		*v = visit
		return changed
	})
}
