package records

import (
	"slices"
	"testing"

	"isodrop/engine"
)

func TestWhoIsBehind(t *testing.T) {
	for name, c := range map[string]struct {
		wins, stacks [2]int
		stage        engine.Stage
		want         engine.Seat
	}{
		"the start":                  {want: engine.NoSeat},
		"a round down":               {wins: [2]int{1, 0}, want: 1},
		"rounds count before stacks": {wins: [2]int{0, 1}, stacks: [2]int{0, 18}, want: 0},
		"half the well":              {stacks: [2]int{10, 0}, want: engine.NoSeat},
		"past half the well":         {stacks: [2]int{11, 0}, want: 0},
		"both high":                  {stacks: [2]int{14, 15}, want: 1},
		"equally high":               {stacks: [2]int{15, 15}, want: engine.NoSeat},
		"the stack of a lost round":  {wins: [2]int{1, 1}, stacks: [2]int{20, 0}, stage: engine.RoundOver, want: engine.NoSeat},
	} {
		m := engine.NewMatch(engine.NewSetup(engine.Modern(), 0))
		m.Wins[0], m.Wins[1], m.Stage = c.wins[0], c.wins[1], c.stage
		for seat, rows := range c.stacks {
			var err error
			if m.Games[seat].Space, err = engine.ParseSpace(&m.Rules, slices.Repeat([]string{"I........."}, rows)); err != nil {
				t.Fatal(err)
			}
		}
		if got := Behind(&m); got != engine.SetOf(c.want) {
			t.Errorf("%s: seats %v are behind, want %d", name, got.List(), c.want)
		}
	}
}
