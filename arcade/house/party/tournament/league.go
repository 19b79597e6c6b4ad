package tournament

import (
	"slices"

	"isodrop/arcade/data/saved"
)

// league has everyone meet everyone. In a heat an entrant beats all who finish below them, and of two who meet again only
// the first meeting counts. It has no fixed list of matches, so anyone can come or go at any time.
type league struct {
	t    *Tournament
	beat [MaxEntrants][MaxEntrants]bool
}

func (*league) came(int, bool) {}
func (*league) left(int)       {}

func (l *league) met(a, b int) bool { return l.beat[a][b] || l.beat[b][a] }

func (l *league) decided(match *saved.Step) {
	order := Order(match)
	for i, ahead := range order {
		for _, behind := range order[i+1:] {
			l.beat[ahead][behind] = !l.beat[behind][ahead]
		}
	}
}

// next adds to the pair that is due those who have most of the heat still to meet.
func (l *league) next() []int {
	heat := l.duePair()
	strangers := func(e int) (count int) {
		for _, other := range heat {
			if !l.met(e, other) {
				count++
			}
		}
		return count
	}
	for len(heat) > 0 && len(heat) < l.t.HeatSize() {
		others := slices.DeleteFunc(without(l.t.present(), heat...), func(e int) bool { return strangers(e) == 0 })
		if len(others) == 0 {
			break
		}
		heat = append(heat, cheapest(others, func(e int) [4]int { return [4]int{-strangers(e), l.t.tallies[e].lastMatch} }))
	}
	return heat
}

// duePair lets those who have just played rest, and then calls those who have played least and waited longest.
func (l *league) duePair() (pair []int) {
	var least [3]int
	for a := range l.t.tallies {
		for b := a + 1; b < len(l.t.tallies); b++ {
			x, y := &l.t.tallies[a], &l.t.tallies[b]
			if x.Gone || y.Gone || l.met(a, b) {
				continue
			}
			cost := [3]int{0, x.Played() + y.Played(), x.lastMatch + y.lastMatch}
			if l.t.HeatSize() > 2 { // heats go by so fast that waiting matters more than resting
				cost[0] = min(x.lastMatch, y.lastMatch)
			} else if slices.Contains(l.t.last, a) || slices.Contains(l.t.last, b) {
				cost[0] = 1
			}
			if pair == nil || slices.Compare(cost[:], least[:]) < 0 {
				pair, least = append(pair[:0], a, b), cost
			}
		}
	}
	return pair
}

// walkovers are the meetings still to come of someone who has left. If both have, both lose.
func (l *league) walkovers(entrant int) (won, lost int) {
	for other := range l.t.tallies {
		switch {
		case other == entrant || l.met(entrant, other):
		case l.t.tallies[entrant].Gone:
			lost++
		case l.t.tallies[other].Gone:
			won++
		}
	}
	return won, lost
}

// wins includes the walkovers.
func (l *league) wins(entrant int, against func(opponent int) bool) (wins int) {
	for other := range l.t.tallies {
		walkover := l.t.tallies[other].Gone && !l.t.tallies[entrant].Gone && !l.beat[other][entrant]
		if against(other) && (l.beat[entrant][other] || walkover) {
			wins++
		}
	}
	return wins
}

// Defeats is how many opponents an entrant of a league has lost to, by leaving too.
func (t *Tournament) Defeats(entrant int) (defeats int) {
	if l, is := t.rules.(*league); is {
		_, defeats = l.walkovers(entrant)
		for other := range t.tallies {
			if l.beat[other][entrant] {
				defeats++
			}
		}
	}
	return defeats
}

func (l *league) merits() merits {
	all := l.t.commonMerits()
	for e := range l.t.tallies {
		all[e][HeadToHead] = l.wins(e, func(other int) bool {
			return all[other][NoTie] == all[e][NoTie] && l.t.tallies[other].Gone == l.t.tallies[e].Gone
		})
	}
	return all
}

func (l *league) ranking() []int { return l.t.byMerit(l.merits()) }
