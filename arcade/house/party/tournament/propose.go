package tournament

import (
	"sort"
	"time"

	"isodrop/arcade/data/saved"
)

// Propose gives a party that has not begun the format and the length that suit the host's time, with a tenth to spare.
// That is the longest cup or league that fits, since nobody goes out of those. A league is only for two boards: in heats,
// some of it would play more than others. If there is no time for two matches each, it is a knockout.
func Propose(p saved.Party, available time.Duration) saved.Party {
	available -= available / 10
	length := func(format string, heats, rounds int) time.Duration {
		plan := p
		plan.Format, plan.Heats, plan.Founders = format, heats, len(p.Entrants)
		t, err := Open(plan)
		if err != nil {
			return 0
		}
		return t.TimeLeft(rounds)
	}
	const mostRounds = 3
	mostThatFit := func(most int, length func(n int) time.Duration) int {
		return sort.Search(most, func(n int) bool { return length(n+1) > available })
	}
	heats := mostThatFit(MaxHeats, func(heats int) time.Duration { return length(Cup, heats, 1) })
	rounds := mostThatFit(mostRounds, func(rounds int) time.Duration { return length(League, 0, rounds) })
	switch {
	case p.Boards <= MinBoards && rounds > 0 && length(League, 0, rounds) >= length(Cup, heats, 1):
		p.Format, p.Rounds = League, rounds
	case heats >= 2:
		p.Format, p.Heats, p.Rounds = Cup, heats, 1
	default:
		p.Format, p.Rounds = Knockout, max(1, mostThatFit(mostRounds, func(rounds int) time.Duration { return length(Knockout, 0, rounds) }))
	}
	return p
}
