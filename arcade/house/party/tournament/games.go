package tournament

import (
	"slices"

	"isodrop/engine"
)

// Mix is the game of a party that plays each of the others in turn.
const Mix = "mix"

// mixed is the order of a mix.
var mixed = []engine.Mode{engine.Versus, engine.Frenzy, engine.Race, engine.Score}

// Games lists what a party can play: the modes, and then [Mix].
func Games() (games []string) {
	for _, mode := range mixed {
		games = append(games, string(mode))
	}
	return append(games, Mix)
}

// NextGame is the mode of the next match. A mix changes with each round, which outside a knockout is as many heats as
// seat everyone once. A knockout's mix ends with versus.
func (t *Tournament) NextGame() engine.Mode {
	switch {
	case t.Game == "":
		return engine.Versus
	case t.Game != Mix:
		return engine.Mode(t.Game)
	case t.Format == Knockout:
		return mixed[t.RoundsAfterNext()%len(mixed)]
	}
	heatsInRound := (t.Founders + t.HeatSize() - 1) / t.HeatSize()
	return mixed[t.matches/heatsInRound%len(mixed)]
}

// RoundsAfterNext is 0 if a knockout's next match is its final, 1 for a semi-final, and so on.
func (t *Tournament) RoundsAfterNext() (rounds int) {
	switch rules := t.rules.(type) {
	case *knockout:
		_, rounds = rules.due()
	case *heats:
		for _, round := range rules.plan() {
			if slices.ContainsFunc(round, func(h Heat) bool { return !h.Decided }) {
				rounds++
			}
		}
		rounds = max(rounds-1, 0)
	}
	return rounds
}
