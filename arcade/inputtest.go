package arcade

import (
	"fmt"
	"strings"

	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

// inputTest names every control that is held. Every press is under test, so a long hold is the way out.
type inputTest struct {
	*kiosk
	page  view.KeyTest
	tried map[input.Control]bool
	last  input.Signal // the latest press here; a switch that was stuck before is no way out
}

const holdToLeave = 3 * second

func (t *inputTest) name() string { return "inputtest" }
func (t *inputTest) draw()        { t.view.KeyTest(&t.page) }

func (t *inputTest) compose() {
	t.page = view.KeyTest{Title: "Input test", Instruction: "Press every switch. Hold one for three seconds to leave."}
	t.lightKeys(&t.page)
	for code := range t.page.Keys {
		t.page.Keys[code].Wanted = t.tried[input.Key(code)]
	}
	var held []string
	for _, s := range t.router.Held() {
		held = append(held, t.describe(&s))
	}
	// A coin's pulse is too short to read while it lasts.
	if t.page.Verdict = strings.Join(held, "  ·  "); len(held) == 0 && len(t.tried) > 0 {
		t.page.Verdict = "Last pressed was " + t.describe(&t.last)
	}
}

func (t *inputTest) describe(s *input.Signal) string {
	meaning := map[input.Action]string{input.Coin: "Coin", input.Start: "Start", input.Up: "Up"}[s.Action]
	if s.Plays {
		meaning = view.ButtonLabel(s.Button)
	}
	if s.Seat != engine.NoSeat {
		meaning = fmt.Sprintf("P%d %s", s.Seat+1, meaning)
	}
	return strings.TrimSuffix(t.ownLabel(s.Control)+": "+meaning, ": ")
}

func (t *inputTest) handle(s *input.Signal) {
	if s.Kind == input.ControlDown {
		t.last, t.tried[s.Control] = *s, true
		if s.Control == input.KeyEscape {
			t.back()
		}
	}
	t.changed()
}

func (t *inputTest) tick() {
	if t.idleTicks >= holdToLeave && t.router.Holds(t.last.Device, t.last.Control) {
		t.back()
	}
}
