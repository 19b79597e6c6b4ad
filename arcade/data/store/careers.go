package store

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/engine/bot"
)

// CareersFile holds what each player has learnt and won.
const CareersFile = "careers.json"

// KeptWeeks is how many of the weeks in which a player has played are kept.
const KeptWeeks = 52

// careers is by the player's ID. Lessons and medals that this release does not know are kept.
type careers struct {
	ByID map[string]saved.Career `json:"careers"`
}

var _ contents[careers] = careers{}

func (v careers) checked() (careers, bool) {
	for _, c := range v.ByID {
		if !soundCareer(&c) {
			return v, false
		}
	}
	return v, true
}

func soundCareer(c *saved.Career) bool {
	for monday, w := range c.Weeks {
		if _, err := time.Parse(time.DateOnly, monday); err != nil || min(w.Games, w.Pieces, w.Ticks, w.Sprint, w.QuickSprint, w.Moves, w.Marks) < 0 {
			return false
		}
	}
	return min(c.Ladder.Beaten, c.Ladder.Best, c.Ladder.Losses) >= 0 && max(c.Ladder.Beaten, c.Ladder.Best) <= bot.MaxLevel
}

func sameCareer(a, b saved.Career) bool { return reflect.DeepEqual(tidyCareer(a), tidyCareer(b)) }

func (v careers) rebased(base, theirs careers) careers {
	merged := careers{ByID: rebaseMapFunc(v.ByID, base.ByID, theirs.ByID, sameCareer)}
	for id, mine := range v.ByID {
		if now, kept := theirs.ByID[id]; kept {
			merged.ByID[id] = rebaseCareer(mine, base.ByID[id], now)
		}
	}
	return merged
}

// rebaseCareer keeps all that was won in either copy of the game, and adds up their games.
func rebaseCareer(mine, base, theirs saved.Career) saved.Career {
	merged := saved.Career{
		Lessons: slices.Concat(mine.Lessons, theirs.Lessons), Beaten: slices.Concat(mine.Beaten, theirs.Beaten),
		Ladder: pick(mine.Ladder, base.Ladder, theirs.Ladder), Lead: pick(mine.Lead, base.Lead, theirs.Lead),
		Evened: rebaseMap(mine.Evened, base.Evened, theirs.Evened), Medals: ownMap(mine.Medals), Weeks: ownMap(theirs.Weeks),
	}
	merged.Ladder.Best = max(mine.Ladder.Best, theirs.Ladder.Best)
	maps.Copy(merged.Medals, theirs.Medals)
	for monday, week := range mine.Weeks {
		if was := base.Weeks[monday]; week != was {
			merged.Weeks[monday] = theirs.Weeks[monday].Plus(addedSince(was, week))
		}
	}
	return tidyCareer(merged)
}

// addedSince is the games of a week that came after an earlier state of it. The best times stay.
func addedSince(was, week saved.Week) saved.Week {
	week.Games, week.Pieces, week.Ticks = max(week.Games-was.Games, 0), max(week.Pieces-was.Pieces, 0), max(week.Ticks-was.Ticks, 0)
	week.Moves, week.Marks = max(week.Moves-was.Moves, 0), max(week.Marks-was.Marks, 0)
	return week
}

// tidyCareer returns a career that shares nothing, with its lists in order and without its oldest weeks.
func tidyCareer(c saved.Career) saved.Career {
	c.Lessons, c.Beaten = sortedSet(c.Lessons), sortedSet(c.Beaten)
	c.Medals, c.Weeks, c.Evened = ownMap(c.Medals), ownMap(c.Weeks), ownMap(c.Evened)
	if extra := len(c.Weeks) - KeptWeeks; extra > 0 {
		for _, monday := range slices.Sorted(maps.Keys(c.Weeks))[:extra] {
			delete(c.Weeks, monday)
		}
	}
	return c
}

func sortedSet[V cmp.Ordered](list []V) []V {
	return slices.Compact(slices.Sorted(slices.Values(list)))
}

func ownMap[V string | int | saved.Week | saved.Career](m map[string]V) map[string]V {
	own := map[string]V{}
	maps.Copy(own, m)
	return own
}

// Career returns a player's, which the caller must not change, and false if none is stored.
func (s *Store) Career(id string) (saved.Career, bool) {
	c, found := s.careers.get(s).ByID[id]
	return c, found
}

// ChangeCareer stores what edit makes of a player's career, or of first if they have none. Edit may change its maps and
// lists, and must not call the store. Nothing is written if nothing has changed, or if the result would not read back.
func (s *Store) ChangeCareer(id string, first saved.Career, edit func(*saved.Career)) {
	s.careers.update(s, func(v *careers) bool {
		before, found := v.ByID[id]
		if !found {
			before = first
		}
		after := tidyCareer(before)
		edit(&after)
		v.ByID = ownMap(v.ByID)
		v.ByID[id] = tidyCareer(after)
		return soundCareer(&after) && (!found || !sameCareer(before, after))
	})
}
