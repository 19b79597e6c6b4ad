package hours

import (
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/width"

	"isodrop/arcade/text"
)

type kind uint8

const (
	daysWord   kind = iota // a day, or a run of days
	exceptWord             // days that follow "except"
	timesWord              // from one time to another
	closedWord
)

// gap is the strongest punctuation between two words.
type gap uint8

const (
	space gap = iota
	and
	plus
	comma
	semicolon
)

// word is one piece of meaning, such as "Mon to Fri" or "9 a.m. - noon".
type word struct {
	kind  kind
	gap   gap // before it
	days  Days
	times times
}

const (
	dayPattern  = `(m|mo|mon|tu|tue|tues|w|we|wed|weds|wednes|th|thu|thur|thurs|f|fr|fri|sa|sat|satur|su|sun)(?:day'?s?)?\b`
	dashPattern = ` ?(?:-+|(?:to|until|['’‘]?till?|through|thru)) ?`
)

var (
	dashes     = regexp.MustCompile(`[\p{Pd}−~→]`)
	spaces     = regexp.MustCompile(`[\p{Zs}\p{Cf}\t\r]+`)
	wholeDay   = regexp.MustCompile(`^(?:24 ?[/x] ?7(?:/365)?|24 ?(?:hours?|hrs?|h)(?: a day)?|all[ -]day|always open|around the clock)\b`)
	timeRange  = regexp.MustCompile(`^` + clockPattern + dashPattern + clockPattern)
	between    = regexp.MustCompile(`^between ` + clockPattern + ` ?and ` + clockPattern)
	loneTime   = regexp.MustCompile(`^` + clockPattern)
	dayRange   = regexp.MustCompile(`^` + dayPattern + `\.?(?:` + dashPattern + dayPattern + `\.?)?`)
	everyDay   = regexp.MustCompile(`^(?:daily|(?:every|each) ?day|all week|(?:7|seven) days(?: a week)?)\b`)
	weekPart   = regexp.MustCompile(`^week ?(day|end)s?\b`)
	closed     = regexp.MustCompile(`^(?:closed|off)(?: all day)?\b`)
	except     = regexp.MustCompile(`^(?:except|excluding|but not)(?: for)?\b`)
	holidays   = regexp.MustCompile(`^(?:ph|sh|(?:public |bank )?holidays?)\b`)
	filler     = regexp.MustCompile(`^(?:(?:open|opening|business|hours|hrs|times|happy hours?|on|from|every|each|only)\b|[ :()-])`)
	separators = map[gap]*regexp.Regexp{
		and: regexp.MustCompile(`^(?:and\b|[&/])`), plus: regexp.MustCompile(`^(?:\+ |plus\b)`),
		comma: regexp.MustCompile(`^[,\n]`), semicolon: regexp.MustCompile(`^[;.|·•]`),
	}
)

// scanner takes words off the front of a text.
type scanner struct {
	rest  string
	found []string // the groups of the last match
}

func (s *scanner) takes(pattern *regexp.Regexp) bool {
	if s.found = pattern.FindStringSubmatch(s.rest); s.found == nil {
		return false
	}
	s.rest = s.rest[len(s.found[0]):]
	return true
}

func (s *scanner) takesGap() (gap, bool) {
	for g, pattern := range separators {
		if s.takes(pattern) {
			return g, true
		}
	}
	return space, s.takes(filler)
}

func splitWords(written string) (words []word, err error) {
	plain := strings.ToLower(width.Fold.String(written)) // a Chinese keyboard types wide digits and marks
	s := scanner{rest: spaces.ReplaceAllString(dashes.ReplaceAllString(plain, "-"), " ")}
	for next := (word{}); s.rest != ""; {
		excepted := next.kind == exceptWord
		switch start := s.rest; {
		case s.takes(timeRange), s.takes(between):
			next.kind = timesWord
			next.times, err = timesOf(s.found)
			if s.rest != "" && strings.ContainsAny(s.rest[:1], "0123456789+") {
				err = errNoTimes(firstWord(start))
			}
		case s.takes(wholeDay):
			next.kind, next.times = timesWord, times{until: clock{minute: Day}}
		case s.takes(everyDay):
			next.days = EveryDay
		case s.takes(weekPart):
			next.days = map[string]Days{"day": Weekdays, "end": Weekend}[s.found[1]]
		case s.takes(dayRange):
			first, last := s.found[1], s.found[2]
			next.days = daysFrom(first, last)
			if last != "" && (next.days.count() == 1 || strings.HasPrefix(s.rest, "-") && dayRange.MatchString(s.rest[1:])) {
				err = text.Errorf(`"%s" may be a run of days or a list of them: write Mon-Fri, or Mon, Wed, Fri`, firstWord(start))
			}
		case s.takes(closed):
			next.kind = closedWord
		case s.takes(except):
			next.kind = exceptWord
			continue
		case s.takes(holidays):
			err = text.Errorf(`the cabinet does not know the dates of holidays: leave out "%s"`, s.found[0])
		case s.takes(loneTime):
			err = errNoTimes(firstWord(start))
		default:
			g, isGap := s.takesGap()
			if next.gap = max(next.gap, g); isGap {
				continue
			}
			err = text.Errorf(`"%s" is neither a weekday nor a range of times`, firstWord(start))
		}
		if err == nil && excepted && next.days == 0 {
			err = errUnclear()
		}
		if err != nil {
			return nil, err
		}
		words, next = append(words, next), word{}
	}
	return words, nil
}

func firstWord(rest string) string {
	const longest = 20
	first, _, _ := strings.Cut(rest, " ")
	letters := []rune(strings.TrimRight(first, ",;"))
	return string(letters[:min(len(letters), longest)])
}

// daysFrom returns one day, or a run of days that may go round the week's end.
func daysFrom(first, last string) Days {
	day := weekdayOf(first)
	days := Days(1) << day
	for last != "" && day != weekdayOf(last) {
		day = (day + 1) % 7
		days |= 1 << day
	}
	return days
}

// weekdayOf takes a group of dayPattern.
func weekdayOf(name string) (day time.Weekday) {
	for !strings.HasPrefix(strings.ToLower(day.String()), name[:min(2, len(name))]) {
		day++
	}
	return day
}
