package hours

import (
	"fmt"
	"strconv"
	"strings"

	"isodrop/arcade/text"
)

const noon = Day / 2

// clockPattern has five groups: a name, the hour, the mark after it, the minutes, and a or p.
const clockPattern = `(?:(?:12(?::00)? ?)?(noon|midday|midnight)|(\d{1,2})(?:([:.h]?)(\d\d)(?::00)?)?(?: ?([ap])(?:\.? ?m)?\b\.?| ?(?:h|hrs|o['’]clock)\b|\b))`

// style is how a time of day is written.
type style uint8

const (
	twentyFour style = iota // 17, 09:00 or 0
	twelve                  // 5pm or noon
	bare                    // 5 or 10:30, which both clocks have
)

type clock struct {
	minute int
	style  style
	full   bool // as in 10:30
	named  bool // noon or midnight
}

// times is a range as it is written.
type times struct {
	written     string
	from, until clock
}

func errNoTimes(written string) error {
	return text.Errorf(`"%s" is not from one time of day to another`, written)
}

// timesOf takes a match with the groups of two clockPatterns.
func timesOf(found []string) (times, error) {
	from, fromOK := clockOf(found[1:6])
	until, untilOK := clockOf(found[6:11])
	if !fromOK || !untilOK || from.minute == Day { // 24:00 ends a day, and would start the wrong one
		return times{}, errNoTimes(found[0])
	}
	return times{found[0], from, until}, nil
}

func clockOf(groups []string) (c clock, ok bool) {
	name, digits, mark, minutes, half := groups[0], groups[1], groups[2], groups[3], groups[4]
	hour, _ := strconv.Atoi(digits)
	minute, _ := strconv.Atoi(minutes)
	c = clock{minute: hour*60 + minute, full: len(digits) == 2 && minutes != "", named: name != ""}
	switch {
	case name == "midnight":
		c.style = twelve
	case name != "":
		c.minute, c.style = noon, twelve
	case half != "":
		if c.minute, c.style = c.minute%noon, twelve; half == "p" {
			c.minute += noon
		}
		return c, hour >= 1 && hour <= 12 && minute < 60
	case hour <= 12 && digits[0] != '0' && mark != "h":
		c.style = bare
	}
	return c, minute < 60 && c.minute <= Day
}

// shows24 reports whether the writer of these times uses the 24-hour clock.
func (t times) shows24() bool {
	return t.written != "" && (t.from.style == twentyFour || t.until.style == twentyFour)
}

// span returns the one reading of the times. Among hours on the 24-hour clock, 9-12 is the morning.
func (t times) span(among24 bool) (Span, error) {
	const earliestMorning = 6 * 60
	from, until := t.from, t.until
	plain := Span{From: from.minute, Until: until.minute}
	other := Span{From: plain.From, Until: (plain.Until + noon) % Day}
	switch slip, likely := t.slip(); {
	case likely:
		other = slip
	case from.style != bare && until.style != bare, until.style == twentyFour:
		return plain, nil
	case until.style == twelve:
		// 5-7pm shares its pm, and 11-9pm cannot.
		morning := from.minute % noon
		switch {
		case plain.Until >= noon && morning+noon < plain.Until:
			return Span{From: morning + noon, Until: plain.Until}, nil
		case plain.From < plain.Until:
			return plain, nil
		}
		plain.From, other = morning, Span{From: morning + noon, Until: plain.Until}
	case from.style == twelve:
	case from.style == twentyFour:
		if plain.From < plain.Until || plain.From > noon && plain.Until < noon {
			return plain, nil
		}
	case plain.From < plain.Until:
		if from.full && until.full || among24 && plain.From >= earliestMorning {
			return plain, nil
		}
		other.From = (other.From + noon) % Day
	}
	return Span{}, text.Errorf(`"%s" may be %s or %s: write the one that you mean`, t.written, other.times(), plain.times())
}

// slip returns what was probably meant by times that say something else, and half a day more.
func (t times) slip() (meant Span, likely bool) {
	from, until := t.from, t.until
	switch {
	case until.style != twelve:
	case from.minute > noon && until.minute == noon && !until.named: // 5pm-12pm
		return Span{From: from.minute}, true
	case from.style == twentyFour && from.minute+noon < until.minute, // 05:00-06:00 pm
		from.style == twelve && from.minute == 0 && !from.named && until.minute > noon && until.minute < Day-1: // 12am-3pm
		return Span{From: from.minute + noon, Until: until.minute}, true
	}
	return Span{}, false
}

// times writes a span on the 24-hour clock, unless that has a second reading, as 12:00-11:00 has.
func (s Span) times() string {
	if s.From >= 10*60 && s.Until >= 10*60 && s.Until <= s.From && s.Until < noon+60 && (s.From <= noon+59 || s.Until >= noon) {
		if s.Until == noon {
			return clock12(s.From) + "-noon"
		}
		return clock12(s.From) + "-" + clock12(s.Until)
	}
	return Clock(s.From) + "-" + Clock(s.Until)
}

func clock12(minute int) string {
	return strings.Replace(fmt.Sprintf("%d:%02d%cm", (minute/60+11)%12+1, minute%60, "ap"[minute/noon%2]), ":00", "", 1)
}
