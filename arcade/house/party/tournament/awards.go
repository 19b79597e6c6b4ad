package tournament

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/engine"
)

// Feat is what an award is for.
type Feat int

// The feats, in the order in which they are given.
const (
	Upset  Feat = iota // the widest gap in rating that was overcome
	Attack             // rows sent in one match
	Speed              // pieces a minute, over one match
	Combo
	Spins // in all matches
	Lines // in all matches
	Grit  // ticks of the longest match that was lost
	Feats
)

// leastUpset is a gap in rating at which the favourite wins two in three.
const leastUpset = 120

// Award is the best that anyone did at a feat.
type Award struct {
	Feat           Feat
	Entrant, Value int
}

// Awards returns at most so many, shared as widely as the truth allows. They go to people, if any have entered.
func (t *Tournament) Awards(most int) []Award {
	feats := t.feats()
	people := slices.ContainsFunc(t.Entrants, func(e saved.Entrant) bool { return e.Level == 0 })
	var firsts, seconds []Award
	for feat := range Feats {
		best := Award{Feat: feat}
		for i, e := range t.Entrants {
			if (e.Level == 0 || !people) && feats[i][feat] > best.Value {
				best.Entrant, best.Value = i, feats[i][feat]
			}
		}
		switch {
		case best.Value == 0:
		case slices.ContainsFunc(firsts, func(a Award) bool { return a.Entrant == best.Entrant }):
			seconds = append(seconds, best)
		default:
			firsts = append(firsts, best)
		}
	}
	all := slices.Concat(firsts, seconds)
	return all[:min(len(all), most)]
}

func (t *Tournament) feats() (all [MaxEntrants][Feats]int) {
	for _, s := range t.Steps {
		if s.Ticks <= 0 || !isMatch(&s) {
			continue
		}
		for _, entrant := range s.Sides {
			own, score := &all[entrant], ScoreOf(&s, entrant)
			own[Attack], own[Combo] = max(own[Attack], score.Attack), max(own[Combo], score.Combo)
			own[Speed] = max(own[Speed], score.Pieces*60*engine.TicksPerSecond/s.Ticks)
			own[Spins] += score.Spins
			own[Lines] += score.Lines
		}
		order := Order(&s)
		winner, runnerUp := order[0], order[1]
		if s.Game == "" { // nobody is knocked out of the other games
			all[runnerUp][Grit] = max(all[runnerUp][Grit], s.Ticks)
		}
		for _, loser := range order[1:] {
			if gap := t.Entrants[loser].Rating - t.Entrants[winner].Rating; gap >= leastUpset {
				all[winner][Upset] = max(all[winner][Upset], gap)
			}
		}
	}
	return all
}
