package store

import (
	"cmp"
	"fmt"
	"strings"

	"isodrop/engine"
)

// Table names one top ten.
type Table struct {
	Mode  engine.Mode `json:"mode"`
	Rules string      `json:"rules"` // such as "modern" or "classic, 8x16, level 5"; empty for win streaks
}

// TableFor returns the table of a game. Rules that differ from their preset in anything that bears on a solo game
// have a table of their own. All of versus has one table, of win streaks.
func TableFor(mode engine.Mode, rules engine.Rules) Table {
	if mode == engine.Versus {
		return Table{Mode: mode}
	}
	preset, _ := engine.Preset(rules.PresetName())
	preset = preset.ForMode(mode)
	parts := []string{rules.PresetName()}
	if mode == engine.Sprint && rules.GoalLines > 0 && rules.GoalLines != engine.StandardSprint {
		parts = append(parts, fmt.Sprint("lines ", rules.GoalLines))
	}
	if rules.Width != preset.Width || rules.Height != preset.Height {
		parts = append(parts, fmt.Sprintf("%dx%d", rules.Width, rules.Height))
	}
	for _, rule := range []struct {
		name          string
		value, preset int
	}{
		{"drop zone", rules.DropZone, preset.DropZone},
		{"level", rules.StartLevel, preset.StartLevel},
		{"previews", rules.Previews, preset.Previews},
		{"lock delay", rules.LockDelay, preset.LockDelay},
		{"lock resets", rules.LockResets, preset.LockResets},
		{"clear delay", rules.ClearDelay, preset.ClearDelay},
	} {
		if rule.value != rule.preset {
			parts = append(parts, fmt.Sprint(rule.name, " ", rule.value))
		}
	}
	switch {
	case rules.Hold && !preset.Hold:
		parts = append(parts, "hold")
	case !rules.Hold && preset.Hold:
		parts = append(parts, "no hold")
	}
	return Table{Mode: mode, Rules: strings.Join(parts, ", ")}
}

// compare is negative if value a ranks above value b.
func (t Table) compare(a, b int) int {
	if t.Mode.Ranking() == engine.ByTime {
		a, b = b, a
	}
	return cmp.Compare(b, a)
}
