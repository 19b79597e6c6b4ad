package replay

import (
	"testing"

	"isodrop/engine"
)

func TestKeysAndFaultsAddUpOverTheRounds(t *testing.T) {
	setup := engine.NewSetup(engine.Modern(), 1)
	setup.Players[0].GuardMillis = 0
	m, recorder := engine.NewMatch(setup), NewRecorder(Info{Setup: setup, Mode: engine.Versus})
	var want Technique
	for m.Stage != engine.MatchOver {
		if g := &m.Games[0]; m.Stage == engine.Playing && g.Phase == engine.Falling {
			buttons := []engine.Button{engine.HardDrop}
			if g.Stats.Pieces < 2 {
				buttons, want.Faults = []engine.Button{engine.Left, engine.Right, engine.HardDrop}, want.Faults+1
			}
			for _, b := range buttons {
				for _, edge := range []engine.Edge{engine.Press(b), engine.Release(b)} {
					recorder.Edge(&m, 0, edge)
					m.Apply(0, edge, nil)
				}
			}
			want.Keys += len(buttons)
		}
		m.Advance(nil)
		recorder.Advanced(&m)
	}
	if got := recorder.Finish(&m).Technique(); got[0].Keys != want.Keys || got[0].Faults != 6 || want.Faults != 6 || got[1].Keys != 0 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
