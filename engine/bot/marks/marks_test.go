package main

import (
	"strings"
	"testing"

	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/coach"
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

func TestTheCoachLetsAWinningFourWideBeAndDoesNotRateAnIdlePlayer(t *testing.T) {
	rules := engine.Modern()
	rules.FirstTo = 1
	r, err := record([2]bot.Driver{&fourWide{pilot: pilot.New(duelPace)}, idle{}}, [2]string{}, rules, 2002)
	if err != nil || r.Winner != 0 {
		t.Fatalf("seat %d won: %v", r.Winner, err)
	}
	players, err := coach.Review(t.Context(), r, nil)
	if err != nil {
		t.Fatal(err)
	}
	if p := &players[0]; p.Accuracy < 95 || p.Faulty > 0 || p.Feats[0].Praise != coach.Combo {
		t.Errorf("the combo has %v, with %d mistakes", p.Accuracy, p.Faulty)
	}
	if p := &players[1]; p.Rated() || p.Accuracy != 0 || p.Moves != 0 || p.Keys != 0 {
		t.Errorf("the idle player has %v from %d moves", p.Accuracy, p.Moves)
	}
}
