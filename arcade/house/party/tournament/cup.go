package tournament

import (
	"slices"

	"isodrop/arcade/data/saved"
)

// WinPoints is what first place earns in a cup. Last place earns nothing and the others lie evenly between, so a heat of
// any size is worth as much.
const WinPoints = 6

// cup gives everyone the same number of heats, and the title to the most points.
type cup struct {
	t            *Tournament
	toPlay       [MaxEntrants]int
	points, wins [MaxEntrants]int
	earned       [MaxEntrants]int // in the latest heat
	meetings     [MaxEntrants][MaxEntrants]int
}

func newCup(t *Tournament) *cup {
	c := &cup{t: t}
	for e := range t.tallies {
		c.toPlay[e] = t.Heats
	}
	return c
}

// ToPlay is the heats that an entrant of a cup can still score in.
func (t *Tournament) ToPlay(entrant int) int {
	if c, is := t.rules.(*cup); is {
		return c.toPlay[entrant]
	}
	return 0
}

// Earned is the points that the latest heat of a cup gave an entrant.
func (t *Tournament) Earned(entrant int) int {
	if c, is := t.rules.(*cup); is {
		return c.earned[entrant]
	}
	return 0
}

// came leaves nobody with heats to catch up on. A late entrant starts with the points of whoever has fewest.
func (c *cup) came(entrant int, first bool) {
	most, fewest := 1, MaxHeats*WinPoints
	for _, e := range without(c.t.present(), entrant) {
		most, fewest = max(most, c.toPlay[e]), min(fewest, c.points[e])
	}
	if first {
		c.toPlay[entrant], c.points[entrant] = most, fewest
	}
	c.toPlay[entrant] = min(c.toPlay[entrant], most)
}

func (*cup) left(int)                      {}
func (*cup) walkovers(int) (won, lost int) { return 0, 0 }

func (c *cup) decided(match *saved.Step) {
	c.earned = [MaxEntrants]int{}
	for _, e := range match.Sides {
		if c.toPlay[e] == 0 {
			continue // they only made up the pair
		}
		halves := 0 // two for each who finished below, and one for each who shares the place
		for _, other := range without(match.Sides, e) {
			c.meetings[e][other]++
			halves += 1 + max(-1, min(ScoreOf(match, other).Place-ScoreOf(match, e).Place, 1))
		}
		c.toPlay[e]--
		c.earned[e] = WinPoints * halves / (2 * (len(match.Sides) - 1))
		c.points[e] += c.earned[e]
		if e == match.Entrant {
			c.wins[e]++
		}
	}
}

// next calls those who have most heats to play. Of those it takes anyone who would otherwise wait too long, and then
// whoever has met the others least. The last round goes up the table instead, so that the leaders meet in a final.
func (c *cup) next() (heat []int) {
	present := c.t.present()
	due, places := slices.DeleteFunc(slices.Clone(present), func(e int) bool { return c.toPlay[e] == 0 }), 0
	for _, e := range due {
		places += c.toPlay[e]
	}
	if len(due) == 0 || len(present) < 2 {
		return nil
	}
	size := min(c.t.HeatSize(), len(due))
	if heats := (places + size - 1) / size; heats < size {
		size = (places + heats - 1) / heats // the last few share the shortfall
	}
	for len(heat) < size {
		heat = append(heat, cheapest(without(due, heat...), func(e int) [4]int {
			met, waited := 0, c.t.matches-c.t.tallies[e].lastMatch
			for _, other := range heat {
				met += c.meetings[e][other]
			}
			overdue := max(0, waited-len(present)/c.t.HeatSize()+1)
			if c.toPlay[e] == 1 {
				return [4]int{-1, -overdue, c.points[e], -waited}
			}
			return [4]int{-c.toPlay[e], -overdue, met, -waited}
		}))
	}
	if len(heat) == 1 { // one is left over, so whoever has waited longest plays them for no points
		heat = append(heat, cheapest(without(present, heat...), func(e int) [4]int { return [4]int{c.t.tallies[e].lastMatch} }))
	}
	return heat
}

func (c *cup) merits() merits {
	all := c.t.commonMerits()
	for e := range c.t.tallies {
		all[e][Wins] = c.wins[e]
	}
	return all
}

func (c *cup) ranking() []int { return c.t.byMerit(c.merits()) }
