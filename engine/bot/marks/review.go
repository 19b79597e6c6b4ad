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
	if level == yardstick {
		o.pps = cmp.Or(o.pps, duelPace)
	}
	var moves, mistakes int
	var marks float64
	lowest, highest := 100.0, 0.0
	for game := range uint64(o.games) {
		r, err := record(level, rules, o.seed+2*game, o.pps)
		if err != nil {
			return err
		}
		if err := keep(r, o.keep, level); err != nil {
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

func record(level int, rules engine.Rules, seed uint64, pps float64) (*replay.Replay, error) {
	rules.FirstTo = engine.MaxFirstTo
	setup := engine.Setup{Rules: rules, Seed: seed, Players: [engine.MaxSeats]engine.Player{bot.Handling(), bot.Handling()}}
	m := engine.NewMatch(setup)
	recorder := replay.NewRecorder(replay.Info{Setup: setup, Mode: engine.Versus, Names: [engine.MaxSeats]string{nameOf(level), nameOf(level)}})
	drivers := [2]bot.Driver{open(level, seed, pps), open(level, seed+1, pps)}
	if level == yardstick {
		// Two of them would play alike, and cancel all that they send.
		drivers[1] = open(level, seed+1, pps*0.9)
	}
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

func keep(r *replay.Replay, folder string, level int) error {
	if folder == "" {
		return nil
	}
	file, err := r.Encode()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, fmt.Sprintf("level-%d-seed-%d%s", level, r.Setup.Seed, replay.Extension)), file, 0o644)
}
