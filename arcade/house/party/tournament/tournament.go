// Package tournament is the formats of a party: who meets whom next, how the entrants stand, and who is champion.
// It draws nothing. Entrants are known by their place in the list, which never changes. A heat is the two to four
// entrants of one match.
package tournament

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// The formats, by the names under which they are stored and asked for.
const (
	Knockout = "knockout"
	League   = "league"
	King     = "king"
	Cup      = "cup"
)

// Formats lists them all.
var Formats = []string{Knockout, League, King, Cup}

// The limits of a party.
const (
	MinEntrants = 3
	MaxEntrants = 16
	MinBoards   = 2
	MaxBoards   = engine.MaxSeats
	MaxLives    = 5
	MaxHeats    = 20 // for each entrant of a cup
)

// Nobody stands where an entrant is not yet known.
const Nobody = -1

// format is the rules of one sort of party. It is told of each step after the tournament's own counts have it.
type format interface {
	came(entrant int, first bool)
	left(entrant int)
	decided(match *saved.Step)
	next() (heat []int) // nil once there is a champion
	ranking() []int     // the best first
	// walkovers counts the matches that an entrant won and lost because somebody had left.
	walkovers(entrant int) (won, lost int)
}

// Tournament is a party as it stands. Only its methods may change the format, the boards, the steps or the number of entrants.
type Tournament struct {
	saved.Party
	rules      format
	tallies    []Tally // of those who have come so far
	last, next []int   // the sides of the latest match and of the next
	matches    int
	mostRounds int // that anyone has won in one match
}

// Open takes up a party, new or saved, or says why it cannot be one.
func Open(p saved.Party) (*Tournament, error) {
	switch {
	case !slices.Contains(Formats, p.Format):
		return nil, text.Errorf("there is no format called %s", p.Format)
	case p.Game != "" && !slices.Contains(Games(), p.Game):
		return nil, text.Errorf("there is no game called %s", p.Game)
	case p.Founders < MinEntrants || p.Founders > len(p.Entrants) || len(p.Entrants) > MaxEntrants:
		return nil, text.Errorf("a party has %d to %d entrants", MinEntrants, MaxEntrants)
	case p.Boards != 0 && (p.Boards < MinBoards || p.Boards > MaxBoards):
		return nil, text.Errorf("a party has %d to %d boards", MinBoards, MaxBoards)
	case p.Format == King && (p.Lives < 1 || p.Lives > MaxLives):
		return nil, text.Errorf("an entrant has 1 to %d lives", MaxLives)
	case p.Format == Cup && (p.Heats < 1 || p.Heats > MaxHeats):
		return nil, text.Errorf("an entrant plays 1 to %d matches in a cup", MaxHeats)
	}
	t := &Tournament{Party: p.Clone()}
	t.Rounds = max(0, min(t.Rounds, engine.MaxFirstTo))
	return t, t.replay()
}

// HeatSize is the most who play at once.
func (t *Tournament) HeatSize() int { return max(t.Boards, MinBoards) }

func (t *Tournament) replay() error {
	*t = Tournament{Party: t.Party, tallies: make([]Tally, t.Founders)}
	switch {
	case t.Format == Knockout && t.HeatSize() == 2:
		t.rules = newKnockout(t)
	case t.Format == Knockout:
		t.rules = newHeats(t)
	case t.Format == League:
		t.rules = &league{t: t}
	case t.Format == Cup:
		t.rules = newCup(t)
	default:
		t.rules = newKing(t)
	}
	t.call()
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
	case saved.Ended:
		return t.CanEnd()
	case saved.Played, saved.OffScreen, saved.Given:
		scored := len(s.Scores) == len(s.Sides) || s.Kind == saved.Given && len(s.Scores) == 0
		return scored && t.IsNext(s.Sides) && slices.Contains(s.Sides, s.Entrant)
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
	case saved.Ended:
		t.next = nil
		return
	default:
		t.count(s)
		t.rules.decided(s)
	}
	t.call()
}

// call seats the next heat. Whoever has just played keeps their board, and so their controls.
func (t *Tournament) call() {
	t.next = slices.Clone(t.rules.next())
	for side, entrant := range t.last {
		if at := slices.Index(t.next, entrant); at >= 0 && side < len(t.next) {
			t.next[at], t.next[side] = t.next[side], entrant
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

// Next returns the entrants of the next match, by board. There are none once the party is over.
func (t *Tournament) Next() []int { return slices.Clone(t.next) }

// IsNext reports whether these are the entrants of the next match, on whichever boards.
func (t *Tournament) IsNext(heat []int) bool {
	return len(heat) == len(t.next) && !slices.ContainsFunc(t.next, func(e int) bool { return !slices.Contains(heat, e) })
}

// Over reports whether there is a champion, who is the first of [Tournament.Ranking].
func (t *Tournament) Over() bool { return len(t.next) == 0 }

// Matches is how many have been decided.
func (t *Tournament) Matches() int { return t.matches }

// Record enters the result of the next match, and reports whether it was of that one.
func (t *Tournament) Record(match saved.Step) bool { return isMatch(&match) && t.add(match) }

// LastMatch returns the latest result.
func (t *Tournament) LastMatch() (saved.Step, bool) {
	for _, s := range slices.Backward(t.Steps) {
		if isMatch(&s) {
			return s, true
		}
	}
	return saved.Step{}, false
}

// everyone lists those who have come so far, in order of entry.
func (t *Tournament) everyone() []int {
	all := make([]int, len(t.tallies))
	for i := range all {
		all[i] = i
	}
	return all
}

// present is everyone but those who have left.
func (t *Tournament) present() []int {
	return slices.DeleteFunc(t.everyone(), func(e int) bool { return t.tallies[e].Gone })
}

// seeds is everyone, the best rated first, unless the entrants have been shuffled.
func (t *Tournament) seeds() []int {
	seeds := t.everyone()
	if !t.Shuffled {
		slices.SortStableFunc(seeds, func(a, b int) int { return cmp.Compare(t.Entrants[b].Rating, t.Entrants[a].Rating) })
	}
	return seeds
}

// cheapest returns the first of some entrants whose costs are least, compared in order.
func cheapest(entrants []int, cost func(entrant int) [4]int) int {
	best, least := entrants[0], cost(entrants[0])
	for _, e := range entrants[1:] {
		if c := cost(e); slices.Compare(c[:], least[:]) < 0 {
			best, least = e, c
		}
	}
	return best
}

// without returns a list less some entrants.
func without(entrants []int, others ...int) []int {
	return slices.DeleteFunc(slices.Clone(entrants), func(e int) bool { return slices.Contains(others, e) })
}
