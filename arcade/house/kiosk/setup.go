package kiosk

import (
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// setupScreen learns the wiring: it asks for a coin and then for each Start, and saves them all or none.
type setupScreen struct {
	ui.Plain
	o       *operator
	pressed []input.Signal // the coin, then each side's Start
	refusal string
	box     pages.Dialog
}

func (o *operator) openSetup() {
	o.setup = &setupScreen{o: o}
	o.kit.Stack.Push(o.setup)
}

func (*setupScreen) Name() string      { return "setup" }
func (*setupScreen) Traits() ui.Traits { return ui.Overlay }
func (*setupScreen) Tick()             {}
func (s *setupScreen) Draw()           { s.o.kit.View.Dialog(&s.box) }

func (s *setupScreen) Compose() {
	s.box = pages.Dialog{Title: text.T("Insert a coin"), Prompts: s.o.kit.Keys.Prompts("", "Back")}
	if len(s.pressed) > 0 {
		s.box.Title = text.Format("Press player %d's Start", len(s.pressed))
	}
	if s.box.Message = text.Format("Step %d of %d", len(s.pressed)+1, 1+s.o.config().Kiosk.Sides); s.refusal != "" {
		s.box.Message += "\n" + s.refusal
	}
}

func (s *setupScreen) Handle(signal *input.Signal) {
	held := s.o.router.Held()
	if signal.Kind == input.PadJoined && len(held) > 0 && held[len(held)-1].Device == signal.Device && held[len(held)-1].Action == input.NoAction {
		signal = &held[len(held)-1] // an encoder's first press only joins, and may be the coin
	}
	switch {
	case signal.Kind != input.ControlDown, slices.ContainsFunc(s.pressed, func(p input.Signal) bool { return repeats(signal, &p) }):
	case signal.Action == input.Back:
		s.o.kit.Back()
	case s.plays(signal):
		s.refusal = text.Format("%s is for playing. Use another switch.", s.o.kit.Keys.Name(signal.Control))
		s.o.kit.Stack.Changed()
	default:
		s.take(*signal)
	}
}

// repeats is true for a bounce or a further pulse. Two encoders of one make may have the same Start, each for its side.
func repeats(s, earlier *input.Signal) bool {
	return s.Control == earlier.Control && (s.Device == earlier.Device || earlier.Action == input.Coin)
}

func (s *setupScreen) plays(signal *input.Signal) bool {
	_, steers := stickSwitches[signal.Action]
	_, bound := s.o.router.Button(max(signal.Seat, 0), signal.Control)
	return signal.Plays || bound || steers || signal.Action == input.Confirm
}

func (s *setupScreen) take(signal input.Signal) {
	if len(s.pressed) == 0 && signal.Action != input.Coin {
		signal.Action = input.Coin
		s.o.till.insertCoin() // as the kiosk has done already for a switch that it knows
	}
	s.pressed, s.refusal = append(s.pressed, signal), ""
	s.o.kit.Sound.Play(sound.MenuConfirm)
	if s.o.kit.Stack.Changed(); len(s.pressed) > s.o.config().Kiosk.Sides {
		s.o.kit.Stack.Pop()
		s.save(s.pressed[0].Control, s.pressed[1:])
	}
}

func (s *setupScreen) save(coin input.Control, starts []input.Signal) {
	o, cfg := s.o, &s.o.config().Kiosk
	// A coin switch that is known keeps those of the other slots, unless the buttons can send them.
	coins := []input.Control{coin}
	if slices.Contains(cfg.Coin, coin) {
		coins = slices.DeleteFunc(slices.Clone(cfg.Coin), func(c input.Control) bool {
			isStart := slices.ContainsFunc(starts, func(start input.Signal) bool { return start.Control == c })
			return isStart || c == shiftedCoin && c != coin && o.router.Cabinet()
		})
	}
	values := map[string]string{}
	if !slices.Equal(coins, cfg.Coin) {
		values["kiosk.coin"] = config.FormatControls(coins...)
	}
	for side, start := range engine.BySeat(starts) {
		if values[config.StartKey(side)] = config.FormatControls(start.Control); side > 0 && start.Control == starts[0].Control {
			values[config.StartKey(side)] = "" // the first serves every encoder
		}
	}
	if !o.options.Prefs.Change(values) {
		return
	}
	for side, start := range engine.BySeat(starts) { // each encoder gets the side of its first Start
		if start.Device != input.TheKeyboard && !slices.ContainsFunc(starts[:side], func(s input.Signal) bool { return s.Device == start.Device }) {
			o.runner.SeatPad(side, start.Device)
		}
	}
	o.router.Readmit()
	outcome := text.T("The coin switch and the Start buttons are saved.")
	if coin == shiftedCoin && o.router.Cabinet() {
		outcome += "\n" + text.T(shiftedCoinWarning)
	}
	o.kit.Ask("setupdone", text.T("Set up coin and Start"), outcome, ui.Button(text.T("Close"), "", nil))
}
