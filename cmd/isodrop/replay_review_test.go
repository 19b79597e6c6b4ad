package main

import (
	"encoding/json"
	"testing"
)

func TestReviewGivesAccuracyAndMistakes(t *testing.T) {
	dir := t.TempDir()
	name, _ := savedGame(t, dir)
	command(dir, "", "replay", "review", name).expect(t, 0, "Ann: too few moves for an accuracy", "0 finesse faults", "played", "better", "Left ")
	command(dir, "", "replay", "review", "missing").expect(t, 1, "there is no replay")

	var report struct {
		Players []struct {
			Accuracy float64 `json:"accuracy"`
			Keys     int     `json:"keys"`
			Faults   *int    `json:"finesse_faults"`
			Mistakes []struct {
				Tick   int    `json:"tick"`
				Reason string `json:"reason"`
			} `json:"mistakes"`
		} `json:"players"`
	}
	mustDo(t, json.Unmarshal([]byte(command(dir, "", "replay", "review", name, "--json").stdout), &report))
	if len(report.Players) != 1 || len(report.Players[0].Mistakes) == 0 {
		t.Fatalf("got %+v", report)
	}
	if p := report.Players[0]; p.Accuracy != 0 || p.Keys == 0 || p.Faults == nil || p.Mistakes[0].Tick == 0 || p.Mistakes[0].Reason == "" {
		t.Errorf("dropping every piece in the middle gets %+v", p)
	}
}
