// Package hours is times of the week, as on a shop's door.
package hours

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"time"
)

// Day is the minutes in a day.
const Day = 24 * 60

// Days is a set of weekdays, with a bit for each [time.Weekday].
type Days uint8

// The sets that have names.
const (
	Weekend  Days = 1<<time.Saturday | 1<<time.Sunday
	EveryDay Days = 1<<7 - 1
	Weekdays      = EveryDay &^ Weekend
)

// Has reports whether a weekday is in the set.
func (d Days) Has(day time.Weekday) bool { return d&(1<<day) != 0 }

// Runs returns the set as the first and last day of each unbroken run, from Monday.
func (d Days) Runs() (runs [][2]time.Weekday) {
	for i := range time.Weekday(7) {
		switch day := (i + 1) % 7; {
		case !d.Has(day):
		case i > 0 && d.Has(i):
			runs[len(runs)-1][1] = day
		default:
			runs = append(runs, [2]time.Weekday{day, day})
		}
	}
	return runs
}

func (d Days) count() int { return bits.OnesCount8(uint8(d)) }

func (d Days) String() string {
	var runs []string
	for _, run := range d.Runs() {
		name := run[0].String()[:3]
		if run[1] != run[0] {
			name += "-" + run[1].String()[:3]
		}
		runs = append(runs, name)
	}
	return strings.Join(runs, " ")
}

// Span starts on each of its days. One that does not end later than it starts ends on the day after.
type Span struct {
	Days        Days
	From, Until int // minutes since midnight
}

// end is in minutes since the midnight before the start.
func (s Span) end() int {
	if s.Until <= s.From {
		return s.Until + Day
	}
	return s.Until
}

func (s Span) covers(day time.Weekday, minute int) bool {
	if s.From < s.Until {
		return s.Days.Has(day) && minute >= s.From && minute < s.Until
	}
	return s.Days.Has(day) && minute >= s.From || s.Days.Has((day+6)%7) && minute < s.Until
}

// Week is some spans, which may overlap.
type Week []Span

// Covers goes by the clock on the wall in the time's own zone, so summer time needs no thought.
func (w Week) Covers(t time.Time) bool { return w.covers(t.Weekday(), t.Hour()*60+t.Minute()) }

func (w Week) covers(day time.Weekday, minute int) bool {
	return slices.ContainsFunc(w, func(s Span) bool { return s.covers(day, minute) })
}

// Change is when [Week.Covers] next has another answer.
type Change struct {
	Day    time.Weekday
	Minute int
	Soon   bool // within a day
}

// Next returns the first change after a time, or false if there is never one.
func (w Week) Next(t time.Time) (Change, bool) {
	now, start := w.Covers(t), int(t.Weekday())*Day+t.Hour()*60+t.Minute()
	for at := start + 1; at < start+7*Day; at++ {
		if day := time.Weekday(at / Day % 7); w.covers(day, at%Day) != now {
			return Change{Day: day, Minute: at % Day, Soon: at-start < Day}, true
		}
	}
	return Change{}, false
}

// Clock writes minutes since midnight.
func Clock(minute int) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }

// String is the one spelling that [Parse] reads back. A plus keeps a span from replacing another.
func (w Week) String() string {
	var all strings.Builder
	for i, s := range w {
		if slices.ContainsFunc(w[:i], func(before Span) bool { return before.Days != s.Days && before.Days&s.Days != 0 }) {
			all.WriteString(" + ")
		} else if i > 0 {
			all.WriteString(", ")
		}
		all.WriteString(s.Days.String() + " " + s.times())
	}
	return all.String()
}
