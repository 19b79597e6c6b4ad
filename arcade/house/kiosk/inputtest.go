package kiosk

import (
	"cmp"
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

const holdToLeave = 3 * ui.Second

// inputTest names every control that is held. Every press is under test, so a long hold is the way out.
type inputTest struct {
	ui.Plain
	kit    *ui.Kit
	clock  *ui.Clock
	router *input.Router

	page  pages.KeyTest
	panel *pages.PanelTest // in place of the keyboard, on a cabinet
	tried []input.Signal
	last  input.Signal // the latest press here; a switch that was stuck before is no way out
}

func (t *inputTest) Name() string { return "inputtest" }

func (t *inputTest) Draw() {
	if t.panel != nil {
		t.kit.View.PanelTest(t.panel)
	} else {
		t.kit.View.KeyTest(&t.page)
	}
}

func (t *inputTest) Compose() {
	t.page = pages.KeyTest{Title: text.T("Input test"), Instruction: text.T("Press every switch. Hold one for three seconds to leave.")}
	t.kit.Keys.Light(&t.page)
	for code := range t.page.Keys {
		t.page.Keys[code].Wanted = t.hasTried(input.TheKeyboard, input.Key(code))
	}
	var held []string
	for _, s := range t.router.Held() {
		held = append(held, t.describe(&s))
	}
	// A coin's pulse is too short to read while it lasts.
	if t.page.Verdict = text.Facts(held...); len(held) == 0 && len(t.tried) > 0 {
		t.page.Verdict = text.Format("Last pressed was %s", t.describe(&t.last))
	}
	t.composePanel()
}

func (t *inputTest) composePanel() {
	panel := panelOf(t.router, engine.Seat(2+t.router.Kiosk.ExtraSides))
	if t.panel = nil; panel == nil {
		return
	}
	for side := range panel {
		panel[side].Switches[pages.SwitchUp].Label = text.T("Up")
	}
	for _, s := range t.tried {
		if at := switchOf(panel, t.router, &s); at != nil {
			at.Tried = true
		}
	}
	shareCoin(panel, t.router)
	t.panel = &pages.PanelTest{Title: t.page.Title, Instruction: t.page.Instruction, Panel: panel, Verdict: t.page.Verdict}
}

func (t *inputTest) hasTried(device input.Device, c input.Control) bool {
	return slices.ContainsFunc(t.tried, func(s input.Signal) bool { return s.Device == device && s.Control == c })
}

var switchNames = map[input.Action]text.Message{input.Coin: "Coin", input.Start: "key.Start", input.Up: "Up"}

func (t *inputTest) describe(s *input.Signal) string {
	control, meaning := cmp.Or(t.kit.Keys.Typed(s.Control), text.Key(s.Control.String())), text.T(switchNames[s.Action])
	if s.Plays {
		meaning = pages.ButtonLabel(s.Button)
	}
	switch {
	case s.Seat != engine.NoSeat:
		return text.Format("%s: P%d %s", control, s.Seat+1, meaning)
	case meaning != "":
		return text.Format("%s: %s", control, meaning)
	}
	return control
}

func (t *inputTest) Handle(s *input.Signal) {
	if s.Kind == input.ControlDown {
		if t.last = *s; !t.hasTried(s.Device, s.Control) {
			t.tried = append(t.tried, *s)
		}
		if s.Control == input.KeyEscape {
			t.kit.Back()
		}
	}
	t.kit.Stack.Changed()
}

func (t *inputTest) Tick() {
	if t.clock.Idle >= holdToLeave && t.router.Holds(t.last.Device, t.last.Control) {
		t.kit.Back()
	}
}
