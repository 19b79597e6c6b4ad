package play

import (
	"slices"

	"isodrop/engine"
)

type seatButton struct {
	seat   engine.Seat
	button engine.Button
}

func (g *gameScreen) apply(seat engine.Seat, edge engine.Edge) {
	key := seatButton{seat, edge.Button}
	if g.held = slices.DeleteFunc(g.held, func(held seatButton) bool { return held == key }); edge.Down {
		g.held = append(g.held, key)
	}
	g.contest.Apply(seat, edge)
}

// pauseContest stops a contest. One that cannot be stopped lets go of its buttons.
func (g *gameScreen) pauseContest() {
	if g.contest.Pause(); !g.contest.Stoppable() {
		g.held = g.held[:0]
	}
}

// catchUpWithKeys tells the contest what the hands have done during a break. A key that stayed down is left alone, so it
// keeps its charge. Of those that went down meanwhile only the ones that work by being held count, so none drops a piece.
func (g *gameScreen) catchUpWithKeys() {
	for _, key := range slices.Clone(g.held) {
		if !g.router.HoldsButton(key.seat, key.button) {
			g.apply(key.seat, engine.Release(key.button))
		}
	}
	for _, s := range g.router.Held() {
		byHolding := s.Button == engine.Left || s.Button == engine.Right || s.Button == engine.SoftDrop
		if s.Plays && byHolding && !slices.Contains(g.held, seatButton{s.Seat, s.Button}) {
			g.apply(s.Seat, s.Edge())
		}
	}
}
