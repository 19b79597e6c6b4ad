package options

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/data/handling"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
)

// PresetRow steps a player through the handling presets.
func (o *Menus) PresetRow(label text.Message, side engine.Seat) ui.Item {
	current := handling.PresetOf(o.Prefs.Config().Players[side].Handling)
	return ui.Spinner(text.T(label), current.Name(), text.T("Relaxed suits beginners. Pro slides straight to the wall."), func(step int) {
		change, next := map[string]string{}, ui.Wrap(int(current)+step, handling.Presets)
		for _, s := range handling.Settings {
			change[config.PlayerKey(side, s.Key)] = s.Spell(s.Presets[next])
		}
		o.Prefs.Change(change)
	})
}

func handlingSetting(s *handling.Setting, side engine.Seat) Setting {
	row := Setting{Key: config.PlayerKey(side, s.Key), Label: s.Label, Help: s.Help, Unit: s.Unit, Names: map[string]text.Message{s.Spell(0): s.Zero}}
	for _, step := range s.Steps {
		row.Values = append(row.Values, s.Spell(step))
	}
	return row
}

// HintRow switches a side's hint.
func (o *Menus) HintRow(side engine.Seat) ui.Item {
	return o.Row(Setting{Label: "Hint", Key: config.PlayerKey(side, "hint"), Help: "Shows where the computer would put the piece. Your opponent sees it too, and it sets no records or ratings."})
}

func (o *Menus) openHandling() {
	side := o.Kit.Keys.Side
	board := o.newSideBoard(seat.Spec{}, &side)
	page := ui.MenuPage{Name: "handling", Title: "Handling", Aside: board, Items: func() []ui.Item {
		items := []ui.Item{o.playerRow(&side), o.PresetRow("Preset", side)}
		for i := range handling.Settings {
			items = append(items, o.Row(handlingSetting(&handling.Settings[i], side)))
		}
		for _, s := range handling.Switches {
			items = append(items, o.Row(Setting{Key: config.PlayerKey(side, s.Key), Label: s.Label, Help: s.Help}))
		}
		return append(items,
			o.Row(Setting{Label: "Ghost", Key: config.PlayerKey(side, "ghost"), Help: "Shows where the piece will land."}),
			o.HintRow(side),
			ui.Button(text.T("Try it"), text.T("Play on this board with your own controls."), board.try),
		)
	}}
	if o.Runner.InMatch() {
		page.Subtitle = "Changes apply from the next game"
	}
	o.Kit.OpenMenu(page)
}
