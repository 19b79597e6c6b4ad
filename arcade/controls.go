package arcade

import (
	"slices"

	"isodrop/arcade/config"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

var familyLabels = [input.Families]string{"Keyboard", "Gamepad", "Arcade stick"}

// binding is one button of one player on one sort of device.
type binding struct {
	side   int
	family input.Family
	button engine.Button
}

func (b binding) key() string { return config.BindingKey(b.side, b.family, b.button) }

func (a *App) bound(b binding) []input.Control {
	return a.cfg().Players[b.side].Bindings[b.family][b.button]
}

func (a *App) openControls() {
	shown := &binding{side: a.padSide, family: a.family}
	a.push(a.newMenu("controls", "Controls", func() []item {
		items := []item{
			a.playerItem(&shown.side),
			spinner("Device", familyLabels[shown.family], "An arcade stick is any joystick that is not a known gamepad.", func(step int) {
				shown.family = input.Family(wrap(int(shown.family)+step, input.Families))
			}),
		}
		if shown.family == input.Keyboard && a.router.Cabinet() {
			it := fact("The keys follow the cabinet layout", "")
			it.help = "To rebind them, set kiosk.controls to keyboard in the config file."
			return append(items, it)
		}
		for b := range engine.Button(engine.Buttons) {
			it := button(view.ButtonLabel(b), "Select, then press the key or button that you want.", func() {
				shown.button = b
				a.push(&captureScreen{App: a, target: shown, ticksLeft: capturePatience})
			})
			if it.Keys = a.labelAll(a.bound(binding{shown.side, shown.family, b})...); len(it.Keys) == 0 {
				it.Value = "None"
			}
			items = append(items, it)
		}
		return append(items,
			a.settingItem(setting{label: "Rumble", key: config.PlayerKey(shown.side, "rumble"), help: "For incoming garbage and big clears."}),
			button("Restore defaults", "For this device.", func() { a.askToRestore(*shown) }),
			heading("Sharing a keyboard"),
			a.layoutItem(),
			button("Key test", "Finds the keys that your keyboard drops when several are held.", a.openKeyTest),
		)
	}))
}

func (a *App) askToRestore(shown binding) {
	sides, whose := []int{shown.side}, a.cfg().Players[shown.side].Name+"'s buttons"
	if shown.family == input.Keyboard {
		sides, whose = []int{0, 1}, "Both players' keys" // one's defaults may be among the other's keys
	}
	a.confirm("Restore defaults?", whose+" go back to how they came.", "Restore", func() {
		change := map[string]string{}
		for _, side := range sides {
			for b := range engine.Button(engine.Buttons) {
				key := binding{side, shown.family, b}.key()
				change[key] = config.Default(key)
			}
		}
		a.change(change)
	})
}

// layoutIndex finds the shipped layout that both players' keys follow, or -1.
func (a *App) layoutIndex() int {
	return slices.IndexFunc(input.Layouts, func(layout input.Layout) bool {
		for side, keys := range layout.Keys {
			for b, key := range keys {
				if !slices.Equal(a.bound(binding{side, input.Keyboard, engine.Button(b)}), []input.Control{key}) {
					return false
				}
			}
		}
		return true
	})
}

func (a *App) useLayout(index int) {
	change := map[string]string{}
	for side, keys := range input.Layouts[index].Keys {
		for b, key := range keys {
			change[binding{side, input.Keyboard, engine.Button(b)}.key()] = config.FormatControls(key)
		}
	}
	a.change(change)
}

func (a *App) layoutItem() item {
	current := a.layoutIndex()
	next := func(step int) { a.useLayout(wrap(current+step, len(input.Layouts))) }
	if current < 0 {
		return spinner("Layout", "Custom", "Your own keys.", func(int) {
			a.confirm("Replace your own keys?", "Both players get the standard layout.", "Replace", func() { next(1) })
		})
	}
	return spinner("Layout", input.Layouts[current].Name, input.Layouts[current].About, next)
}
