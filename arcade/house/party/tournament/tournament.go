// Package tournament is the formats of a party: who meets whom next, how the entrants stand, and who is champion.
// It draws nothing. Entrants are known by their place in the list, which never changes.
package tournament

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/text"
)

// The formats, by the names under which they are stored and asked for.
const (
	Knockout = "knockout"
	League   = "league"
	King     = "king"
)

// Formats lists them all.
var Formats = []string{Knockout, League, King}

// The limits of a party.
const (
	MinEntrants = 3
	MaxEntrants = 16
	MaxLives    = 5
)

// Nobody stands where an entrant is not yet known.
const Nobody = -1

// format is the rules of one sort of party. It is told of each step after the tournament's own counts have it.
type format interface {
	came(entrant int, first bool)
	left(entrant int)
	decided(winner, loser int)
	next() (pair [2]int, found bool)
	ranking() []int // the best first
	// walkovers counts the matches that an entrant won and lost because somebody had left.
	walkovers(entrant int) (won, lost int)
}

// Tournament is a party as it stands. Only its methods may change the format, the steps or the number of entrants.
type Tournament struct {
	saved.Party
	tallies    []Tally // of those who have come so far
	last       [2]int  // the sides of the latest match
	matches    int
	mostRounds int // that anyone has won in one match
	rules      format
}

// Tally is what an entrant has done so far.
type Tally struct {
	Won, Lost             int
	Forfeits              int // matches lost by leaving
	RoundsWon, RoundsLost int
	Attack                int
	Run, BestRun          int // of wins
	Gone                  bool

	lastMatch              int // counted from 1
	givenWins, givenLosses int
}

// Open takes up a party, new or saved, or says why it cannot be one.
func Open(p saved.Party) (*Tournament, error) {
	switch {
	case !slices.Contains(Formats, p.Format):
		return nil, text.Errorf("there is no format called %s", p.Format)
	case p.Founders < MinEntrants || p.Founders > len(p.Entrants) || len(p.Entrants) > MaxEntrants:
		return nil, text.Errorf("a party has %d to %d entrants", MinEntrants, MaxEntrants)
	case p.Format == King && (p.Lives < 1 || p.Lives > MaxLives):
		return nil, text.Errorf("an entrant has 1 to %d lives", MaxLives)
	}
	t := &Tournament{Party: p.Clone()}
	return t, t.replay()
}

func (t *Tournament) replay() error {
	t.tallies, t.last, t.matches, t.mostRounds = make([]Tally, t.Founders), [2]int{Nobody, Nobody}, 0, 0
	switch t.Format {
	case Knockout:
		t.rules = newKnockout(t)
	case League:
		t.rules = &league{t: t}
	default:
		t.rules = newKing(t)
	}
	for i := range t.Steps {
		if !t.follows(&t.Steps[i]) {
			return text.Errorf("step %d does not follow from those before it", i+1)
		}
		t.apply(&t.Steps[i])
	}
	if len(t.tallies) != len(t.Entrants) {
		return text.Errorf("an entrant never came")
	}
	return nil
}

func (t *Tournament) follows(s *saved.Step) bool {
	switch s.Kind {
	case saved.Came:
		return s.Entrant >= 0 && s.Entrant <= len(t.tallies) && s.Entrant < len(t.Entrants)
	case saved.Left:
		return s.Entrant >= 0 && s.Entrant < len(t.tallies)
	case saved.Played, saved.OffScreen, saved.Given:
		pair, found := t.Next()
		return found && s.Sides == pair && slices.Contains(pair[:], s.Entrant)
	}
	return false
}

func (t *Tournament) apply(s *saved.Step) {
	switch first := s.Entrant == len(t.tallies); s.Kind {
	case saved.Came:
		if first {
			t.tallies = append(t.tallies, Tally{})
		}
		t.tallies[s.Entrant].Gone = false
		t.rules.came(s.Entrant, first)
	case saved.Left:
		t.tallies[s.Entrant].Gone = true
		t.rules.left(s.Entrant)
	default:
		t.count(s)
		t.rules.decided(s.Entrant, Loser(s))
	}
}

// Loser is who lost a match.
func Loser(match *saved.Step) int { return match.Sides[0] + match.Sides[1] - match.Entrant }

