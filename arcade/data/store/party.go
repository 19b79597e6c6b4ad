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

// rebased cannot merge two parties. If two copies of the game change it at once, the first to save wins, unless only the
// second has a new result.
func (v party) rebased(base, theirs party) party {
	switch {
	case theirs.Latest.Equal(&base.Latest), v.played() > max(base.played(), theirs.played()):
		return v
	case v.Latest.ID == theirs.Latest.ID:
		theirs.Latest.Declined = pick(v.Latest.Declined, base.Latest.Declined, theirs.Latest.Declined)
	}
	return theirs
}

func (v party) played() (matches int) {
	for i := range v.Latest.Steps {
		if v.Latest.Steps[i].Kind == saved.Played {
			matches++
		}
	}
	return matches
}

// rebaseCounted lists exactly the matches that are in the merged ratings, which add up both copies' changes.
func rebaseCounted(mine, base, theirs saved.Counted) saved.Counted {
	switch {
	case sameCounted(mine, base):
		return theirs
	case mine.Party != base.Party || theirs.Party != base.Party:
		return mine
	}
	takenBack, added := without(base.Matches, mine.Matches), without(mine.Matches, base.Matches)
	return saved.Counted{Party: base.Party, Matches: append(without(theirs.Matches, takenBack), added...)}
}

// without leaves out one of the matches for each of the others.
func without(matches, others []saved.CountedMatch) []saved.CountedMatch {
	rest := slices.Clone(matches)
	for _, m := range others {
		if i := slices.Index(rest, m); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}

// Party returns the latest party, which has no entrants if there has been none.
func (s *Store) Party() saved.Party {
	latest := s.party.get(s).Latest
	return latest.Clone()
}

// PartyIs reports whether the latest party is still one that was read or stored earlier, whether or not it is declined.
func (s *Store) PartyIs(known *saved.Party) bool { return s.party.get(s).is(known) }

func (v party) is(known *saved.Party) bool {
	v.Latest.Declined = known.Declined
	return v.Latest.Equal(known)
}

// ReplaceParty stores a party in place of the known one. It refuses if another copy of the game has changed that since.
func (s *Store) ReplaceParty(known, next *saved.Party) (stored bool) {
	s.party.update(s, func(v *party) bool {
		stored = v.is(known)
		if !stored || v.Latest.Equal(next) {
			return false
		}
		v.Latest = next.Clone()
		return true
	})
	return stored
}

// DeclineParty stops the party with an ID from being offered at launch, and changes nothing else.
func (s *Store) DeclineParty(id string) {
	s.party.update(s, func(v *party) bool {
		v.Latest.Declined = true
		return v.Latest.ID == id
	})
}
