package replay

import (
	"slices"

	"isodrop/engine"
)

// A game calls a replay newer when its header has a field that the game does not know. So a new rule marks
// a replay by itself, as an omitzero field of the setup. What is no field is named in the header's "needs".
const needsHalfTurn = "half_turn"

// firstModes are those that every release knows.
var firstModes = []engine.Mode{engine.Versus, engine.Marathon, engine.Endless, engine.Sprint, engine.Ultra}

func (r *Replay) needs() (needs []string) {
	if !slices.Contains(firstModes, r.Mode) {
		needs = append(needs, string(r.Mode))
	}
	for c := r.firstEdge(); !c.ended; c.next() {
		if c.edge.Button == engine.Rotate180 {
			return append(needs, needsHalfTurn)
		}
	}
	return needs
}

func unknownNeed(need string) bool {
	return need != needsHalfTurn && !slices.Contains(engine.Modes(), engine.Mode(need))
}
