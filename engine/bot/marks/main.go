// Command marks measures the computer player against the marks in docs/balance.md, on one core.
//
//	go run ./engine/bot/marks dellacherie
//	go run ./engine/bot/marks ladder
//	go run ./engine/bot/marks -from 1 styles
//	go run ./engine/bot/marks -games 2 -from 0 review
//	go run ./engine/bot/marks -from 2 -to 5 items
//	go run ./engine/bot/marks -games 5 fourwide
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"os"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/internal/decimal"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/sim"
)

// yardstick stands for the Dellacherie player where a level is asked for.
const yardstick = 0

// duelPace is the pace of both sides against the yardstick, which has none of its own.
const duelPace = 2

type options struct {
	rules    string
	games    int
	seed     uint64
	pps      float64
	from, to int
	pieces   int
	keep     string
}

func main() {
	var o options
	flag.StringVar(&o.rules, "rules", engine.PresetModern, "preset to play")
	decimal.Var(flag.CommandLine, &o.games, "games", 100, "rounds for each pairing")
	decimal.Var(flag.CommandLine, &o.seed, "seed", 1, "seed of the first round")
	flag.Float64Var(&o.pps, "pps", 0, "pace of both sides (default: each level's own, and 2 against Dellacherie)")
	decimal.Var(flag.CommandLine, &o.from, "from", bot.MinLevel+1, "lowest level to measure; in a review, 0 is Dellacherie")
	decimal.Var(flag.CommandLine, &o.to, "to", bot.MaxLevel, "highest level to measure")
	decimal.Var(flag.CommandLine, &o.pieces, "pieces", 2000, "pieces that a style is measured on, at least")
	flag.StringVar(&o.keep, "keep", "", "folder in which a review leaves its replays")
	flag.Parse()
	if err := measure(flag.Arg(0), o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "marks:", err)
		os.Exit(1)
	}
}

func measure(mark string, o options, out io.Writer) error {
	switch mark {
	case "dellacherie":
		o.pps = cmp.Or(o.pps, duelPace)
		return pair([2]int{o.to, yardstick}, o, out)
	case "ladder":
		for level := max(o.from, bot.MinLevel+1); level <= o.to; level++ {
			if err := pair([2]int{level, level - 1}, o, out); err != nil {
				return err
			}
		}
		return nil
	case "styles":
		for level := max(o.from, bot.MinLevel); level <= o.to; level++ {
			h, err := habitsOf(level, o)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "level %d: %v\n", level, h)
		}
		return nil
	case "items":
		return weighItems(o, out)
	case "fourwide":
		return reviewFourWide(o, out)
	case "review":
		for level := o.from; level <= o.to; level++ {
			if err := review(level, o, out); err != nil {
				return err
			}
		}
		return nil
	}
	return fmt.Errorf("there is no mark called %q: use dellacherie, ladder, styles, items, review or fourwide", mark)
}

func (o *options) preset() (engine.Rules, error) {
	rules, ok := engine.Preset(o.rules)
	if !ok {
		return rules, fmt.Errorf("there are no rules called %q: use modern or classic", o.rules)
	}
	return rules, nil
}

func open(level int, seed uint64, pps float64) bot.Driver {
	if level == yardstick {
		return &dellacherie{pilot: pilot.New(pps)}
	}
	return bot.New(level, bot.Options{Seed: seed, PPS: pps})
}

func nameOf(level int) string {
	if level == yardstick {
		return "Dellacherie"
	}
	return fmt.Sprint("level ", level)
}

func pair(levels [2]int, o options, out io.Writer) error {
	rules, err := o.preset()
	if err != nil {
		return err
	}
	result, err := sim.Run(context.Background(), sim.Plan{
		Setup: engine.Setup{Rules: rules, Seed: o.seed, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}},
		Games: o.games,
		Open: func(seat engine.Seat, _ uint64) (bot.Driver, error) {
			return open(levels[seat], o.seed+uint64(seat), o.pps), nil
		},
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "level %d against %s: %d won, %d lost, %d drawn; %.2f and %.2f rows a piece; %d s a round\n",
		levels[0], nameOf(levels[1]), result.Wins[0], result.Wins[1], result.Draws,
		result.Players[0].AttackPerPiece(), result.Players[1].AttackPerPiece(),
		result.Ticks/engine.TicksPerSecond/max(1, result.Games))
	return nil
}
