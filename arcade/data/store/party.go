package store

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/engine/replay"
)

// party has the latest party as one member, so that a cut file yields all of it or none.
type party struct {
	Latest saved.Party `json:"party"`
}

var _ contents[party] = party{}

func (v party) checked() (party, bool) {
	return v, !slices.ContainsFunc(v.Latest.Entrants, func(e saved.Entrant) bool { return e.Name != replay.PlainText(e.Name) })
}

// rebased keeps the party of whichever copy of the game saved last, since two cannot be merged.
func (v party) rebased(base, theirs party) party {
	if sameParty(&v.Latest, &base.Latest) {
		return theirs
	}
	return v
}

func sameParty(a, b *saved.Party) bool {
	return a.ID == b.ID && a.Format == b.Format && a.Lives == b.Lives && a.Founders == b.Founders && a.Watch == b.Watch && a.Declined == b.Declined &&
		slices.Equal(a.Entrants, b.Entrants) && slices.Equal(a.Steps, b.Steps)
}

func cloneParty(p saved.Party) saved.Party {
	p.Entrants, p.Steps = slices.Clone(p.Entrants), slices.Clone(p.Steps)
	return p
}

// Party returns the latest party, which has no entrants if there has been none.
func (s *Store) Party() saved.Party { return cloneParty(s.party.get(s).Latest) }

// SetParty stores a party in place of the last.
func (s *Store) SetParty(p saved.Party) {
	s.party.update(s, func(v *party) bool {
		same := sameParty(&v.Latest, &p)
		v.Latest = cloneParty(p)
		return !same
	})
}
