package store

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// maxWeeks are kept, so that a clock that is wrong for a while does not empty the week that it comes back to.
const maxWeeks = 8

// The weekly file is a scores file whose tables have a week before their rules.
const weekSeparator = ": "

func weekOf(t time.Time) string {
	year, week := t.ISOWeek()
	return fmt.Sprintf("%04d-W%02d", year, week)
}

func (t Table) inWeek(week string) Table { return Table{t.Mode, week + weekSeparator + t.Rules} }

func (t Table) week() string {
	week, _, _ := strings.Cut(t.Rules, weekSeparator)
	return week
}

// AddWeeklyScore enters a result that [Store.AddScore] has given an ID in the best of this week, too.
func (s *Store) AddWeeklyScore(table Table, entry Entry) {
	week := weekOf(s.Now())
	entry.Replay = "" // only the best of all time keep theirs
	s.addScore(s.weekly, table.inWeek(week), entry)
	s.weekly.update(s, func(v *scores) bool {
		var others []string
		for _, r := range *v {
			if r.week() != week {
				others = append(others, r.week())
			}
		}
		slices.Sort(others)
		others = slices.Compact(others)
		old := others[:max(0, len(others)+1-maxWeeks)]
		return v.drop(func(r record) bool { return slices.Contains(old, r.week()) })
	})
}

// thisWeek has the plain tables. It takes in the best of all time, which a desktop game may have added to.
func (s *Store) thisWeek() scores {
	now := s.Now()
	week := weekOf(now)
	var found scores
	for _, r := range s.shown(s.weekly) {
		if rules, ok := strings.CutPrefix(r.Rules, week+weekSeparator); ok {
			r.Rules = rules
			found = append(found, r)
		}
	}
	for _, r := range s.shown(s.scores) {
		if weekOf(r.Date.In(now.Location())) == week && found.find(r.ID) < 0 {
			found = append(found, r)
		}
	}
	return found.ranked()
}

// WeeklyTables is [Store.Tables] for the week since Monday.
func (s *Store) WeeklyTables() []Table { return s.thisWeek().tables() }

// WeeklyScores is [Store.Scores] for the week since Monday.
func (s *Store) WeeklyScores(table Table) []Entry { return s.thisWeek().entries(table) }
