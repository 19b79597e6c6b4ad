package store

import (
	"slices"

	"isodrop/engine"
)

// BossTimes is a team's quickest win over each boss, in ticks, and 0 for one that it has not beaten.
type BossTimes [engine.Bosses]int

// Next is the first boss that the team has not beaten, or the last of all.
func (t BossTimes) Next() int { return slices.Index(append(t[:engine.Bosses-1], 0), 0) + 1 }

// Reached is the last boss that the team may choose: the one after the strongest that it has beaten.
func (t BossTimes) Reached() int {
	boss := engine.Bosses
	for boss > 1 && t[boss-1] == 0 && t[boss-2] == 0 {
		boss--
	}
	return boss
}

func (t BossTimes) best(other BossTimes) BossTimes {
	for i, ticks := range other {
		if ticks > 0 && (t[i] == 0 || ticks < t[i]) {
			t[i] = ticks
		}
	}
	return t
}

// bosses has each team's times, by the names of its members, joined by "+".
type bosses map[string]BossTimes

var _ contents[bosses] = bosses{}

func (v bosses) checked() (bosses, bool) {
	for _, times := range v {
		if slices.Min(times[:]) < 0 {
			return nil, false
		}
	}
	return v, true
}

// TeamMember is a saved player's part of a team's name.
func TeamMember(id string) string { return "player:" + id } //text:exempt a stored key

// Of a team that both have, the better of each time is kept.
func (v bosses) rebased(base, theirs bosses) bosses {
	merged := rebaseMap(v, base, theirs)
	for team := range merged {
		merged[team] = v[team].best(theirs[team])
	}
	return merged
}

// BossTimes returns how far a team has come.
func (s *Store) BossTimes(team string) BossTimes { return s.bosses.get(s)[team] }

// BeatBoss enters a team's win, unless it has a quicker one.
func (s *Store) BeatBoss(team string, boss, ticks int) {
	var win BossTimes
	win[boss-1] = ticks
	s.bosses.update(s, func(v *bosses) bool {
		before := (*v)[team]
		*v = with(*v, team, before.best(win))
		return (*v)[team] != before
	})
}
