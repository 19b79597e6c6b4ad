package sound

import (
	"testing"

	"isodrop/assets/effects"
	"isodrop/engine"
)

func TestEachVerdictHasItsOwnFanfare(t *testing.T) {
	for _, c := range []struct {
		name   string
		solo   bool
		stage  engine.Stage
		winner engine.Seat
		want   *effects.Effect
	}{
		{"a round won", false, engine.RoundOver, 0, effects.RoundWin},
		{"a match won", false, engine.MatchOver, 1, effects.MatchWin},
		{"a draw", false, engine.RoundOver, engine.NoSeat, effects.Draw},
		{"a solo game lost", true, engine.MatchOver, engine.NoSeat, effects.GameOver},
	} {
		m := engine.Match{Stage: c.stage}
		if m.Rules.Solo = c.solo; verdict(&m, c.winner) != c.want {
			t.Errorf("%s has the wrong sound", c.name)
		}
	}
}
