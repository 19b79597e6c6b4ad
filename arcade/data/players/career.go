package players

import (
	"slices"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/engine/bot"
)

// Career is what a saved player has learnt and won. For the ID "" it is the lessons and the ladder that all guests share.
// The caller must not change it.
func (r Roster) Career(id string) saved.Career {
	if id == "" {
		shared, _ := r.Store.Career(guestKey)
		return saved.Career{Lessons: r.Store.LessonsPassed(), Ladder: shared.Ladder}
	}
	if c, found := r.Store.Career(id); found {
		return c
	}
	return r.earlierCareer(id)
}

// earlierCareer is that of a player who was saved before careers were kept, when lessons were everyone's.
func (r Roster) earlierCareer(id string) saved.Career {
	c := saved.Career{Lessons: r.Store.LessonsPassed()}
	p, _ := r.Get(id)
	for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
		if won, _ := p.Against(Who{Level: level}); won > 0 {
			c.Beaten = append(c.Beaten, level)
		}
	}
	return c
}

// startCareer gives the first player who is saved what they did as a guest. Any other starts afresh.
func (r Roster) startCareer(id string) {
	var c saved.Career
	if len(r.Store.Players().ByID) == 0 {
		c = r.Career("")
	}
	r.Store.ChangeCareer(id, c, func(*saved.Career) {})
}

// ChangeCareer edits a saved player's, if there is one with that ID. See [store.Store.ChangeCareer].
func (r Roster) ChangeCareer(id string, change func(*saved.Career)) {
	if _, found := r.Get(id); found {
		r.Store.ChangeCareer(id, r.Career(id), change)
	}
}

// PassLesson notes a lesson for a saved player, or with "" for the guests.
func (r Roster) PassLesson(id, lesson string) {
	if id == "" {
		r.Store.PassLesson(lesson)
	}
	r.ChangeCareer(id, func(c *saved.Career) { c.Lessons = append(c.Lessons, lesson) })
}

// ChangeLadder edits where a saved player stands in Arcade, or with "" where the guests do.
func (r Roster) ChangeLadder(id string, change func(*saved.Ladder)) {
	edit := func(c *saved.Career) {
		change(&c.Ladder)
		c.Ladder.Best = max(c.Ladder.Best, c.Ladder.Beaten)
	}
	if id == "" {
		r.Store.ChangeCareer(guestKey, saved.Career{}, edit)
	}
	r.ChangeCareer(id, edit)
}

// Portraits lists the levels of the characters that a player has beaten, and so can wear.
func (r Roster) Portraits(id string) (levels []int) {
	c := r.Career(id)
	for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
		if level <= c.Ladder.Best || slices.Contains(c.Beaten, level) {
			levels = append(levels, level)
		}
	}
	return levels
}

// AddToWeek counts games in the week of a day. Weeks start on Monday.
func (r Roster) AddToWeek(id string, day time.Time, games saved.Week) {
	monday := day.AddDate(0, 0, -(int(day.Weekday())+6)%7).Format(time.DateOnly)
	r.ChangeCareer(id, func(c *saved.Career) { c.Weeks[monday] = c.Weeks[monday].Plus(games) })
}

// Evened returns where "Even it up" was left between two, as the left side's assist or below 0 the right's.
// It is false if they have not met so, or if neither is saved.
func (r Roster) Evened(sides Sides) (dial int, found bool) {
	if dial, found := r.Career(sides[0].ID).Evened[sides[1].key()]; found {
		return dial, true
	}
	dial, found = r.Career(sides[1].ID).Evened[sides[0].key()]
	return -dial, found
}

// KeepEvened remembers that.
func (r Roster) KeepEvened(sides Sides, dial int) {
	r.ChangeCareer(sides[0].ID, func(c *saved.Career) { c.Evened[sides[1].key()] = dial })
	r.ChangeCareer(sides[1].ID, func(c *saved.Career) { c.Evened[sides[0].key()] = -dial })
}
