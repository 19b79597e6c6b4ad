package main

import (
	"context"
	"fmt"
	"io"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/sim"
)

// weighItems says how often a computer two levels weaker wins a frenzy: with all items, and then with each left out.
// An item that decided games would move that far.
func weighItems(o options, out io.Writer) error {
	rules, err := o.preset()
	if err != nil {
		return err
	}
	rules = rules.ForMode(engine.Frenzy)
	report := func(what string, rules engine.Rules) error {
		won, games, err := upsets(rules, o)
		if err == nil {
			fmt.Fprintf(out, "%s: the weaker won %d of %d\n", what, won, games)
		}
		return err
	}
	if err := report("all items", rules); err != nil {
		return err
	}
	for item := range engine.ItemKinds {
		without := rules
		without.Items.Leading.Weights[item], without.Items.Trailing.Weights[item] = 0, 0
		if err := report("no "+item.String(), without); err != nil {
			return err
		}
	}
	return nil
}

// upsets plays each level from o.from against the one two above it, up to o.to.
func upsets(rules engine.Rules, o options) (won, games int, err error) {
	for weaker := max(o.from, bot.MinLevel); weaker+2 <= o.to && err == nil; weaker++ {
		var result sim.Result
		result, err = sim.Run(context.Background(), sim.Plan{
			Setup: engine.Setup{Rules: rules, Seed: o.seed, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}},
			Games: o.games, Tables: 1,
			Open: func(seat engine.Seat, seed uint64) (bot.Driver, error) {
				return open(weaker+2*int(seat), 2*seed+uint64(seat), o.pps), nil
			},
		})
		won, games = won+result.Wins[0], games+result.Games
	}
	return won, games, err
}
