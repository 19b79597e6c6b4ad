package store

import (
	"cmp"
	"slices"
	"time"
)

// maxDays is three years of days on which something happened.
const maxDays = 1100

// Day is what the books counted on one date, by the cabinet's clock.
type Day struct {
	Date      string        `json:"date"` // as 2026-12-25
	Coins     int           `json:"coins"`
	Plays     int           `json:"plays"`
	FreePlays int           `json:"free_plays"` // those of the plays that took no credit
	PlayTime  time.Duration `json:"play_time_ns"`
	Takings   int           `json:"takings_hundredths"` // the coins at the worth that they had then, if they had one
}

func (d Day) sound() bool {
	_, err := time.Parse(time.DateOnly, d.Date)
	return err == nil && min(d.Coins, d.Plays, d.FreePlays, d.Takings) >= 0 && d.PlayTime >= 0
}

// days are in the order of their first use, so that a wrong clock cannot make a new one the first to be dropped.
type days []Day

func (v days) find(date string) int {
	for i := len(v) - 1; i >= 0; i-- { // it is nearly always the last
		if v[i].Date == date {
			return i
		}
	}
	return -1
}

// with returns a copy in which one day is changed, or added.
func (v days) with(date string, change func(*Day)) days {
	v = slices.Clone(v)
	i := v.find(date)
	if i < 0 {
		v, i = append(v, Day{Date: date}), len(v)
	}
	change(&v[i])
	return v[max(0, len(v)-maxDays):]
}

// withPlayTime adds the play time that mine has over base.
func (v days) withPlayTime(mine, base days) days {
	before := make(map[string]time.Duration, len(base))
	for _, d := range base {
		before[d.Date] = d.PlayTime
	}
	for _, d := range mine {
		if more := d.PlayTime - before[d.Date]; more > 0 {
			v = v.with(d.Date, func(to *Day) { to.PlayTime += more })
		}
	}
	return v
}

// Days returns the books of each day that has any, by date. Resetting the counts leaves them.
func (s *Store) Days() []Day {
	return slices.SortedFunc(slices.Values(s.books.get(s).Days), func(a, b Day) int { return cmp.Compare(a.Date, b.Date) })
}

// SetClock replaces the system's clock for the dates of the books and the scores. Days and weeks are those of its zone.
func (s *Store) SetClock(now func() time.Time) { s.clock.Store(&now) }

// Now is the time by that clock. It is never one that a file could not hold, since then no coin would be saved.
func (s *Store) Now() time.Time {
	t := time.Now()
	if clock := s.clock.Load(); clock != nil {
		t = (*clock)()
	}
	if t.Year() < 2 || t.Year() > 9998 {
		return time.Unix(0, 0).UTC()
	}
	return t.Truncate(time.Second)
}
