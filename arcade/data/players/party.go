package players

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// Follow brings ratings and results into line with a party's played matches: it takes back those that were undone, and
// counts those that are new. To call it again changes nothing. A party that it was not following counts from here on.
func (r Roster) Follow(party *saved.Party) {
	played := playedMatches(party)
	r.Store.ChangePlayers(func(all *saved.Players) {
		if all.Party.Party != party.ID {
			all.Party = saved.Counted{Party: party.ID, Matches: played}
			return
		}
		counted, agreed := all.Party.Matches, 0
		for agreed < min(len(counted), len(played)) && sameMatch(&counted[agreed], &played[agreed]) {
			agreed++
		}
		for _, m := range counted[agreed:] {
			enter(all, receiptOf(&m), -1)
		}
		for _, m := range played[agreed:] {
			enter(all, receiptOf(&m), 1)
		}
		all.Party.Matches = slices.Concat(counted[:agreed], played[agreed:])
	})
}

// Follows reports whether [Roster.Follow] was last given this party.
func (r Roster) Follows(party *saved.Party) bool {
	return party.ID != "" && party.ID == r.Store.Players().Party.Party
}

func playedMatches(party *saved.Party) (matches []saved.CountedMatch) {
	for _, step := range party.Steps {
		if !step.Rated() {
			continue
		}
		m := saved.CountedMatch{Winner: engine.Seat(slices.Index(step.Sides, step.Entrant)), Ticks: step.Ticks}
		for side, entrant := range step.Sides {
			e := &party.Entrants[entrant]
			m.Players[side], m.Levels[side], m.Points[side] = e.Player, e.Level, step.Scores[side].Points
			if len(step.Sides) > 2 {
				m.Places[side] = step.Scores[side].Place
			}
		}
		matches = append(matches, m)
	}
	return matches
}

// sameMatch leaves out the players, since a guest may have been saved or a player deleted since.
func sameMatch(a, b *saved.CountedMatch) bool {
	return a.Winner == b.Winner && a.Places == b.Places && a.Points == b.Points && a.Ticks == b.Ticks
}

func receiptOf(m *saved.CountedMatch) *Receipt {
	receipt := &Receipt{Places: m.Places, Points: m.Points}
	if m.Places[2] == 0 {
		receipt.Places = DuelPlaces(m.Winner)
	}
	for side := range receipt.Sides {
		receipt.Sides[side] = Who{ID: m.Players[side], Level: m.Levels[side]}
	}
	return receipt
}

// PartyRating is what "Even it up" takes an entrant for. Guests have no rating to move, so the evening's results stand in:
// a match moves the two half a step each, and a guest starts as far down as their own assist says.
func PartyRating(e *saved.Entrant, won, lost int) int {
	return e.Rating - e.Assist*pointsPerAssist + (won-lost)*pointsPerAssist/2
}
