package tournament

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/saved"
)

// Tally is what an entrant has done so far.
type Tally struct {
	Won, Lost             int // matches; all but a heat's winner lose it
	RoundsWon, RoundsLost int
	Attack                int
	Run, BestRun          int // of wins
	Gone                  bool

	lastMatch, lastPlace   int // each counted from 1
	givenWins, givenLosses int
}

// Played is the number of matches, the given ones included.
func (t Tally) Played() int { return t.Won + t.Lost }

func (t *Tournament) count(s *saved.Step) {
	t.matches, t.last = t.matches+1, s.Sides
	rounds := 0
	for _, score := range s.Scores {
		rounds += score.Rounds
	}
	for place, entrant := range Order(s) {
		tally, score := &t.tallies[entrant], ScoreOf(s, entrant)
		switch {
		case s.Kind != saved.Given:
			tally.RoundsWon += score.Rounds
			tally.RoundsLost += rounds - score.Rounds
			t.mostRounds = max(t.mostRounds, score.Rounds)
		case entrant == s.Entrant:
			tally.givenWins++
		default:
			tally.givenLosses++
		}
		tally.Attack += score.Attack
		tally.lastMatch, tally.lastPlace = t.matches, place+1
		if entrant == s.Entrant {
			tally.Won, tally.Run = tally.Won+1, tally.Run+1
			tally.BestRun = max(tally.BestRun, tally.Run)
		} else {
			tally.Lost, tally.Run = tally.Lost+1, 0
		}
	}
}

// Tally is what an entrant has done so far. A match that is given or forfeited counts as the widest win and loss that
// there can be, so that not playing never costs less than losing.
func (t *Tournament) Tally(entrant int) Tally {
	tally, full := t.tallies[entrant], max(t.FirstTo, t.mostRounds, 1)
	widestLoss := full + (t.HeatSize()-2)*(full-1) // in a heat, the other losers win rounds too
	won, lost := t.rules.walkovers(entrant)
	tally.RoundsWon += (tally.givenWins + won) * full
	tally.RoundsLost += (tally.givenLosses + lost) * widestLoss
	return tally
}

// Halves counts the matches in which an entrant finished in the better half, and in the worse. The middle of three is neither.
func (t *Tournament) Halves(entrant int) (better, worse int) {
	for i := range t.Steps {
		s := &t.Steps[i]
		if !slices.Contains(s.Sides, entrant) {
			continue
		}
		switch cmp.Compare(2*slices.Index(Order(s), entrant)+1, len(s.Sides)) {
		case -1:
			better++
		case 1:
			worse++
		}
	}
	return better, worse
}

// Ranking lists all the entrants, the best first. Those who have left come last.
func (t *Tournament) Ranking() []int {
	ranking := t.rules.ranking()
	stayed := slices.DeleteFunc(slices.Clone(ranking), t.hasLeft)
	return append(stayed, without(ranking, stayed...)...)
}

// Podium is the first three, or fewer if no more have stayed.
func (t *Tournament) Podium() []int { return slices.DeleteFunc(t.Ranking()[:3], t.hasLeft) }

// hasLeft includes someone who came back to a knockout after their match had gone by.
func (t *Tournament) hasLeft(entrant int) bool {
	_, forfeits := t.rules.walkovers(entrant)
	return t.tallies[entrant].Gone || forfeits > 0
}

// Points is what ranks an entrant: a cup's points, the opponents beaten in a league, and otherwise the matches won.
func (t *Tournament) Points(entrant int) int {
	switch rules := t.rules.(type) {
	case *league:
		return rules.wins(entrant, func(int) bool { return true })
	case *cup:
		return rules.points[entrant]
	}
	return t.tallies[entrant].Won
}

// TieBreak is what puts one entrant ahead of another who has as many points.
type TieBreak int

// The tie-breaks, in the order in which they are tried.
const (
	NoTie      TieBreak = iota
	HeadToHead          // a league's: wins against all who are level
	Wins                // a cup's: first places
	Rounds              // won, less those lost
	RowsSent
	Entry // the earlier entrant
	tieBreaks
)

// merits has, for each entrant, their points and then their figure at each tie-break.
type merits [MaxEntrants][tieBreaks]int

func (t *Tournament) commonMerits() (all merits) {
	for e := range t.tallies {
		tally := t.Tally(e)
		all[e] = [tieBreaks]int{NoTie: t.Points(e), Rounds: tally.RoundsWon - tally.RoundsLost, RowsSent: tally.Attack, Entry: -e}
	}
	return all
}

func (t *Tournament) byMerit(m merits) []int {
	all := t.everyone()
	slices.SortFunc(all, func(a, b int) int { return slices.Compare(m[b][:], m[a][:]) })
	return all
}

// TieBreak says what parts two entrants of a league or a cup. The other formats cannot end in a tie.
func (t *Tournament) TieBreak(a, b int) TieBreak {
	var m merits
	switch rules := t.rules.(type) {
	case *league:
		m = rules.merits()
	case *cup:
		m = rules.merits()
	}
	for rule := range tieBreaks {
		if m[a][rule] != m[b][rule] && !t.hasLeft(a) && !t.hasLeft(b) {
			return rule
		}
	}
	return NoTie
}

// byLastMatch orders those who went out at the same stage. Sorts are stable, so after it the earlier entrant is ahead.
func (t *Tournament) byLastMatch(a, b int) int {
	x, y := t.Tally(a), t.Tally(b)
	if t.HeatSize() > 2 && x.lastPlace != y.lastPlace {
		return x.lastPlace - y.lastPlace
	}
	return cmp.Or((y.RoundsWon-y.RoundsLost)-(x.RoundsWon-x.RoundsLost), y.Attack-x.Attack)
}
