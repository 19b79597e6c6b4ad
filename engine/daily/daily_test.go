package daily

import (
	"testing"
	"time"

	"isodrop/engine"
)

func TestADateKeepsItsChallenge(t *testing.T) {
	tokyo := time.FixedZone("", 9*3600)
	for _, moment := range []time.Time{time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(2027, 1, 2, 8, 59, 59, 0, tokyo)} {
		d := DayOf(moment)
		if d != 20819 || d.Game() != engine.Dig || d.Twist().Name != "fast" || d.Seed() != 0x150d_0000_5153 || d.Time().Day() != 1 {
			t.Errorf("%v is day %d: %s, %s, seed %x", moment, d, d.Game(), d.Twist().Name, d.Seed())
		}
	}
}

func TestEveryGameMeetsEveryTwistAndIsValid(t *testing.T) {
	seen := map[engine.Rules]bool{}
	for d := Day(-12); d < 12; d++ {
		setup := engine.NewSetup(d.Rules(), d.Seed())
		if err := setup.Validate(); err != nil || seen[setup.Rules] || setup.Rules == engine.Modern().ForMode(d.Game()) || DayOfSeed(setup.Seed) != d {
			t.Errorf("day %d repeats another, has no twist or is invalid: %v", d, err)
		}
		seen[setup.Rules] = true
	}
}

func playedOn(days ...Day) (r Record) {
	for _, day := range days {
		r = r.With(Result{Day: day})
	}
	return r
}

func TestTheStreak(t *testing.T) {
	for name, c := range map[string]struct {
		played          []Day
		today           Day
		streak, longest int
	}{
		"never played":              {nil, 100, 0, 0},
		"twice in a day":            {[]Day{100, 101, 101}, 101, 2, 2},
		"today is still to come":    {[]Day{100, 101}, 102, 2, 2},
		"a day is missed":           {[]Day{100, 101}, 103, 0, 2},
		"and it starts again":       {[]Day{100, 101, 103}, 103, 1, 2},
		"the clock has gone back":   {[]Day{100, 101}, 0, 2, 2},
		"played in the past":        {[]Day{100, 101, 0, 102}, 102, 3, 3},
		"played in the future":      {[]Day{100, 101, 900, 102}, 102, 3, 3},
		"just back from the future": {[]Day{100, 101, 900}, 102, 2, 2},
		"wrong for three days":      {[]Day{100, 101, 0, 0, 0}, 105, 2, 2},
		"and then played":           {[]Day{100, 101, 0, 0, 0, 105}, 105, 3, 3},
		"the future comes":          {[]Day{100, 103, 101, 102}, 103, 4, 4},
		"missed after a wrong date": {[]Day{100, 900, 101, 104}, 104, 1, 2},
	} {
		if r := playedOn(c.played...); r.Streak(c.today) != c.streak || r.Longest() != c.longest {
			t.Errorf("%s: a streak of %d, and %d at most", name, r.Streak(c.today), r.Longest())
		}
	}
}

func TestTwoWindowsKeepAllDaysAndTheBetterResult(t *testing.T) {
	const sprintDay = 102
	fast, slow, short := Result{Day: sprintDay, Lines: 40, Ticks: 9}, Result{Day: sprintDay, Lines: 40, Ticks: 10}, Result{Day: sprintDay, Lines: 39, Ticks: 1}
	r := playedOn(100).With(slow).With(short).Merged(playedOn(101).With(fast))
	if best, _ := r.Best(sprintDay); best != fast || r.Streak(sprintDay) != 3 {
		t.Errorf("got %+v", r)
	}
}
