package main

import (
	"context"
	"fmt"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/sim"
)

// habits counts how a level plays.
type habits struct {
	pieces, heights      int // heights is the sum of the stack's at each lock
	lines                int
	quads, spins, combos int // lines cleared by each; a combo counts from its third clear
}

// habitsOf plays a level against itself, so that it has garbage to deal with, and watches both boards.
func habitsOf(level int, o options) (habits, error) {
	const roundPieces = 250
	var h habits
	rules, err := o.preset()
	for seed := o.seed; err == nil && h.pieces < o.pieces; seed += 2 {
		_, err = sim.Run(context.Background(), sim.Plan{
			Setup: engine.Setup{Rules: rules, Seed: seed, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}},
			Games: 1, Pieces: roundPieces, Watch: h.watch,
			Open: func(seat engine.Seat, _ uint64) (bot.Driver, error) {
				return open(level, seed+uint64(seat), o.pps), nil
			},
		})
	}
	return h, err
}

func (h *habits) watch(m *engine.Match, e engine.Event) {
	if e.Kind != engine.EventLock {
		return
	}
	c := e.Clear
	h.pieces, h.heights, h.lines = h.pieces+1, h.heights+m.Games[e.Seat].Space.StackHeight(), h.lines+c.Lines
	if c.Spin != engine.NoSpin {
		h.spins += c.Lines
	} else if c.Lines == 4 {
		h.quads += c.Lines
	}
	if c.Combo >= 2 {
		h.combos += c.Lines
	}
}

func (h habits) percent(lines int) float64 { return 100 * float64(lines) / float64(max(h.lines, 1)) }

func (h habits) height() float64 { return float64(h.heights) / float64(max(h.pieces, 1)) }

func (h habits) String() string {
	return fmt.Sprintf("of 100 lines, %.0f in quads, %.0f in spins, %.0f deep in combos; stack %.1f rows; %d pieces",
		h.percent(h.quads), h.percent(h.spins), h.percent(h.combos), h.height(), h.pieces)
}
