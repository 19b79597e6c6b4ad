package netplay

import (
	"errors"
	"slices"

	"isodrop/engine"
)

// HostID is the host's [Person.ID]. Visitors count on from it, and keep theirs when they come back.
const HostID = 1

// Seat is who plays one board.
type Seat struct {
	Name   string        `json:"name"`
	Kind   string        `json:"kind"` // such as human or cpu:5; a label
	Player engine.Player `json:"player"`
	// These are a saved player's, and otherwise zero.
	Colour string `json:"colour,omitempty"`
	Emblem string `json:"emblem,omitempty"`
	Rating int    `json:"rating,omitempty"`
	// HideRating asks that the rating is counted with, but not shown.
	HideRating bool `json:"hide_rating,omitempty"`
}

// Person is someone in a room.
type Person struct {
	ID        int    `json:"id,omitzero"`
	Name      string `json:"name,omitzero"`
	Kind      string `json:"kind,omitzero"`
	Wins      int    `json:"wins,omitzero"`
	Visits    int    `json:"visits,omitzero"`     // more than 1 for one who has come back
	Admitted  bool   `json:"admitted,omitzero"`   // the host lets them play
	WantsTurn bool   `json:"wants_turn,omitzero"` // they would
	Silent    bool   `json:"silent,omitzero"`     // the host has not heard them for some seconds
}

// Outcome is how a match went for one of its players. Match 0 is none.
type Outcome struct {
	Match int  `json:"match"`
	Won   bool `json:"won,omitzero"`
}

// Lobby is who is in a room, the terms of its next match, and who has agreed to them. A host who plays has seat 0.
type Lobby struct {
	Revision int          `json:"revision"` // changes with the terms, and with each match
	Rules    engine.Rules `json:"rules"`
	Seats    [2]Seat      `json:"seats"`
	Players  [2]int       `json:"players"` // their IDs; the second is 0 until someone comes
	Ready    [2]bool      `json:"ready"`
	Tally    [2]int       `json:"tally"` // of these two against each other
	// People are in the order of their turns. The places that are left over have no ID.
	People [maxPeople]Person `json:"people"`

	Me   int     `json:"me"`            // the ID of whoever is told this
	Last Outcome `json:"last,omitzero"` // of their last match, if the host has a winner for it
}

// Paired reports whether both seats are taken.
func (l *Lobby) Paired() bool { return l.Players[1] != 0 }

// SeatOf is engine.NoSeat for one who watches.
func (l *Lobby) SeatOf(id int) engine.Seat { return seatAmong(l.Players, id) }

func seatAmong(players [2]int, id int) engine.Seat {
	if seat := slices.Index(players[:], id); seat >= 0 && id != 0 {
		return engine.Seat(seat)
	}
	return engine.NoSeat
}

// Everyone is the people who are there.
func (l *Lobby) Everyone() []Person {
	if free := slices.IndexFunc(l.People[:], func(p Person) bool { return p.ID == 0 }); free >= 0 {
		return l.People[:free]
	}
	return l.People[:]
}

// Person is the zero value for one who is not there.
func (l *Lobby) Person(id int) Person {
	for _, p := range l.Everyone() {
		if p.ID == id {
			return p
		}
	}
	return Person{}
}

// Watchers is the people who have no seat.
func (l *Lobby) Watchers() []Person {
	return slices.DeleteFunc(slices.Clone(l.Everyone()), func(p Person) bool { return l.SeatOf(p.ID) != engine.NoSeat })
}

func (l *Lobby) setup(seed uint64) engine.Setup {
	return engine.Setup{Rules: l.Rules, Seed: seed, Players: [engine.MaxSeats]engine.Player{l.Seats[0].Player, l.Seats[1].Player}}
}

// start makes a match of the terms. The time that an attack spends on its way is added to the garbage delay.
func (l *Lobby) start(seed uint64, travel int) start {
	const longest = 60 * engine.TicksPerSecond
	s := start{Setup: l.setup(seed), Players: l.Players}
	s.Setup.Rules.GarbageDelay = min(max(l.Rules.GarbageDelay, leastGarbageDelay)+travel, longest)
	for i, seat := range l.Seats {
		s.Names[i], s.Kinds[i] = seat.Name, seat.Kind
	}
	return s
}

func (l *Lobby) check() error {
	l.Seats[0].clean()
	l.Seats[1].clean()
	err := errors.Join(checkSetup(new(l.setup(0))), within(1, maxCount, l.Revision, l.Players[0]), within(HostID+1, maxCount, l.Me),
		within(0, maxCount, l.Tally[0], l.Tally[1], l.Players[1], l.Last.Match))
	for i := range l.People {
		p := &l.People[i]
		p.Name, p.Kind = CleanName(p.Name), CleanName(p.Kind)
		err = errors.Join(err, within(0, maxCount, p.ID, p.Wins, p.Visits))
	}
	return err
}
