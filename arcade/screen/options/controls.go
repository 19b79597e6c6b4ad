package options

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// binding is one button of one player on one sort of device.
type binding struct {
	side   engine.Seat
	family input.Family
	button engine.Button
}

func (b binding) key() string { return config.BindingKey(b.side, b.family, b.button) }

func (b binding) controls(cfg *config.Config) []input.Control {
	return cfg.Players[b.side].Controls(b.family, b.button)
}

// OpenControls shows the bindings of whoever pressed last.
func (o *Menus) OpenControls() {
	shown := &binding{side: o.Kit.Keys.Side, family: o.Kit.Keys.Family}
	o.Kit.OpenMenu(ui.MenuPage{Name: "controls", Title: "Controls", Items: func() []ui.Item {
		about := text.T("An arcade stick is any joystick that is not a known gamepad.")
		if o.Router.Cabinet() {
			about = text.T("A cabinet reads a gamepad as an arcade stick, unless its gamepad controls have been changed.")
		}
		items := []ui.Item{
			o.playerRow(&shown.side),
			ui.Spinner(text.T("Device"), ui.FamilyName(shown.family), about, func(step int) {
				shown.family = input.Family(ui.Wrap(int(shown.family)+step, input.Families))
			}),
		}
		if shown.family == input.Keyboard && o.Router.Cabinet() {
			it := ui.Fact(text.T("The keys follow the cabinet layout"), "")
			it.Help = text.T("To rebind them, set kiosk.controls to keyboard in the config file.")
			return append(items, it)
		}
		if shown.family == input.Keyboard {
			items = append(items, o.layoutRow())
		}
		items = append(items, o.oneHandRows(*shown)...)
		for b := range engine.Button(engine.Buttons) {
			items = append(items, o.bindingRow(shown, b))
		}
		if half := (binding{shown.side, shown.family, engine.Rotate180}); len(half.controls(o.Prefs.Config())) > 0 {
			items = append(items, ui.Button(text.T("Unbind the half turn"), text.T("For this device."), func() { o.Prefs.Set(half.key(), "") }))
		}
		return append(items,
			o.Row(Setting{Label: "Rumble", Key: config.PlayerKey(shown.side, "rumble"), Help: "For incoming garbage and big clears."}),
			o.Row(Setting{
				Label: "Swap confirm and back", Key: config.PlayerKey(shown.side, "swap_confirm"),
				Help: "On a gamepad, B confirms and A goes back. Nintendo's pads have them the other way round.",
			}),
			ui.Button(text.T("Restore defaults"), text.T("For this device."), func() { o.askToRestore(*shown) }),
			ui.Button(text.T("Key test"), text.T("Finds the keys that your keyboard drops when several are held."), o.openKeyTest),
		)
	}})
}

func (o *Menus) bindingRow(shown *binding, b engine.Button) ui.Item {
	it := ui.Button(pages.ButtonLabel(b), text.T("Select, then press the key or button that you want."), func() {
		o.Kit.Stack.Push(&captureScreen{kit: o.Kit, player: o.playerName(shown.side), button: b, ticksLeft: capturePatience, caught: func(c input.Control) {
			shown.family, shown.button = c.Family(), b
			o.bind(*shown, c)
		}})
	})
	if it.Caps = o.Kit.Keys.CapsAt(shown.side, binding{shown.side, shown.family, b}.controls(o.Prefs.Config())...); len(it.Caps) == 0 {
		it.Value = text.T("None")
	}
	return it
}

func (o *Menus) askToRestore(shown binding) {
	sides, message := []engine.Seat{shown.side}, text.Format("%s's buttons go back to how they came.", o.playerName(shown.side))
	if shown.family == input.Keyboard {
		sides, message = []engine.Seat{0, 1, 2, 3}, text.T("All players' keys go back to how they came.") // one's defaults may be among the other's keys
	}
	o.Kit.Confirm(text.T("Restore defaults?"), message, text.T("Restore"), func() {
		change := map[string]string{}
		for _, side := range sides {
			for b := range engine.Button(engine.Buttons) {
				key := binding{side, shown.family, b}.key()
				change[key] = config.Default(key)
			}
		}
		o.Prefs.Change(change)
	})
}
