package hours

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// maxSpans is as many as a week may have.
const maxSpans = 28

const (
	clockPattern = `(\d{1,2})(?:[:.h]?(\d\d))? ?([ap]m)?`
	dashPattern  = `\s*(?:\p{Pd}|~|to|until)\s*`
)

var (
	timesPattern = regexp.MustCompile(`^` + clockPattern + dashPattern + clockPattern + `\b`)
	daysPattern  = regexp.MustCompile(`^([a-z]+)(?:(?:\s*\p{Pd}\s*|\s+to\s+)([a-z]+))?`)
	phrases      = strings.NewReplacer("every day", "daily", "all day", "0-24", "midnight", "12am", "noon", "12pm", " and ", " ")
	namedDays    = map[string]Days{"daily": EveryDay, "weekdays": Weekdays, "weekend": Weekend, "weekends": Weekend}
)

// Parse reads hours such as "mon-fri 10:00-22:00, sat sun 11am-2am". Times with no days before them are for the days
// last named, or for every day. Days with no times after them are whole days.
func Parse(text string) (Week, error) {
	var week Week
	var named, closed Days
	days := EveryDay
	for rest := phrases.Replace(strings.ToLower(text)); ; {
		if rest = strings.TrimLeft(rest, " ,;:&/"); rest == "" {
			break
		}
		times, words := timesPattern.FindStringSubmatch(rest), daysPattern.FindStringSubmatch(rest)
		switch {
		case times != nil:
			from, fromOK := minuteOf(times[1:4])
			until, untilOK := minuteOf(times[4:7])
			if !fromOK || !untilOK || from == Day {
				return nil, fmt.Errorf("%q is not from one time of day to another", times[0])
			}
			if times[3] == "" && times[6] == "pm" && from > 0 && from+Day/2 < until {
				from += Day / 2 // as in 5-7pm
			}
			days, named, rest = cmp.Or(named, days), 0, rest[len(times[0]):]
			week = append(week, Span{Days: days, From: from, Until: until})
		case words != nil && words[0] == "closed" && named != 0:
			closed, named, rest = closed|named, 0, rest[len(words[0]):]
		case words != nil && daysOf(words[1], words[2]) != 0:
			named, rest = named|daysOf(words[1], words[2]), rest[len(words[0]):]
		default:
			return nil, fmt.Errorf("%.20q is neither a weekday nor a range of times", strings.Fields(rest + " .")[0])
		}
	}
	if named != 0 || week == nil && closed != 0 {
		week = append(week, Span{Days: cmp.Or(named, EveryDay), Until: Day})
	}
	return week.without(closed)
}

func (w Week) without(closed Days) (open Week, err error) {
	for _, s := range w {
		if s.Days &^= closed; s.Days != 0 {
			open = append(open, s)
		}
	}
	switch {
	case len(open) > maxSpans:
		return nil, fmt.Errorf("there are more than %d ranges of times", maxSpans)
	case open == nil && closed != 0:
		return nil, errors.New("no day is left open")
	}
	return open, nil
}

// minuteOf takes the three groups of clockPattern.
func minuteOf(parts []string) (minutes int, ok bool) {
	hour, _ := strconv.Atoi(parts[0])
	minute, _ := strconv.Atoi(parts[1])
	if half := parts[2]; half != "" {
		if hour < 1 || hour > 12 {
			return 0, false
		}
		if hour %= 12; half == "pm" {
			hour += 12
		}
	}
	return hour*60 + minute, minute < 60 && hour*60+minute <= Day
}

// daysOf returns a day, a run of days that may go round the week's end, or 0.
func daysOf(first, last string) (days Days) {
	from, fromOK := weekdayOf(first)
	until, untilOK := weekdayOf(cmp.Or(last, first))
	if !fromOK || !untilOK {
		return namedDays[first+last]
	}
	for day := from; day != until; day = (day + 1) % 7 {
		days |= 1 << day
	}
	return days | 1<<until
}

func weekdayOf(word string) (time.Weekday, bool) {
	for day := range time.Weekday(7) {
		if len(word) >= 2 && strings.HasPrefix(strings.ToLower(day.String())+"s", word) {
			return day, true
		}
	}
	return 0, false
}