func (t *Tournament) count(s *saved.Step) {
	t.matches, t.last = t.matches+1, s.Sides
	for side, entrant := range s.Sides {
		tally := &t.tallies[entrant]
		switch {
		case s.Kind != saved.Given:
			tally.RoundsWon += s.Scores[side].Rounds
			tally.RoundsLost += s.Scores[1-side].Rounds
			t.mostRounds = max(t.mostRounds, s.Scores[side].Rounds)
		case entrant == s.Entrant:
			tally.givenWins++
		default:
			tally.givenLosses++
		}
		tally.Attack += s.Scores[side].Attack
		if tally.lastMatch = t.matches; entrant == s.Entrant {
			tally.Won, tally.Run = tally.Won+1, tally.Run+1
			tally.BestRun = max(tally.BestRun, tally.Run)
		} else {
			tally.Lost, tally.Run = tally.Lost+1, 0
		}
	}
}

func (t *Tournament) add(s saved.Step) bool {
	if t.Over() || !t.follows(&s) {
		return false
	}
	t.Steps = append(t.Steps, s)
	t.apply(&s)
	return true
}

// Next returns the entrants of the next match, by side. Whoever has just played keeps their side, and so their controls.
func (t *Tournament) Next() (sides [2]int, found bool) {
	if sides, found = t.rules.next(); sides[0] == t.last[1] || sides[1] == t.last[0] {
		slices.Reverse(sides[:])
	}
	return sides, found
}

// Over reports whether there is a champion, who is the first of [Tournament.Ranking].
func (t *Tournament) Over() bool {
	_, found := t.rules.next()
	return !found
}

// Ranking lists all the entrants, the best first. Those who have left come last.
func (t *Tournament) Ranking() []int {
	ranking := t.rules.ranking()
	stayed := slices.DeleteFunc(slices.Clone(ranking), t.hasLeft)
	return append(stayed, slices.DeleteFunc(ranking, func(e int) bool { return !t.hasLeft(e) })...)
}

// Podium is the first three, or fewer if no more have stayed.
func (t *Tournament) Podium() []int {
	return slices.DeleteFunc(t.Ranking()[:3], t.hasLeft)
}

// hasLeft includes someone who came back to a knockout after their match had gone by.
func (t *Tournament) hasLeft(entrant int) bool {
	_, forfeits := t.rules.walkovers(entrant)
	return t.tallies[entrant].Gone || forfeits > 0
}

// Tally is what an entrant has done so far. A match that is given or forfeited counts as the widest win and loss that
// there can be, so that not playing never costs less than losing.
func (t *Tournament) Tally(entrant int) Tally {
	tally, full := t.tallies[entrant], max(t.FirstTo, t.mostRounds, 1)
	won, lost := t.rules.walkovers(entrant)
	tally.RoundsWon += (tally.givenWins + won) * full
	tally.RoundsLost += (tally.givenLosses + lost) * full
	tally.Forfeits = lost
	return tally
}

// Matches is how many have been decided.
func (t *Tournament) Matches() int { return t.matches }

// Record enters the result of the next match, and reports whether it was of that one.
func (t *Tournament) Record(match saved.Step) bool { return isMatch(&match) && t.add(match) }

func isMatch(s *saved.Step) bool { return s.Kind != saved.Came && s.Kind != saved.Left }

// LastMatch returns the latest result.
func (t *Tournament) LastMatch() (saved.Step, bool) {
	for _, s := range slices.Backward(t.Steps) {
		if isMatch(&s) {
			return s, true
		}
	}
	return saved.Step{}, false
}

// Forecast lists the matches to come, if the higher rating always wins.
func (t *Tournament) Forecast() (matches [][2]int) {
	future, _ := Open(t.Party) // it has opened before
	for sides, found := future.Next(); found; sides, found = future.Next() {
		side := future.matches % 2
		if t.Entrants[sides[side]].Rating < t.Entrants[sides[1-side]].Rating {
			side = 1 - side
		}
		future.apply(&saved.Step{Kind: saved.Given, Entrant: sides[side], Sides: sides})
		matches = append(matches, sides)
	}
	return matches
}

// everyone lists those who have come so far, in order of entry.
func (t *Tournament) everyone() []int {
	all := make([]int, len(t.tallies))
	for i := range all {
		all[i] = i
	}
	return all
}

// byRounds orders those who went out at the same stage. Sorts are stable, so after it the earlier entrant is ahead.
func (t *Tournament) byRounds(a, b int) int {
	x, y := t.Tally(a), t.Tally(b)
	if lead := (y.RoundsWon - y.RoundsLost) - (x.RoundsWon - x.RoundsLost); lead != 0 {
		return lead
	}
	return y.Attack - x.Attack
}
