package tournament

import (
	"cmp"
	"slices"
	"time"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// Fixture is a match to come.
type Fixture struct {
	Sides []int
	Game  engine.Mode
}

func (t *Tournament) copy() *Tournament {
	future, _ := Open(t.Party) // it has opened before
	return future
}

// Forecast lists the matches to come, if the higher rating always wins.
func (t *Tournament) Forecast() (matches []Fixture) {
	for future := t.copy(); !future.Over(); {
		sides := future.Next()
		order := rotated(sides, future.matches) // equals take turns at winning
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(t.Entrants[b].Rating, t.Entrants[a].Rating) })
		matches = append(matches, Fixture{sides, future.NextGame()})
		future.Record(Given(sides, order))
	}
	return matches
}

func rotated(sides []int, by int) []int {
	return slices.Concat(sides[by%len(sides):], sides[:by%len(sides)])
}

// AfterNext lists those who are sure to play in the match after the next. It also reports whether others may join them,
// depending on the result.
func (t *Tournament) AfterNext() (sure []int, others bool) {
	for i, order := range orders(t.next) {
		future := t.copy()
		future.Record(Given(t.next, order))
		if i == 0 {
			sure = future.Next()
		}
		others = others || !future.IsNext(sure)
		sure = slices.DeleteFunc(sure, func(e int) bool { return !slices.Contains(future.next, e) })
	}
	return sure, others
}

// orders lists every way in which a heat can finish.
func orders(heat []int) (all [][]int) {
	if len(heat) == 1 {
		return [][]int{heat}
	}
	for _, winner := range heat {
		for _, rest := range orders(without(heat, winner)) {
			all = append(all, append([]int{winner}, rest...))
		}
	}
	return all
}

// MayEnd reports whether the next match can be the last.
func (t *Tournament) MayEnd() bool {
	return slices.ContainsFunc(t.next, func(winner int) bool {
		future := t.copy()
		future.Record(Given(t.next, append([]int{winner}, without(t.next, winner)...)))
		return future.Over()
	})
}

// Guesses of how long things take.
const (
	duelRound     = 70 * time.Second
	crowdRound    = 3 * time.Minute // of versus on more boards
	partyRound    = 2 * time.Minute
	betweenRounds = 5 * time.Second
	changeOver    = 20 * time.Second
	offScreen     = 3 * time.Second
)

// usualLength is that of a match between equals.
func usualLength(f Fixture, firstTo int) time.Duration {
	round := crowdRound
	switch {
	case f.Game.PartyGame():
		round, firstTo = partyRound, 1
	case len(f.Sides) == 2:
		round = duelRound
	}
	return time.Duration(2+(firstTo-1)*(len(f.Sides)+1)) * (round + betweenRounds) / 2
}

// timed is true for a game that ends by the clock, whoever plays it.
func timed(game engine.Mode) bool { return game == engine.Score || game == engine.Frenzy }

// TimeLeft is an estimate at the pace that the party has had so far. The guess counts as one match among those played.
func (t *Tournament) TimeLeft(firstTo int) (left time.Duration) {
	usual := usualLength(Fixture{Sides: make([]int, t.HeatSize()), Game: engine.Versus}, firstTo)
	taken := usual
	for _, s := range t.Steps {
		if s.Kind != saved.Played || timed(engine.Mode(s.Game)) {
			continue
		}
		usual += usualLength(Fixture{s.Sides, cmp.Or(engine.Mode(s.Game), engine.Versus)}, firstTo)
		taken += time.Duration(s.Ticks) * time.Second / engine.TicksPerSecond
		for _, score := range s.Scores {
			taken += time.Duration(score.Rounds) * betweenRounds
		}
	}
	for _, f := range t.Forecast() {
		switch {
		case !t.Watch && !slices.ContainsFunc(f.Sides, func(e int) bool { return t.Entrants[e].Level == 0 }):
			left += offScreen
		case timed(f.Game):
			left += usualLength(f, firstTo) + changeOver
		default:
			left += time.Duration(float64(usualLength(f, firstTo))*taken.Seconds()/usual.Seconds()) + changeOver
		}
	}
	return left
}
