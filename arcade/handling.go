package arcade

import (
	"slices"
	"strings"

	"isodrop/arcade/config"
)

var handlingKeys = [4]string{"das_ms", "arr_ms", "soft_drop", "guard_ms"}

type handlingPreset struct {
	name   string
	values [len(handlingKeys)]string
}

var handlingPresets = []handlingPreset{
	{"Relaxed", [...]string{"233", "67", "10", "150"}},
	{"Standard", [...]string{"167", "33", "20", "100"}},
	{"Pro", [...]string{"100", "0", "instant", "50"}},
}

// Whole ticks, since the rules round to those.
var (
	dasSteps   = strings.Fields("0 33 50 67 83 100 117 133 150 167 183 200 233 267 300 350 400 500")
	arrSteps   = strings.Fields("0 17 33 50 67 83 100 133 167 200 250")
	dropSteps  = strings.Fields("2 5 10 20 40 80 instant")
	guardSteps = strings.Fields("0 33 50 67 100 150 200 250 300")
)

// playerItem chooses whose settings a page shows.
func (a *App) playerItem(side *int) item {
	return spinner("Player", a.cfg().Players[*side].Name, "Each player has their own.", func(int) { *side = 1 - *side })
}

func (a *App) handlingPresetItem(label string, side int) item {
	var values [len(handlingKeys)]string
	for i, key := range handlingKeys {
		values[i] = a.settings.Get(config.PlayerKey(side, key))
	}
	current := slices.IndexFunc(handlingPresets, func(p handlingPreset) bool { return p.values == values })
	name := "Custom"
	if current >= 0 {
		name = handlingPresets[current].name
	}
	return spinner(label, name, "Relaxed suits beginners. Pro slides straight to the wall.", func(step int) {
		change := map[string]string{}
		for i, value := range handlingPresets[wrap(current+step, len(handlingPresets))].values {
			change[config.PlayerKey(side, handlingKeys[i])] = value
		}
		a.change(change)
	})
}

func (a *App) openHandling() {
	board := &sideBoard{App: a, side: a.padSide}
	m := a.newMenu("handling", "Handling", func() []item {
		key := func(name string) string { return config.PlayerKey(board.side, name) }
		return slices.Concat(
			[]item{a.playerItem(&board.side), a.handlingPresetItem("Preset", board.side)},
			a.settingItems(
				setting{label: "Repeat delay", key: key("das_ms"), unit: " ms", values: dasSteps, help: "DAS: how long a direction is held before it repeats."},
				setting{
					label: "Repeat interval", key: key("arr_ms"), unit: " ms", values: arrSteps, names: map[string]string{"0": "Instant"},
					help: "ARR: the time between repeats. Instant goes straight to the wall.",
				},
				setting{label: "Soft drop", key: key("soft_drop"), unit: "x", values: dropSteps, help: "How many times faster than gravity."},
				setting{label: "Drop guard", key: key("guard_ms"), unit: " ms", values: guardSteps, help: "A hard drop this soon after a lock is ignored."},
				setting{label: "Ghost", key: key("ghost"), help: "Shows where the piece will land."},
			),
			[]item{button("Try it", "Play on this board with your own controls.", board.try)},
		)
	})
	if _, inGame := a.stack[0].(*gameScreen); inGame {
		m.page.Subtitle = "Changes apply from the next game"
	}
	m.board = board
	a.push(m)
}
