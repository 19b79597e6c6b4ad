// Package handling is the one table of the settings for how pieces answer a player's hands.
// The config's schema, the menus and the kiosk's presets all work from it.
package handling

import (
	"slices"
	"strconv"

	"isodrop/arcade/text"
	"isodrop/engine"
)

// Preset is a choice of every setting at once.
type Preset int

// The presets, then what a player has who follows none of them.
const (
	Relaxed Preset = iota
	Standard
	Pro
	Presets = 3

	Custom Preset = -1
)

// Setting is one row of the table.
type Setting struct {
	Key      string // under players.pN
	Field    func(*engine.Player) *int
	Min, Max int
	ZeroWord string // what the config writes for 0, where that is outside the range

	Label, Help text.Message
	Unit        text.Message // with a verb for the number
	Zero        text.Message // shown for 0, if not the number
	Steps       []int        // that a menu offers; the rules round times to whole ticks, but for DAS and ARR
	Presets     [Presets]int
}

// Settings is the table.
var Settings = []Setting{
	{
		Key: "das_ms", Field: func(p *engine.Player) *int { return &p.DASMillis }, Max: engine.MaxDASMillis,
		Label: "Repeat delay", Help: "DAS: how long a direction is held before it repeats.", Unit: "%d ms",
		Steps: []int{0, 33, 42, 50, 58, 67, 75, 83, 92, 100, 108, 117, 125, 133, 142, 150, 167, 183, 200, 233, 267, 300, 350, 400, 500}, Presets: [...]int{233, 167, 100},
	},
	{
		Key: "arr_ms", Field: func(p *engine.Player) *int { return &p.ARRMillis }, Max: engine.MaxARRMillis,
		Label: "Repeat interval", Help: "ARR: the time between repeats. Instant goes straight to the wall.", Unit: "%d ms", Zero: "Instant",
		Steps: []int{0, 2, 4, 6, 8, 11, 14, 17, 21, 25, 33, 50, 67, 83, 100, 133, 167, 200, 250}, Presets: [...]int{67, 33, 0},
	},
	{
		Key: "soft_drop", Field: func(p *engine.Player) *int { return &p.SoftDrop }, Min: engine.MinSoftDrop, Max: engine.MaxSoftDrop, ZeroWord: "instant",
		Label: "Soft drop", Help: "How many times faster than gravity.", Unit: "%dx", Zero: "Instant",
		Steps: []int{2, 5, 10, 20, 40, 80, engine.InstantSoftDrop}, Presets: [...]int{10, 20, engine.InstantSoftDrop},
	},
	{
		Key: "guard_ms", Field: func(p *engine.Player) *int { return &p.GuardMillis }, Max: engine.MaxGuardMillis,
		Label: "Drop guard", Help: "After a piece locks by itself, a hard drop is ignored for this long.", Unit: "%d ms",
		Steps: []int{0, 33, 50, 67, 100, 150, 200, 250, 300}, Presets: [...]int{150, 100, 50},
	},
	{
		Key: "das_cut_ms", Field: func(p *engine.Player) *int { return &p.DASCutMillis }, Max: engine.MaxDASMillis,
		Label: "Cut repeat", Help: "DAS cut: a held direction waits this long when a piece appears.", Unit: "%d ms", Zero: "Off",
		Steps: []int{0, 33, 50, 67, 83, 100, 133, 167, 200, 250, 333, 500},
	},
}

// Switch is a setting that is on or off. The presets leave these alone.
type Switch struct {
	Key         string // under players.pN
	Field       func(*engine.Player) *bool
	Label, Help text.Message
}

// Switches follow the table wherever it is shown.
var Switches = []Switch{
	{
		Key: "soft_drop_cut", Field: func(p *engine.Player) *bool { return &p.SoftDropCut },
		Label: "Cut soft drop", Help: "A held soft drop ends when a piece appears, until it is pressed again.",
	},
	{
		Key: "early_save", Field: func(p *engine.Player) *bool { return &p.EarlySave },
		Label: "Early save", Help: "A turn or hold that is pressed early, or still held, can save a piece that appears in the stack.",
	},
}

// Spell writes a value as the config does.
func (s *Setting) Spell(value int) string {
	if value == 0 && s.ZeroWord != "" {
		return s.ZeroWord
	}
	return strconv.Itoa(value)
}

// Apply gives a player the preset's values, and leaves what is not handling.
func (p Preset) Apply(player *engine.Player) {
	for _, s := range Settings {
		*s.Field(player) = s.Presets[p]
	}
}

// Name is what players call the preset.
func (p Preset) Name() string {
	return text.T(map[Preset]text.Message{Relaxed: "Relaxed", Standard: "Standard", Pro: "Pro", Custom: "Custom"}[p])
}

// PresetOf returns the preset that a player follows, or [Custom].
func PresetOf(player engine.Player) Preset {
	for p := range Preset(Presets) {
		if !slices.ContainsFunc(Settings, func(s Setting) bool { return *s.Field(&player) != s.Presets[p] }) {
			return p
		}
	}
	return Custom
}
