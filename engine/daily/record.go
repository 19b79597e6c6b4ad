package daily

import (
	"cmp"
	"slices"

	"isodrop/engine"
)

// Result is how a challenge went.
type Result struct {
	Day      Day  `json:"day"`
	Finished bool `json:"finished"` // it reached the goal
	Helped   bool `json:"helped"`   // by assist or the hint
	Ticks    int  `json:"ticks"`
	Lines    int  `json:"lines"` // of the goal's
	Score    int  `json:"score"`
}

// ResultOf reads a challenge that is over.
func ResultOf(m *engine.Match) Result {
	left, goal := m.LinesLeft(0)
	return Result{
		Day: DayOfSeed(m.Seed), Finished: m.Winner == 0, Helped: m.Assisted() || m.Players[0].Hint,
		Ticks: m.RoundTick, Lines: goal - left, Score: m.Games[0].Stats.Score,
	}
}

// Beats compares two results of one day: by points or by lines and then time.
func (r Result) Beats(other Result) bool {
	if r.Day.Game().Ranking() == engine.ByScore {
		return r.Score > other.Score
	}
	return cmp.Or(r.Lines-other.Lines, other.Ticks-r.Ticks) > 0
}

// recentDays is how many days keep their best result.
const recentDays = 7

// Record is one player's challenges. No day is ever taken out, so whatever a clock says, the streak is there when it is right again.
// Its methods leave the slices alone, so a copy is a snapshot.
type Record struct {
	Days []Day `json:"days"` // that were played, in rising order
	// Bridged are days that go on from the one before them in Days, because in between some were played under a wrong date.
	Bridged []Day    `json:"bridged,omitempty"`
	Recent  []Result `json:"recent"` // the best of each of the last days, in the order in which they were played
}

// Best returns a recent day's best result.
func (r Record) Best(day Day) (Result, bool) {
	if i := slices.IndexFunc(r.Recent, func(old Result) bool { return old.Day == day }); i >= 0 {
		return r.Recent[i], true
	}
	return Result{}, false
}

// With returns the record after one more game.
func (r Record) With(result Result) Record {
	if i, played := slices.BinarySearch(r.Days, result.Day); !played && i > 0 && r.strayedFrom(r.Days[i-1]) {
		r.Bridged = union(r.Bridged, []Day{result.Day})
	}
	r.Days = union(r.Days, []Day{result.Day})
	return r.withRecent(result)
}

func (r Record) withRecent(result Result) Record {
	if best, played := r.Best(result.Day); played && !result.Beats(best) {
		result = best
	}
	others := slices.DeleteFunc(slices.Clone(r.Recent), func(old Result) bool { return old.Day == result.Day })
	r.Recent = slices.Concat(others[max(len(others)+1-recentDays, 0):], []Result{result})
	return r
}

// Merged adds what another running game has recorded, and puts the lists in order.
func (r Record) Merged(other Record) Record {
	other.Days, other.Bridged = union(r.Days, other.Days), union(r.Bridged, other.Bridged)
	for _, result := range r.Recent {
		other = other.withRecent(result)
	}
	return other
}

func union(a, b []Day) []Day {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// lastPlayed is the date of the latest game. With a clock that is right, it is also the last of the days.
func (r Record) lastPlayed() Day {
	if len(r.Recent) == 0 {
		return r.Days[len(r.Days)-1]
	}
	return r.Recent[len(r.Recent)-1].Day
}

// strayedFrom reports whether a game has been played under another date since the last day before today. Only a wrong clock does that.
func (r Record) strayedFrom(last Day) bool { return r.lastPlayed() != last }

// Streak is the days in a row up to today, or up to yesterday while today is still to be played.
func (r Record) Streak(today Day) int {
	if len(r.Days) == 0 {
		return 0
	}
	// A clock that has gone back, or has just come back from the future, still shows the streak that it left.
	return max(r.streakOn(today), r.streakOn(max(today, r.lastPlayed())))
}

func (r Record) streakOn(today Day) int {
	upTo, _ := slices.BinarySearch(r.Days, today+1)
	if upTo == 0 || r.Days[upTo-1] < today-1 && !r.strayedFrom(r.Days[upTo-1]) {
		return 0
	}
	return r.runs()[upTo-1]
}

// Longest is the longest streak there has been.
func (r Record) Longest() int { return slices.Max(append(r.runs(), 0)) }

// runs has the streak on each of the days.
func (r Record) runs() []int {
	runs := make([]int, len(r.Days))
	for i, day := range r.Days {
		_, bridged := slices.BinarySearch(r.Bridged, day)
		if runs[i] = 1; i > 0 && (r.Days[i-1] == day-1 || bridged) {
			runs[i] += runs[i-1]
		}
	}
	return runs
}
