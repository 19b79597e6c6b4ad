// Package config loads, layers and validates the settings.
//
// [Settings] stacks four layers: the built-in defaults, the file, changes made in the menus, and flags.
// Every setting has a dotted key, such as players.p1.das_ms, and a value that can be read and changed
// as text. [Config] is the typed result.
package config

import (
	"image/color"

	"isodrop/engine"
	"isodrop/input"
)

// Config is the settings in force, shaped like the file.
type Config struct {
	Language string // "auto" or a language's code
	Rules    Rules
	Players  [engine.MaxSeats]Player
	Video    Video
	Audio    Audio
	Kiosk    Kiosk
	Online   Online
}

// Online is how this machine meets others.
type Online struct {
	Relay string // the address of an isodrop-relay, or ""
}

// fromPreset is the value of a rule that is left to the preset.
const fromPreset = -1

// Rules is a preset and what is changed in it.
type Rules struct {
	Preset                  string // engine.PresetModern or engine.PresetClassic
	FirstTo, StartLevel     int
	AutoHandicap, EvenItUp  bool
	Items                   bool
	Width, Height, DropZone int
	SprintLines             int
	SprintPauses            bool

	// Each of these may be fromPreset.
	previews, hold, lockDelayMillis, lockResets, clearDelayMillis int
	garbageDelayMillis, garbagePerLock                            int
	suddenDeathSeconds, secondsPerLevel                           int
}

// Engine returns the versus rules. [engine.Rules.ForMode] makes those of the other modes.
func (r *Rules) Engine() engine.Rules {
	rules, _ := engine.Preset(r.Preset)
	rules.FirstTo, rules.StartLevel = r.FirstTo, r.StartLevel
	rules.Width, rules.Height, rules.DropZone = r.Width, r.Height, r.DropZone
	override := func(rule *int, value, times, per int) {
		if value != fromPreset {
			*rule = (value*times + per/2) / per
		}
	}
	override(&rules.Previews, r.previews, 1, 1)
	override(&rules.LockDelay, r.lockDelayMillis, engine.TicksPerSecond, 1000)
	override(&rules.LockResets, r.lockResets, 1, 1)
	override(&rules.ClearDelay, r.clearDelayMillis, engine.TicksPerSecond, 1000)
	override(&rules.GarbageDelay, r.garbageDelayMillis, engine.TicksPerSecond, 1000)
	override(&rules.GarbagePerLock, r.garbagePerLock, 1, 1)
	override(&rules.SuddenDeathAt, r.suddenDeathSeconds, engine.TicksPerSecond, 1)
	override(&rules.TicksPerLevel, r.secondsPerLevel, engine.TicksPerSecond, 1)
	if r.hold != fromPreset {
		rules.Hold = r.hold == 1
	}
	if r.Items {
		rules.Items = engine.VersusItems()
	}
	return rules
}

// Player is the settings of one seat.
type Player struct {
	Name          string
	Seat          string        // "human", or "cpu:1" to "cpu:10"; the third and fourth may be "none"
	Handling      engine.Player // das_ms, arr_ms, soft_drop, guard_ms, attack_percent and assist
	NeedsHelp     bool          // the assist adjusts itself
	Ghost, Rumble bool
	SwapConfirm   bool                           // on a gamepad, B confirms and A goes back
	Bindings      [input.Families]input.Bindings // keys, pad and stick
}

// Controls returns the controls of a button.
func (p *Player) Controls(family input.Family, button engine.Button) []input.Control {
	return p.Bindings[family][button]
}

// Setup returns what a match of a mode starts from.
func (c *Config) Setup(mode engine.Mode, seed uint64) engine.Setup {
	setup := engine.Setup{Rules: c.Rules.Engine().ForMode(mode), Seed: seed}
	if mode == engine.Sprint {
		setup.Rules = setup.Rules.WithSprintLines(c.Rules.SprintLines)
		if !c.Rules.SprintPauses {
			setup.Rules.ClearDelay = 0
		}
	}
	for seat := range c.Players {
		setup.Players[seat] = c.Players[seat].Handling
	}
	return setup
}

// Video is the window and the look.
type Video struct {
	Fullscreen, VSync bool
	Display           int    // counted from 1
	Renderer          string // auto, software or gpu
	Rotation          int    // 0, 90, 180 or 270
	OverscanPercent   int
	View              string     // isometric or flat
	Theme             string     // midnight, classic or contrast
	Effects           string     // full, reduced or off
	Background        color.RGBA // the zero value leaves it to the theme
	Skin              string     // as written; Settings.SkinPath gives the file to open
	SkinLayout        string     // auto, isodrop, jstris or tetrio
	Opacity           Opacity
	Rates             bool
	TextSize          string
}

// Opacity is how solid each zone is, from 0 to 1.
type Opacity struct{ Well, Drop, Piece float64 }

// Kiosk is the settings of an unattended cabinet.
type Kiosk struct {
	Enabled       bool
	Sides         int
	Controls      string // keyboard or cabinet
	CoinsPerPlay  int    // 0 is free play
	IdleSeconds   int
	AttractVolume int
	PIN           string // in force, whether given or made: empty, or 4 to 8 digits
	Unlock        bool   // the file may take away the price, the PIN or kiosk mode
	Coin, Service []input.Control
	Start         [engine.MaxSeats][]input.Control

	CreditsPerCoin       int    // given each time that CoinsPerPlay coins are in
	CoinValue            string // a sum with its currency, or empty
	Hours, FreeHours     string // such as "Mon-Fri 10:00-22:00"; or always and never
	Venue, Logo, Message string
}
