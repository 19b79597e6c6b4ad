package options

import (
	"cmp"
	"slices"
	"strconv"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// RuleRows are the rules that a set-up offers.
func (o *Menus) RuleRows(versus bool) []ui.Item {
	rules := o.Rows(
		Setting{Label: "Rules", Key: "rules.preset", Help: "Classic has no hold, no kicks, no spins and one preview."},
		Setting{Label: "Start level", Key: "rules.start_level", Help: "How fast the pieces fall at first."},
		Setting{Label: "Board width", Key: "rules.board.width"},
		Setting{Label: "Board height", Key: "rules.board.height"},
	)
	if versus {
		return slices.Insert(rules, 1, o.Row(FirstTo))
	}
	return rules
}

// AttackRow is a side's handicap.
func (o *Menus) AttackRow(side engine.Seat) ui.Item {
	return o.Row(Setting{
		Label: "Attack", Key: config.PlayerKey(side, "attack_percent"), Step: 25, Unit: "%d%%",
		Help: "A handicap: scales the garbage that this side sends.",
	})
}

// AssistRow is a side's assist.
func (o *Menus) AssistRow(side engine.Seat) ui.Item {
	assist := o.Prefs.Config().Players[side].Handling.Assist
	return AssistDial(assist, "Slower pieces, less and cleaner garbage, and every line attacks. An assisted solo game sets no record.", func(step int) {
		o.Prefs.Set(config.PlayerKey(side, "assist"), strconv.Itoa(max(0, min(assist+step, engine.MaxAssist))))
	})
}

// AssistDial is a row that shows an assist.
func AssistDial(assist int, help text.Message, adjust func(step int)) ui.Item {
	it := ui.Spinner(text.T("Assist"), text.Number(assist), text.T(help), adjust)
	it.HasBar, it.Bar = true, float64(assist)/engine.MaxAssist
	return it
}

// NameRow gives a side to whoever types their name: a saved player, or else a guest.
func (o *Menus) NameRow(side engine.Seat) ui.Item {
	key := config.PlayerKey(side, "name")
	current := text.Name(o.Prefs.Get(key))
	it := ui.Button(text.T("Name"), text.T("A saved player's name seats them. Any other is a guest's, who starts with no handicap."), func() {
		o.Kit.OpenEntry(ui.Entry{
			Name: "name", Title: text.T("Your name"), Suggestion: current, Length: ui.NameLength, KeepCase: true, Seat: side,
			Done: func(name string) {
				if name != current && o.Prefs.Welcome(side, cmp.Or(name, config.Default(key))) {
					o.Kit.Toasts.Notify(text.Format("%s starts with no handicap", text.Name(o.Prefs.Get(key))))
				}
			},
		})
	})
	if _, saved := o.Prefs.Seats.Player(side); saved {
		it.Label = text.T("Type another name") // this row renames nobody
	} else {
		it.Value = current
	}
	return it
}
