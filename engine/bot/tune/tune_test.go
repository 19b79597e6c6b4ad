package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
)

func TestRegressionFindsKnownWeights(t *testing.T) {
	var weights search.Weights
	fit := newRegression(&weights, 0.001)
	for a := range 5 {
		for b := range 4 {
			fit.add([]search.Term{{Feature: 3, Amount: a}, {Feature: 9, Amount: a + b}}, float64(700*a-250*(a+b)+90))
		}
	}
	if fit.solve(&weights); weights.Of[3] != 700 || weights.Of[9] != -250 {
		t.Errorf("got %d and %d", weights.Of[3], weights.Of[9])
	}
}

func TestTuningRaisesTheAttack(t *testing.T) {
	o := options{
		rules: engine.PresetClassic, out: filepath.Join(t.TempDir(), "weights.json"),
		rounds: 3, samples: 2500, width: 1, memory: 0.5, ridge: 30, seed: 1,
	}
	if err := tune(o, io.Discard); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(o.out)
	tuned, err := search.ParseWeights(data)
	if err != nil {
		t.Fatal(err)
	}
	rules := engine.Classic()
	o.seed++
	_, before, _ := newSelfPlay(&rules, o).collect(search.Plain().Attacking())
	if _, after, _ := newSelfPlay(&rules, o).collect(tuned); after < before*1.2 {
		t.Errorf("%.3f rows a piece before, and %.3f after", before, after)
	}
}
