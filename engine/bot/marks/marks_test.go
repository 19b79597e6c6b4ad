package main

import (
	"strings"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/internal/pilot"
	"isodrop/engine/bot/sim"
)

// A yardstick that topped out by itself would measure nothing.
func TestDellacherieSurvivesAlone(t *testing.T) {
	r, err := sim.Run(t.Context(), sim.Plan{
		Setup: engine.NewSetup(engine.Modern().ForMode(engine.Endless), 1), Games: 1, Pieces: 5000,
		Open: func(engine.Seat, uint64) (bot.Driver, error) {
			return &dellacherie{pilot: pilot.New(duelPace)}, nil
		},
	})
	if err != nil || r.Wins[0] != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestMeasure(t *testing.T) {
	var out strings.Builder
	err := measure("dellacherie", options{rules: engine.PresetModern, games: 3, seed: 1, to: 8}, &out)
	if err != nil || !strings.HasPrefix(out.String(), "level 8 against Dellacherie: 3 won, 0 lost") {
		t.Errorf("got %q, %v", &out, err)
	}
}
