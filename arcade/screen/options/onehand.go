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

// gripOf is -1 for controls of the player's own.
func gripOf(cfg *config.Config, of binding) int {
	for grip := range grips {
		change, same := gripChange(of, grip), true
		for side := range engine.AllSeats {
			for b := range engine.Button(engine.Buttons) {
				at := binding{side, of.family, b}
				if want, covered := change[at.key()]; covered && want != config.FormatControls(at.controls(cfg)...) {
					same = false
				}
			}
		}
		if same {
			return grip
		}
	}
	return -1
}

// oneHandRows has no row for a stick, or for a board that has no share of the keyboard.
func (o *Menus) oneHandRows(of binding) []ui.Item {
	if of.family == input.Joystick || of.family == input.Keyboard && of.side > 1 {
		return nil
	}
	grip := gripOf(o.Prefs.Config(), of)
	return []ui.Item{ui.Spinner(text.T("One hand"), text.T(grips[max(grip, 0)]), text.T("Puts every action under one hand."), func(step int) {
		use := func() { o.Prefs.Change(gripChange(of, ui.Wrap(max(grip, 0)+step, len(grips)))) }
		if grip >= 0 && gripOf(o.Prefs.Saved().Config(), of) >= 0 {
			use()
			return
		}
		o.Kit.Confirm(text.T("Replace your own keys?"), text.T("The one-handed layout takes their place."), text.T("Replace"), use)
	})}
}
