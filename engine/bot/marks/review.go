package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/coach"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/replay"
)

// reviewTicks is the most of each match that is played and reviewed.
const reviewTicks = 180 * engine.TicksPerSecond

// review prints the coach's verdict on matches in which a level plays against itself.
func review(level int, o options, out io.Writer) error {
	rules, err := o.preset()
	if err != nil {
		return err
	}
	rules.FirstTo = engine.MaxFirstTo
	if level == yardstick {
		o.pps = cmp.Or(o.pps, duelPace)
	}
	var moves, mistakes int
	var marks float64
	lowest, highest := 100.0, 0.0
	for game := range uint64(o.games) {
		seed := o.seed + 2*game
		drivers := [2]bot.Driver{open(level, seed, o.pps), open(level, seed+1, o.pps)}
		if level == yardstick {
			// Two of them would play alike, and cancel all that they send.
			drivers[1] = open(level, seed+1, o.pps*0.9)
		}
		r, err := record(drivers, [2]string{nameOf(level), nameOf(level)}, rules, seed)
		if err != nil {
			return err
		}
		if err := keep(r, o.keep, fmt.Sprint("level-", level)); err != nil {
			return err
		}
		players, err := coach.Review(context.Background(), r, nil)
		if err != nil {
			return err
		}
		for _, p := range players {
			moves, mistakes, marks = moves+p.Moves, mistakes+p.Faulty, marks+p.Accuracy*float64(p.Moves)
			lowest, highest = min(lowest, p.Accuracy), max(highest, p.Accuracy)
		}
	}
	fmt.Fprintf(out, "%s: accuracy %.1f (%.1f to %.1f); %.1f mistakes in 100 moves; %d moves\n",
		nameOf(level), marks/float64(max(moves, 1)), lowest, highest, 100*float64(mistakes)/float64(max(moves, 1)), moves)
	return nil
}

// reviewFourWide prints the verdict on rounds of a four-wide combo against a player who presses nothing.
func reviewFourWide(o options, out io.Writer) error {
	rules := engine.Modern()
	rules.FirstTo = 1
	for game := range uint64(o.games) {
		r, err := record([2]bot.Driver{&fourWide{pilot: pilot.New(duelPace)}, idle{}}, [2]string{"four-wide", "idle"}, rules, o.seed+game)
		if err != nil {
			return err
		}
		if err := keep(r, o.keep, "four-wide"); err != nil {
			return err
		}
		players, err := coach.Review(context.Background(), r, nil)
		if err != nil {
			return err
		}
		for seat, p := range players {
			fmt.Fprintf(out, "%s: won %d, sent %d; accuracy %.1f, %d mistakes in %d moves\n", r.Names[seat], r.Wins[seat], r.Players[seat].Attack, p.Accuracy, p.Faulty, p.Moves)
		}
	}
	return nil
}

func record(drivers [2]bot.Driver, names [2]string, rules engine.Rules, seed uint64) (*replay.Replay, error) {
	setup := engine.Setup{Rules: rules, Seed: seed, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}}
	m := engine.NewMatch(setup)
	recorder := replay.NewRecorder(replay.Info{Setup: setup, Mode: engine.Versus, Names: [engine.MaxSeats]string{names[0], names[1]}})
	for m.Tick < reviewTicks && m.Stage != engine.MatchOver {
		for seat, driver := range engine.BySeat(drivers[:]) {
			edges, err := driver.Edges(&m, seat, nil)
			if err != nil {
				return nil, err
			}
			for _, edge := range edges {
				recorder.Edge(&m, seat, edge)
				m.Apply(seat, edge, nil)
			}
		}
		m.Advance(nil)
		recorder.Advanced(&m)
	}
	return recorder.Finish(&m), nil
}

func keep(r *replay.Replay, folder, name string) error {
	if folder == "" {
		return nil
	}
	file, err := r.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-seed-%d%s", name, r.Setup.Seed, replay.Extension)), file, 0o644)
}
