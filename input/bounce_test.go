package input

import (
	"testing"
	"time"
)

func TestABounceIsNoCoinButEveryPulseIs(t *testing.T) {
	for name, test := range map[string]struct {
		edges []time.Duration // closing, opening and so on, in ms
		late  time.Duration
		coins int
	}{
		"a bounce as it closes":           {edges: []time.Duration{0, 1, 2, 3, 4, 60}, coins: 1},
		"a bounce as it opens":            {edges: []time.Duration{0, 200, 202, 203}, coins: 1},
		"a long chatter":                  {edges: []time.Duration{0, 5, 10, 15, 20, 25, 30, 80}, coins: 1},
		"fast pulses":                     {edges: []time.Duration{0, 15, 30, 45, 60, 75}, coins: 3},
		"pulses that bounce":              {edges: []time.Duration{0, 1, 2, 20, 40, 41, 42, 60}, coins: 2},
		"a bounce read after one frame":   {edges: []time.Duration{0, 0, 0, 0}, late: 16, coins: 1},
		"pulses read after a long freeze": {edges: []time.Duration{0, 0, 0, 0, 0, 0}, late: 200, coins: 3},
	} {
		var switches CoinSwitches
		coins := 0
		for i, at := range test.edges {
			s := Signal{Kind: []SignalKind{ControlDown, ControlUp}[i%2], Control: Key1, Action: Coin}
			bounces := switches.Bounces(&s, &Event{At: time.Second + at*time.Millisecond, Late: test.late * time.Millisecond})
			if s.Kind == ControlDown && !bounces {
				coins++
			}
		}
		if coins != test.coins {
			t.Errorf("%s: %d coins, want %d", name, coins, test.coins)
		}
	}
}
