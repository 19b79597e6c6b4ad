// Package sim plays computer players against each other, or alone, with no window and no clock.
package sim

import (
	"context"
	"sync"

	"isodrop/engine"
	"isodrop/engine/bot"
)

// SoloPieces is where a solo game stops if the plan does not say: a good player would never top out.
const SoloPieces = 1000

// Plan says what to play. A game is one round, unless FirstTo makes it a match.
type Plan struct {
	Setup  engine.Setup // with the rules of its mode; game n, from 0, has its seed plus n
	Games  int
	Pieces int // a game ends when a player has placed this many; 0 is no limit
	// Open starts the player of a seat, for the game that has a seed.
	Open func(seat engine.Seat, seed uint64) (bot.Driver, error)
	// FirstTo is the rounds that win a game. 0 is 1.
	FirstTo int
	// Tables is how many games to play at once, each with players of its own, so that the totals do not depend on it.
	// With 0, or with Adjust, the same players play one game after another.
	Tables int
	// Adjust, if set, may change each game's setup, given the last one as it ended or at first nil.
	Adjust func(next *engine.Setup, last *engine.Match)
	// Progress, if set, is called with the totals so far once a second of play, and never twice at once.
	Progress func(Result)
	// Watch, if set, is told of every event, by the goroutine that plays its game.
	Watch func(m *engine.Match, e engine.Event)
}

// Run plays the plan. If it is cancelled, or a player cannot be started, it returns the games finished so far.
func Run(ctx context.Context, plan Plan) (Result, error) {
	if plan.Adjust != nil {
		plan.Tables = 0
	}
	if plan.Setup.Rules.Solo && plan.Pieces == 0 {
		plan.Pieces = SoloPieces
	}
	plan.Setup.Rules.FirstTo = max(plan.FirstTo, 1)
	h := hall{plan: plan, result: newResult(plan.Setup.Listed())}
	var tables sync.WaitGroup
	for range max(1, min(plan.Tables, plan.Games)) {
		tables.Go(func() { h.keepTable(ctx) })
	}
	tables.Wait()
	return h.result, h.err
}

// hall deals the games out to the tables, and adds up what they report.
type hall struct {
	plan Plan

	mu     sync.Mutex
	dealt  int
	result Result
	err    error
}

func (h *hall) keepTable(ctx context.Context) {
	t := table{plan: &h.plan, progress: h.showProgress}
	defer t.dismissAll()
	for game, more := h.deal(); more; game, more = h.deal() {
		h.add(t.play(ctx, game))
		if h.plan.Tables > 0 {
			t.dismissAll()
		}
	}
}

func (h *hall) deal() (game int, more bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.dealt++
	return h.dealt - 1, h.dealt <= h.plan.Games && h.err == nil
}

func (h *hall) add(game Result, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil {
		h.result = h.result.plus(game)
	} else if h.err == nil {
		h.err = err
	}
}

func (h *hall) showProgress(m *engine.Match) {
	h.mu.Lock()
	defer h.mu.Unlock()
	soFar := newResult(m.Listed())
	soFar.count(m)
	h.plan.Progress(h.result.plus(soFar))
}
