package hours

import "slices"

// rule is some days with their times. With no times, they are closed.
type rule struct {
	days  Days
	times []times
	adds  bool // it follows a plus, and so replaces nothing
}

// reading is one way to group words into rules. Its strain is how far that goes against their punctuation.
type reading struct {
	rules  []rule
	strain int
}

// The strains of a grouping. They are set so that the groupings of a text that people could take either way tie.
const (
	daysCommaTimes  = 1 // Monday, 9-17
	timesAlone      = 1
	endAtAnd        = 2
	endAtSpace      = 4
	endAmongDays    = endAtSpace + timesAlone // 10-22 Sat Sun 12-18
	daysAlone       = 4
	acrossSemicolon = 4
)

// bestReadings returns the groupings with the least strain, or a few of them if there are many.
func bestReadings(words []word) []reading {
	const enough = 16
	best := make([][]reading, len(words)+1) // of the words from each on
	best[len(words)] = []reading{{}}
	for start := len(words) - 1; start >= 0; start-- {
		for end := start + 1; end <= len(words); end++ {
			first, strain, ok := ruleOf(words, start, end)
			if !ok {
				continue
			}
			for _, rest := range best[end] {
				r, others := reading{append([]rule{first}, rest.rules...), strain + rest.strain}, best[start]
				if others == nil || r.strain < others[0].strain {
					best[start] = []reading{r}
				} else if r.strain == others[0].strain && len(others) < enough {
					best[start] = append(others, r)
				}
			}
		}
	}
	return best[0]
}

func (w word) namesDays() bool { return w.days != 0 }

// ruleOf reports whether words[start:end] can be one rule: days then times, times then days, or one of them alone.
func ruleOf(words []word, start, end int) (r rule, strain int, ok bool) {
	own := words[start:end]
	strain, ok = strainWithin(own)
	if !ok {
		return rule{}, 0, false
	}
	r.adds = own[0].gap == plus
	var excepted Days
	closures := 0
	for _, w := range own {
		switch {
		case w.kind == timesWord:
			r.times = append(r.times, w.times)
		case w.kind == closedWord:
			closures++
		case w.kind == exceptWord || excepted != 0:
			excepted |= w.days
		default:
			r.days |= w.days
		}
	}
	startsClause, endsClause := start == 0 || own[0].gap >= comma, end == len(words) || words[end].gap >= comma
	switch {
	case r.days == 0 && excepted != 0:
		r.days, excepted, ok = excepted, 0, r.times == nil && closures == 0
	case closures > 0:
		ok = closures == 1 && r.times == nil
	case r.days == 0:
		r.days, strain = EveryDay, strain+timesAlone
		ok = startsClause && !slices.ContainsFunc(words[:start], func(w word) bool { return w.kind == timesWord })
	case r.times == nil:
		r.times, strain, ok = []times{{until: clock{minute: Day}}}, strain+daysAlone, startsClause && endsClause
	}
	r.days &^= excepted
	return r, strain + strainOfEnding(words, end), ok && r.days != 0
}

// strainWithin reports false for words that go from days to times and back, or do so across a semicolon.
func strainWithin(words []word) (strain int, ok bool) {
	turned := false
	for i, w := range words[1:] {
		switch before := words[i]; {
		case w.namesDays() == before.namesDays():
			if w.gap == semicolon {
				strain += acrossSemicolon
			}
		case turned, w.gap != space && (w.gap != comma || before.kind == closedWord):
			return 0, false
		default:
			if turned = true; w.gap == comma {
				strain += daysCommaTimes
			}
		}
	}
	return strain, true
}

func strainOfEnding(words []word, end int) int {
	switch {
	case end == len(words) || words[end].gap >= comma:
		return 0
	case words[end].gap != space:
		return endAtAnd
	case words[end].kind == daysWord && words[end-1].namesDays():
		return endAmongDays
	}
	return endAtSpace
}
