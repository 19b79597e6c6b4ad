package coach

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
	"isodrop/engine/bot/internal/skill"
	"isodrop/engine/replay"
)

// Costs are in rows of attack.
const (
	// A mistake costs at least mistakeCost, and evidentCost of that can be seen without the previews.
	mistakeCost, evidentCost = 1, 0.9
	// A move's mark falls from 1 to 0 as its cost rises to noMarkCost.
	noMarkCost = 3
	// lostAttackCost is the most that giving up an attack counts against a sound move's mark.
	lostAttackCost = 1
)

const (
	// The boards that the attacking judge keeps at each depth, and the moves a second up to which it can afford them.
	fullWidth = 48
	fullPace  = 7
	// The steady judge looks only as far as a person does.
	steadyDepth, steadyWidth = 3, 8
)

// judge weighs moves in two minds: one plays for attack as the computer does, and one only wants a sound stack.
// A move is as good as the kinder of them says, so neither a flat stack nor a slot for a T is a mistake.
type judge struct {
	setup             *engine.Setup
	rules             *engine.Rules
	attacking, steady search.Style
	searcher          search.Searcher
}

func newJudge(r *replay.Replay) *judge {
	rules := &r.Setup.Rules
	j := &judge{setup: &r.Setup, rules: rules, attacking: skill.Of(skill.Levels).Style(rules, 0)}
	// A wider well has more placements, and a faster game more moves: the time for a minute of play stays the same.
	pieces := 0
	for _, totals := range r.Players {
		pieces += totals.Pieces
	}
	pace := float64(pieces) * engine.TicksPerSecond / float64(max(r.Ticks, 1))
	load := max(pace/fullPace, 1) * max(float64(rules.Width*rules.Width)/100, 1)
	j.attacking.Width = max(int(fullWidth/load), 2)
	j.steady = search.Style{Weights: search.Sound(), Depth: steadyDepth, Width: min(steadyWidth, j.attacking.Width)}
	return j
}

// opinion is one mind's: its own move, and how much worse the played one is, in rows.
type opinion struct {
	better search.Move
	cost   float64
}

// weighing is both opinions of a move.
type weighing struct {
	position          search.Position
	played            search.Move
	outcome           outcome
	attacking, steady opinion
	evident           bool // it is poor even without a look at the previews
}

func (w *weighing) cost() float64 { return min(w.attacking.cost, w.steady.cost) }

// mark is from 0 to 1.
func (w *weighing) mark() float64 {
	cost := w.cost() + min(w.attacking.cost-w.cost(), lostAttackCost)
	return max(1-cost/noMarkCost, 0)
}

// weigh judges a move. It returns false if the game was lost whatever the move.
func (j *judge) weigh(seat engine.Seat, position search.Position, played search.Move) (w weighing, counts bool) {
	w.position, w.played = position, played
	if w.attacking, counts = j.opinion(&w.position, w.played, j.attacking); w.attacking.cost == 0 {
		return w, counts
	}
	w.outcome = j.outcomeOf(seat, &w.position, w.played)
	// A player who keeps a sound stack without hold has done nothing wrong, unless garbage or the top called for it.
	thisPiece := position
	if thisPiece.NoHold = true; played.Piece.Kind != position.Falling.Kind {
		thisPiece.Falling = j.rules.Entry(played.Piece.Kind).Moved(0, -position.Floor)
	}
	if position.Waiting > 0 || w.outcome.lost {
		w.steady, _ = j.opinion(&position, played, j.steady)
	} else {
		w.steady, _ = j.opinion(&thisPiece, played, j.steady)
	}
	if j.rules.Timed() { // where an attack is worth nothing
		w.attacking.cost = w.cost()
	}
	glance, _ := j.opinion(&thisPiece, played, search.Style{Weights: j.steady.Weights, Depth: 1, Width: 1})
	w.evident = glance.cost >= evidentCost
	return w, counts
}

func (j *judge) opinion(p *search.Position, played search.Move, style search.Style) (opinion, bool) {
	best, found := j.searcher.Best(j.rules, p, style, played)
	if !found || best.Lost {
		return opinion{}, false
	}
	if best.Move.Same(played) {
		return opinion{}, true
	}
	// All these boards follow from one move, so fewer of them go as far.
	style.Width = (style.Width + 1) / 2
	followed, found := j.searcher.Follow(j.rules, p, style, played)
	if !found {
		return opinion{}, false
	}
	return opinion{best.Move, float64(max(best.Score-followed.Score, 0)) / search.Row}, true
}
