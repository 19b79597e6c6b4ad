package options

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// grips are the values of the row: the usual controls, and then each [input.Hand].
var grips = [...]text.Message{"Off", "Left hand", "Right hand"}

// gripChange returns the settings of a grip. On the keyboard it moves the other player's keys out of the way.
func gripChange(of binding, grip int) map[string]string {
	change := map[string]string{}
	set := func(side engine.Seat, controls input.Bindings) {
		for b := range engine.Button(engine.Buttons) {
			key := binding{side, of.family, b}.key()
			if change[key] = config.FormatControls(controls[b]...); grip == 0 {
				change[key] = config.Default(key)
			}
		}
	}
	if hand := input.Hand(max(grip-1, 0)); of.family == input.Keyboard {
		own, other := hand.Keys()
		set(of.side, own)
		set(1-of.side, other)
	} else {
		set(of.side, hand.Pad())
	}
	return change
}

// gripOf is 0 unless a player's controls are those of a hand. A half turn, which no hand has, makes no difference.
func gripOf(cfg *config.Config, of binding) int {
	for grip := 1; grip < len(grips); grip++ {
		if !differs(cfg, of, grip, func(at binding) bool { return at.side == of.side && at.button != engine.Rotate180 }) {
			return grip
		}
	}
	return 0
}

// differs reports whether taking a grip would change one of the bindings that count.
func differs(cfg *config.Config, of binding, grip int, counts func(binding) bool) bool {
	change := gripChange(of, grip)
	for side := range engine.AllSeats {
		for b := range engine.Button(engine.Buttons) {
			at := binding{side, of.family, b}
			if want, covered := change[at.key()]; covered && counts(at) && want != config.FormatControls(at.controls(cfg)...) {
				return true
			}
		}
	}
	return false
}

// losesOwnControls reports whether another grip would replace something that the players chose.
func losesOwnControls(cfg *config.Config, of binding) bool {
	return differs(cfg, of, gripOf(cfg, of), func(binding) bool { return true })
}

// oneHandRows has no row for a stick, or for a board that has no share of the keyboard.
func (o *Menus) oneHandRows(of binding) []ui.Item {
	if of.family == input.Joystick || of.family == input.Keyboard && of.side > 1 {
		return nil
	}
	grip := gripOf(o.Prefs.Config(), of)
	return []ui.Item{ui.Spinner(text.T("One hand"), text.T(grips[grip]), text.T("Puts every action under one hand."), func(step int) {
		use := func() { o.Prefs.Change(gripChange(of, ui.Wrap(grip+step, len(grips)))) }
		if !losesOwnControls(o.Prefs.Config(), of) && !losesOwnControls(o.Prefs.Saved().Config(), of) {
			use()
			return
		}
		o.Kit.Confirm(text.T("Replace your own keys?"), text.T("The one-handed layout takes their place."), text.T("Replace"), use)
	})}
}
