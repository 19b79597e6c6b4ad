// Command tune learns the computer player's weights by self-play, on one core.
//
// It is fitted value iteration. From a state, a search over fresh random pieces and some garbage finds the best line;
// the state's worth is fitted to that line's score by ridge regression, and play goes on from where the line ends.
// It starts from plain.json, the few untuned weights that levels 1 and 2 use.
//
// These commands make the built-in weights, in about ten minutes. After a change of the features or the scoring, run
// them again, and then measure docs/balance.md again.
//
//	weights=engine/bot/internal/search/weights
//	go run ./engine/bot/tune -rounds 40 -samples 3000 -memory 0.7 -out $weights/modern.json
//	go run ./engine/bot/tune -from $weights/modern.json -rounds 24 -samples 6000 -width 20 -memory 0.85 -seed 2 -out $weights/modern.json
//	go run ./engine/bot/tune -rules classic -rounds 20 -samples 15000 -width 8 -garbage 0.08 -memory 0.7 -out $weights/classic.json
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"isodrop/engine"
	"isodrop/engine/bot/internal/decimal"
	"isodrop/engine/bot/internal/search"
)

type options struct {
	rules, from, out string
	rounds, samples  int
	width            int
	garbage, explore float64
	memory, ridge    float64
	seed             uint64
}

func main() {
	var o options
	flag.StringVar(&o.rules, "rules", engine.PresetModern, "preset to tune for")
	flag.StringVar(&o.from, "from", "", "file of weights to start from (default: the plain ones)")
	flag.StringVar(&o.out, "out", "weights.json", "file to write after each round")
	decimal.Var(flag.CommandLine, &o.rounds, "rounds", 60, "rounds of play and fitting")
	decimal.Var(flag.CommandLine, &o.samples, "samples", 4000, "searches a round")
	decimal.Var(flag.CommandLine, &o.width, "width", 12, "beam width")
	flag.Float64Var(&o.garbage, "garbage", 0.15, "rows of garbage received a piece")
	flag.Float64Var(&o.explore, "explore", 0.15, "share of searches that go on from a worse line")
	flag.Float64Var(&o.memory, "memory", 0.8, "share of the earlier samples' weight that a round keeps")
	flag.Float64Var(&o.ridge, "ridge", 30, "pull of each weight to where it started, in samples")
	decimal.Var(flag.CommandLine, &o.seed, "seed", 1, "seed of the pieces and the garbage")
	flag.Parse()
	if err := tune(o, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func tune(o options, log io.Writer) error {
	rules, ok := engine.Preset(o.rules)
	if !ok {
		return fmt.Errorf("there are no rules called %q: use modern or classic", o.rules)
	}
	if o.width < 1 || o.samples < 1 || o.ridge <= 0 {
		return fmt.Errorf("width, samples and ridge are %d, %d and %g, and must be above 0", o.width, o.samples, o.ridge)
	}
	weights := search.Plain().Attacking()
	if o.from != "" {
		data, err := os.ReadFile(o.from)
		if err != nil {
			return err
		}
		if weights, err = search.ParseWeights(data); err != nil {
			return fmt.Errorf("%s: %w", o.from, err)
		}
	}
	play, fit := newSelfPlay(&rules, o), newRegression(weights, o.ridge)
	for round := 1; round <= o.rounds; round++ {
		fit.fade(o.memory)
		samples, attack, losses := play.collect(weights)
		fit.addAll(&rules, samples)
		fit.solve(weights)
		fmt.Fprintf(log, "round %d: %.3f rows a piece, losses: %d\n", round, attack, losses)
		if err := os.WriteFile(o.out, weights.Encode(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
