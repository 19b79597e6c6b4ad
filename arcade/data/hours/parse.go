package hours

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"isodrop/arcade/text"
)

// The limits of a week.
const (
	maxSpans  = 28
	maxLength = 2000 // bytes
	maxWords  = 8 * maxSpans
)

// Parse reads hours as signs write them, such as "Mon-Fri 10:00-22:00, 11am-2am Sat & Sun", in three steps:
//
//  1. The text is split into words: days, ranges of times, and "closed".
//  2. The words are grouped into rules, as their punctuation suggests.
//  3. The rules are laid on the week in order. One for fewer days replaces those before it; those for the same days add up.
//
// What any step could read in two ways is an error that names both.
func Parse(written string) (Week, error) {
	if len(written) > maxLength {
		return nil, errTooMany()
	}
	words, err := splitWords(written)
	switch {
	case err != nil, len(words) == 0:
		return nil, err
	case len(words) > maxWords:
		return nil, errTooMany()
	}
	among24 := slices.ContainsFunc(words, func(w word) bool { return w.times.shows24() })
	var week Week
	for _, r := range bestReadings(words) {
		other, err := weekOf(r.rules, among24)
		if err != nil {
			return nil, err
		}
		if week != nil && week.String() != other.String() {
			return nil, text.Errorf(`this may be "%s" or "%s": write the one that you mean`, week.String(), other.String())
		}
		week = other
	}
	if week == nil {
		return nil, errUnclear()
	}
	return week, nil
}

func errTooMany() error { return text.Errorf("there are more than %d ranges of times", maxSpans) }

func errUnclear() error {
	return text.Errorf("it is not clear which days go with which times, or are closed: put a semicolon after each rule")
}

// laid is a rule on the week.
type laid struct {
	named, days Days // those that it was written for, and those that no other has taken
	spans       Week // none if they are closed
}

func (l laid) on(days Days) Week {
	spans := slices.Clone(l.spans)
	for i := range spans {
		spans[i].Days = days
	}
	return spans
}

func weekOf(rules []rule, among24 bool) (week Week, err error) {
	if !slices.ContainsFunc(rules, func(r rule) bool { return r.times != nil }) {
		rules = append([]rule{{days: EveryDay, times: []times{{until: clock{minute: Day}}}}}, rules...)
	}
	var all []laid
	for _, r := range rules {
		next := laid{named: r.days, days: r.days}
		for _, t := range r.times {
			span, err := t.span(among24)
			if err != nil {
				return nil, err
			}
			next.spans = append(next.spans, span)
		}
		for i := range all {
			if r.adds && next.spans != nil && all[i].spans != nil {
				continue
			}
			if err := share(&all[i], &next); err != nil {
				return nil, err
			}
		}
		all = append(all, next)
	}
	for _, l := range all {
		if l.days != 0 {
			week = append(week, l.on(l.days)...)
		}
	}
	switch {
	case len(week) > maxSpans:
		return nil, errTooMany()
	case week == nil:
		return nil, text.Errorf("no day is left open")
	}
	return week, nil
}

// share settles the days that two rules both name.
func share(first, second *laid) error {
	both := first.days & second.days
	likely, unlikely := second, first
	if first.named&^second.named == 0 {
		likely, unlikely = first, second
	}
	switch {
	case both == 0, first.named == second.named && (first.spans == nil) == (second.spans == nil):
	case second.named.count() < first.named.count(), second.spans == nil && (likely == second || first.named == EveryDay):
		first.days &^= both
	case first.spans == nil && first.named != second.named:
		second.days &^= both
	case first.spans == nil || second.spans == nil:
		return text.Errorf("%s is both open and closed", both.String())
	case likely.spans.includes(unlikely.spans):
		unlikely.days &^= both
	default:
		added := append(first.on(both), second.on(both)...)
		return text.Errorf(`this may be "%s" or "%s": write the one that you mean`, likely.on(both).String(), added.String())
	}
	return nil
}

// includes reports whether each of some spans lies within one of the week's, whatever their days.
func (w Week) includes(spans Week) bool {
	for _, inner := range spans {
		if !slices.ContainsFunc(w, func(s Span) bool { return s.From <= inner.From && s.end() >= inner.end() }) {
			return false
		}
	}
	return true
}

var storedTimes = regexp.MustCompile(`(\d\d):(\d\d)-(\d\d):(\d\d)`)

// FromMenu restates hours that the operator's menu has stored, so that [Parse] reads them as they were meant:
// its spans all add up, and its times are on the 24-hour clock.
func FromMenu(stored string) string {
	minute := func(clock string) int {
		hour, _ := strconv.Atoi(clock[:2])
		minute, _ := strconv.Atoi(clock[3:5])
		return hour*60 + minute
	}
	return storedTimes.ReplaceAllStringFunc(strings.ReplaceAll(stored, ", ", " + "), func(times string) string {
		return Span{From: minute(times), Until: minute(times[6:])}.times()
	})
}
