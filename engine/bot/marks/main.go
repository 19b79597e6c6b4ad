// Command marks measures the computer player against the marks in docs/computer.md, on one core.
//
//	go run ./engine/bot/marks dellacherie
//	go run ./engine/bot/marks ladder
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"

	"isodrop/engine"
	"isodrop/engine/bot"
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
}

func main() {
	var o options
	flag.StringVar(&o.rules, "rules", engine.PresetModern, "preset to play")
	flag.IntVar(&o.games, "games", 100, "rounds for each pairing")
	flag.Uint64Var(&o.seed, "seed", 1, "seed of the first round")
	flag.Float64Var(&o.pps, "pps", 0, "pace of both sides (default: each level's own, and 2 against Dellacherie)")
	flag.IntVar(&o.from, "from", bot.MinLevel+1, "lowest level of the ladder to measure")
	flag.IntVar(&o.to, "to", bot.MaxLevel, "highest level to measure")
	flag.Parse()
	if err := measure(flag.Arg(0), o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "marks:", err)
		os.Exit(1)
	}
}

func measure(mark string, o options, out io.Writer) error {
	switch mark {
	case "dellacherie":
		if o.pps == 0 {
			o.pps = duelPace
		}
		return pair([2]int{o.to, yardstick}, o, out)
	case "ladder":
		for level := max(o.from, bot.MinLevel+1); level <= o.to; level++ {
			if err := pair([2]int{level, level - 1}, o, out); err != nil {
				return err
			}
		}
		return nil
	}
	return fmt.Errorf("there is no mark called %q: use dellacherie or ladder", mark)
}

func pair(levels [2]int, o options, out io.Writer) error {
	rules, ok := engine.Preset(o.rules)
	if !ok {
		return fmt.Errorf("there are no rules called %q: use modern or classic", o.rules)
	}
	result, err := sim.Run(context.Background(), sim.Plan{
		Setup: engine.Setup{Rules: rules, Seed: o.seed, Players: [2]engine.Player{bot.Handling(), bot.Handling()}},
		Games: o.games,
		Open: func(seat int) (bot.Driver, error) {
			if levels[seat] == yardstick {
				return &dellacherie{pilot: pilot.New(o.pps)}, nil
			}
			return bot.New(levels[seat], bot.Options{Seed: o.seed + uint64(seat), PPS: o.pps}), nil
		},
	})
	if err != nil {
		return err
	}
	opponent := fmt.Sprint("level ", levels[1])
	if levels[1] == yardstick {
		opponent = "Dellacherie"
	}
	fmt.Fprintf(out, "level %d against %s: %d won, %d lost, %d drawn; %.2f and %.2f rows a piece; %d s a round\n",
		levels[0], opponent, result.Wins[0], result.Wins[1], result.Draws,
		result.Players[0].AttackPerPiece(), result.Players[1].AttackPerPiece(),
		result.Ticks/engine.TicksPerSecond/max(1, result.Games))
	return nil
}
