package tournament

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/saved"
)

// Heat is a match of a knockout on three or four boards.
type Heat struct {
	Entrants []int // as they finished, once it is decided; Nobody where they are not yet known
	Through  int   // how many of them go on
	Decided  bool
}

// heats is a knockout on three or four boards. Each round is dealt into heats of nearly equal size, and the better half of
// each goes through. Those who fit into one heat play the final.
type heats struct {
	t       *Tournament
	rounds  [][]Heat // the decided ones; the last round is the one under way
	waiting []int    // in that round, the top seed first
	due     []Heat   // what they are dealt into
	through []int    // to the next
	reached [MaxEntrants]int
	quit    [MaxEntrants]int // 1 for someone who left while they were still in
}

func newHeats(t *Tournament) *heats {
	h := &heats{t: t, rounds: [][]Heat{nil}, waiting: t.seeds()}
	h.redeal()
	return h
}

// KnockoutRounds returns every round of a knockout on three or four boards, and otherwise nil.
func (t *Tournament) KnockoutRounds() [][]Heat {
	if h, is := t.rules.(*heats); is {
		return h.plan()
	}
	return nil
}

// GoingThrough is how many go on from the next match of a knockout in heats, and otherwise 0.
func (t *Tournament) GoingThrough() int {
	if h, is := t.rules.(*heats); is && len(h.due) > 0 {
		return h.due[0].Through
	}
	return 0
}

// deal goes back and forth along the heats, so that each is about as strong as the others.
func (h *heats) deal(field []int, final bool) []Heat {
	dealt := make([]Heat, (len(field)+h.t.HeatSize()-1)/h.t.HeatSize())
	for i, entrant := range field {
		at := i % len(dealt)
		if i/len(dealt)%2 == 1 {
			at = len(dealt) - 1 - at
		}
		heat := &dealt[at]
		heat.Entrants = append(heat.Entrants, entrant)
		heat.Through = (len(heat.Entrants) + 1) / 2
	}
	if final && len(dealt) == 1 {
		dealt[0].Through = 1
	}
	return dealt
}

// redeal follows any change of who is waiting but a result, which leaves the other heats as they were shown.
func (h *heats) redeal() {
	h.due = nil
	if len(h.waiting) > 1 {
		h.due = h.deal(h.waiting, len(h.through) == 0)
	}
}

func (h *heats) plan() [][]Heat {
	rounds, last := slices.Clone(h.rounds), len(h.rounds)-1
	rounds[last] = slices.Concat(rounds[last], h.due)
	for field, due := len(h.through), h.due; ; field = 0 {
		for _, heat := range due {
			field += heat.Through
		}
		if field < 2 {
			return slices.DeleteFunc(rounds, func(round []Heat) bool { return len(round) == 0 })
		}
		due = h.deal(slices.Repeat([]int{Nobody}, field), true)
		if len(rounds) == last+1 && len(due) == 1 {
			copy(due[0].Entrants, h.through)
		}
		rounds = append(rounds, due)
	}
}

func (h *heats) next() []int {
	if len(h.due) > 0 {
		return h.due[0].Entrants
	}
	return nil
}

func (h *heats) decided(match *saved.Step) {
	heat, round := Heat{Entrants: Order(match), Through: h.due[0].Through, Decided: true}, &h.rounds[len(h.rounds)-1]
	*round, h.due = append(*round, heat), h.due[1:]
	h.waiting, h.through = without(h.waiting, heat.Entrants...), append(h.through, heat.Entrants[:heat.Through]...)
	for _, entrant := range heat.Entrants {
		h.reached[entrant] = len(h.rounds)
	}
	h.endRound()
}

// endRound starts the next round once nobody is left to play in this one. The heats' winners are its top seeds.
func (h *heats) endRound() {
	if len(h.waiting) > 1 || len(h.through) == 0 {
		return
	}
	slices.SortStableFunc(h.through, func(a, b int) int { return h.t.tallies[a].lastPlace - h.t.tallies[b].lastPlace })
	h.rounds, h.waiting, h.through = append(h.rounds, nil), append(h.through, h.waiting...), nil
	h.redeal()
}

// came adds a late entrant to the round under way, whose remaining heats are dealt again.
func (h *heats) came(entrant int, first bool) {
	if first {
		h.waiting = append(h.waiting, entrant)
		h.redeal()
	}
}

func (h *heats) left(entrant int) {
	if !slices.Contains(h.waiting, entrant) && !slices.Contains(h.through, entrant) {
		return
	}
	h.quit[entrant], h.waiting, h.through = 1, without(h.waiting, entrant), without(h.through, entrant)
	h.redeal()
	h.endRound()
}

func (h *heats) walkovers(entrant int) (won, lost int) { return 0, h.quit[entrant] }

func (h *heats) ranking() []int {
	in := slices.Concat(h.through, h.waiting)
	out := without(h.t.everyone(), in...)
	slices.SortStableFunc(out, func(a, b int) int { return cmp.Or(h.reached[b]-h.reached[a], h.t.byLastMatch(a, b)) })
	return append(in, out...)
}
