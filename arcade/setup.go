package arcade

import (
	"cmp"
	"slices"

	"isodrop/arcade/config"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

const nameLength = 12

func (a *App) openSetup() {
	a.push(a.newMenu("setup", "Set-up", func() []item {
		rules := a.settingItems(
			setting{label: "Rules", key: "rules.preset", help: "Classic has no hold, no kicks, no spins and one preview."},
			setting{label: "Start level", key: "rules.start_level", help: "How fast the pieces fall at first."},
			setting{label: "Board width", key: "rules.board.width"},
			setting{label: "Board height", key: "rules.board.height"},
		)
		if a.plan.solo() {
			return append(rules, a.nameItem(0), a.handlingPresetItem("Handling", 0))
		}
		items := slices.Insert(rules, 1, a.settingItem(setting{label: "First to", key: "rules.first_to", help: "The rounds that win a match."}))
		items = append(items, a.settingItem(setting{
			label: "Auto handicap", key: "rules.auto_handicap", help: "Whoever keeps losing sends more garbage, until they catch up.",
		}))
		for side, title := range [...]string{"Left board", "Right board"} {
			items = append(items, heading(title), a.seatItem(side))
			if a.plan.seats[side].Human() {
				items = append(items, a.nameItem(side), a.handlingPresetItem("Handling", side))
			}
			items = append(items, a.settingItem(setting{
				label: "Attack", key: config.PlayerKey(side, "attack_percent"), step: 25, unit: "%",
				help: "A handicap: scales the garbage that this side sends.",
			}))
		}
		return items
	}))
}

func (a *App) seatItem(side int) item {
	spec, value := a.plan.seats[side], "A person"
	if !spec.Human() {
		value = spec.Name()
	}
	return spinner("Played by", value, "CPU 1 loses to a beginner. CPU 10 beats nearly anyone.", func(step int) {
		if level := wrap(spec.Level()+step, bot.MaxLevel+1); level > 0 {
			a.seatSide(side, seat.CPU(level))
		} else {
			a.seatSide(side, seat.Spec{})
		}
	})
}

func (a *App) seatSide(side int, spec seat.Spec) {
	p := a.plan
	p.seats[side] = spec
	a.flagSeats[side] = nil
	a.setPlan(p)
	a.change(a.seatSettings())
}

// seatSettings remembers the planned seats. An outside bot is never stored: only a flag may start a program.
func (a *App) seatSettings() map[string]string {
	values := map[string]string{}
	for side, spec := range a.plan.seats {
		if spec.Human() || spec.Level() > 0 {
			values[config.PlayerKey(side, "seat")] = spec.String()
		}
	}
	return values
}

func (a *App) nameItem(side int) item {
	key := config.PlayerKey(side, "name")
	it := button("Name", "", func() {
		suggestion := slotsOf(a.settings.Get(key), nameLength)
		entry := &entryScreen{
			App: a, logName: "name", alphabet: letters, keepCase: true, cancel: a.pop,
			page: view.Entry{Title: "Your name", Slots: slices.Clone(suggestion), Seat: side},
		}
		entry.done = func(name string) {
			a.pop()
			if !slices.Equal(entry.page.Slots, suggestion) { // a longer name from the file stays whole
				a.set(key, cmp.Or(name, config.Default(key)))
				a.evening = evening{seats: a.evening.seats} // someone else has sat down
			}
		}
		a.push(entry)
	})
	it.Value = a.settings.Get(key)
	return it
}

// swapSides lets two people change places with all that is theirs. The keys stay, as they belong to a side of the keyboard.
func (a *App) swapSides() {
	a.swapPads()
	a.evening.swapSides()
	slices.Reverse(a.flagSeats[:])
	p := a.plan
	slices.Reverse(p.seats[:])
	a.setPlan(p)

	change := map[string]string{}
	if p.seats[0] != p.seats[1] {
		change = a.seatSettings()
	}
	swap := func(key func(side int) string) {
		for side := range p.seats {
			value := a.settings.Get(key(1 - side))
			if value == config.Default(key(1-side)) {
				value = config.Default(key(side)) // Player 2 becomes Player 1
			}
			if value != a.settings.Get(key(side)) {
				change[key(side)] = value
			}
		}
	}
	for _, name := range append(handlingKeys[:], "name", "attack_percent", "ghost", "rumble") {
		swap(func(side int) string { return config.PlayerKey(side, name) })
	}
	for b := range engine.Button(engine.Buttons) {
		swap(func(side int) string { return binding{side, input.Gamepad, b}.key() })
		swap(func(side int) string { return binding{side, input.Joystick, b}.key() })
	}
	a.change(change)
}
