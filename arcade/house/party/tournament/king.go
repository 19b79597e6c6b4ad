package tournament

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/saved"
)

// king has the winner stay on. The others lose a life and go to the back of the queue, until only one has a life left.
type king struct {
	t     *Tournament
	queue []int // the first has the hill
	lives [MaxEntrants]int
}

func newKing(t *Tournament) *king {
	k := &king{t: t, queue: t.everyone()}
	for _, e := range k.queue {
		k.lives[e] = t.Lives
	}
	return k
}

// LivesLeft is 0 in any format but king of the hill.
func (t *Tournament) LivesLeft(entrant int) int {
	if k, is := t.rules.(*king); is {
		return k.lives[entrant]
	}
	return 0
}

// came gives no more lives than the best placed still has, so that it does not pay to sit out.
func (k *king) came(entrant int, first bool) {
	most := 1
	for _, e := range k.queue {
		most = max(most, k.lives[e])
	}
	if first || k.lives[entrant] > most {
		k.lives[entrant] = most
	}
	if k.lives[entrant] > 0 && !slices.Contains(k.queue, entrant) {
		k.queue = append(k.queue, entrant)
	}
}

func (k *king) left(entrant int) {
	k.queue = slices.DeleteFunc(k.queue, func(e int) bool { return e == entrant })
}

func (*king) walkovers(int) (won, lost int) { return 0, 0 }

func (k *king) decided(match *saved.Step) {
	for _, loser := range Order(match)[1:] {
		k.left(loser)
		k.lives[loser]--
		if k.lives[loser] > 0 {
			k.queue = append(k.queue, loser)
		}
	}
}

func (k *king) next() []int {
	if len(k.queue) < 2 {
		return nil
	}
	return k.queue[:min(len(k.queue), k.t.HeatSize())]
}

// ranking is the queue, and then the others by their wins and by how long they lasted.
func (k *king) ranking() []int {
	out := slices.DeleteFunc(k.t.everyone(), func(e int) bool { return slices.Contains(k.queue, e) })
	slices.SortStableFunc(out, func(a, b int) int {
		x, y := &k.t.tallies[a], &k.t.tallies[b]
		return cmp.Or(y.Won-x.Won, y.lastMatch-x.lastMatch, k.t.byLastMatch(a, b))
	})
	return slices.Concat(k.queue, out)
}
