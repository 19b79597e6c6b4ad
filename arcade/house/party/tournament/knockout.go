package tournament

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/saved"
)

// Node is a place in a knockout's bracket: an entrant's first, or the one for the winner of a match.
type Node struct {
	Entrant int      // or Nobody, until the match is decided
	From    [2]*Node // the two sides of the match; nil at an entrant's first place
}

// Bracket returns the champion's place in a knockout on two boards, and otherwise nil. The caller must not change it.
func (t *Tournament) Bracket() *Node {
	if k, is := t.rules.(*knockout); is {
		return k.final
	}
	return nil
}

// Height is the most matches that lead to a place.
func (n *Node) Height() int {
	if n.From[0] == nil {
		return 0
	}
	return 1 + max(n.From[0].Height(), n.From[1].Height())
}

// walk visits the places from the top of the bracket down, each after those that lead to it.
func (n *Node) walk(depth int, visit func(n *Node, depth int)) {
	if n.From[0] != nil {
		n.From[0].walk(depth+1, visit)
		n.From[1].walk(depth+1, visit)
	}
	visit(n, depth)
}

func (n *Node) ready() bool {
	return n.Entrant == Nobody && n.From[0].Entrant != Nobody && n.From[1].Entrant != Nobody
}

// knockout is a bracket of pairs. See [heats] for more boards.
type knockout struct {
	t                     *Tournament
	final                 *Node
	walkedOver, forfeited [MaxEntrants]int
}

// newKnockout gives the top seeds the byes, and has them meet last.
func newKnockout(t *Tournament) *knockout {
	seeds := t.seeds()
	var place func(seed, field int) *Node
	place = func(seed, field int) *Node {
		rival := 2*field - 1 - seed
		if rival >= len(seeds) {
			return &Node{Entrant: seeds[seed]}
		}
		return &Node{Entrant: Nobody, From: [2]*Node{place(seed, 2*field), place(rival, 2*field)}}
	}
	return &knockout{t: t, final: place(0, 1)}
}

// came sets a late entrant against someone who waits for a match and has come the least far: first of all, one with a bye.
func (k *knockout) came(entrant int, first bool) {
	if !first {
		return
	}
	best, bestDepth := k.final, 0
	k.final.walk(0, func(match *Node, depth int) {
		for _, n := range match.From {
			if match.Entrant == Nobody && cmp.Or(n.Height()-best.Height(), depth-bestDepth) < 0 {
				best, bestDepth = n, depth
			}
		}
	})
	*best = Node{Entrant: Nobody, From: [2]*Node{new(*best), {Entrant: entrant}}}
	k.walkOver()
}

func (k *knockout) left(int) { k.walkOver() }

func (k *knockout) walkovers(entrant int) (won, lost int) {
	return k.walkedOver[entrant], k.forfeited[entrant]
}

// walkOver sends on those whose opponents have left.
func (k *knockout) walkOver() {
	k.final.walk(0, func(n *Node, _ int) {
		for side, from := range n.From {
			if n.ready() && k.t.tallies[from.Entrant].Gone {
				n.Entrant = n.From[1-side].Entrant
				k.walkedOver[n.Entrant]++
				k.forfeited[from.Entrant]++
			}
		}
	})
}

// due is the uppermost match of the earliest round.
func (k *knockout) due() (match *Node, depth int) {
	k.final.walk(0, func(n *Node, d int) {
		if n.ready() && (match == nil || d > depth) {
			match, depth = n, d
		}
	})
	return match, depth
}

func (k *knockout) next() []int {
	if match, _ := k.due(); match != nil {
		return []int{match.From[0].Entrant, match.From[1].Entrant}
	}
	return nil
}

func (k *knockout) decided(result *saved.Step) {
	match, _ := k.due()
	match.Entrant = result.Entrant
	k.walkOver()
}

func (k *knockout) ranking() []int {
	var short [MaxEntrants]int // of the title, in rounds
	k.final.walk(0, func(n *Node, depth int) {
		if n.Entrant != Nobody {
			short[n.Entrant] = depth
		}
	})
	all := k.t.everyone()
	slices.SortStableFunc(all, func(a, b int) int { return cmp.Or(short[a]-short[b], k.t.byLastMatch(a, b)) })
	return all
}
