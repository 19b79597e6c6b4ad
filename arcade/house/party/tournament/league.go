package tournament

import "slices"

// league has all meet once. It has no fixed list of matches, so anyone can come or go at any time.
type league struct {
	t    *Tournament
	beat [MaxEntrants][MaxEntrants]bool
}

func (*league) came(int, bool)              {}
func (*league) left(int)                    {}
func (l *league) decided(winner, loser int) { l.beat[winner][loser] = true }

// next lets those who have just played rest, and then calls those who have played least and waited longest.
func (l *league) next() (pair [2]int, found bool) {
	var least [3]int
	pair = [2]int{Nobody, Nobody}
	for a, x := range l.t.tallies {
		for b, y := range l.t.tallies {
			if b <= a || x.Gone || y.Gone || l.beat[a][b] || l.beat[b][a] {
				continue
			}
			cost := [3]int{0, x.Won + x.Lost + y.Won + y.Lost, x.lastMatch + y.lastMatch}
			if slices.Contains(l.t.last[:], a) || slices.Contains(l.t.last[:], b) {
				cost[0] = 1
			}
			if !found || slices.Compare(cost[:], least[:]) < 0 {
				pair, least, found = [2]int{a, b}, cost, true
			}
		}
	}
	return pair, found
}

// walkovers are the matches not yet played of someone who has left. If both have, both lose.
func (l *league) walkovers(entrant int) (won, lost int) {
	for other := range l.t.tallies {
		switch {
		case other == entrant || l.beat[entrant][other] || l.beat[other][entrant]:
		case l.t.tallies[entrant].Gone:
			lost++
		case l.t.tallies[other].Gone:
			won++
		}
	}
	return won, lost
}

// wins counts a match that an opponent left unplayed as won.
func (l *league) wins(entrant int, against func(opponent int) bool) (wins int) {
	for other, tally := range l.t.tallies {
		walkover := tally.Gone && !l.t.tallies[entrant].Gone && !l.beat[other][entrant]
		if against(other) && (l.beat[entrant][other] || walkover) {
			wins++
		}
	}
	return wins
}

// Points is an entrant's wins, which in a league include the matches that an opponent left unplayed.
func (t *Tournament) Points(entrant int) int {
	if l, is := t.rules.(*league); is {
		return l.wins(entrant, func(int) bool { return true })
	}
	return t.tallies[entrant].Won
}

// TieBreak is what puts one entrant of a league ahead of another who has as many wins.
type TieBreak int

// The tie-breaks, in the order in which they are tried.
const (
	NoTie      TieBreak = iota
	HeadToHead          // wins against all who are level
	Rounds              // won, less those lost
	RowsSent
	Entry // the earlier entrant
	tieBreaks
)

// merits has, for each entrant, their wins and then their figure at each tie-break. Those who left come last.
func (l *league) merits() (all [MaxEntrants][tieBreaks]int) {
	for e := range l.t.tallies {
		tally := l.t.Tally(e)
		all[e] = [tieBreaks]int{NoTie: l.t.Points(e), Rounds: tally.RoundsWon - tally.RoundsLost, RowsSent: tally.Attack, Entry: -e}
		if tally.Gone {
			all[e][NoTie] -= MaxEntrants
		}
	}
	for e := range l.t.tallies {
		all[e][HeadToHead] = l.wins(e, func(other int) bool { return all[other][NoTie] == all[e][NoTie] })
	}
	return all
}

func (l *league) ranking() []int {
	all, merits := l.t.everyone(), l.merits()
	slices.SortFunc(all, func(a, b int) int { return slices.Compare(merits[b][:], merits[a][:]) })
	return all
}

// TieBreak says what parts two entrants. The other formats cannot end in a tie.
func (t *Tournament) TieBreak(a, b int) TieBreak {
	if l, is := t.rules.(*league); is {
		merits := l.merits()
		for rule := range tieBreaks {
			if merits[a][rule] != merits[b][rule] {
				return rule
			}
		}
	}
	return NoTie
}
