package players

import (
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/handling"
	"isodrop/engine"
	"isodrop/input"
)

// habitKeys are how a side's player likes their controls, wherever they sit.
func habitKeys(side engine.Seat) []string {
	keys := []string{config.PlayerKey(side, "ghost"), config.PlayerKey(side, "hint"), config.PlayerKey(side, "rumble"), config.PlayerKey(side, "swap_confirm")}
	for _, setting := range handling.Settings {
		keys = append(keys, config.PlayerKey(side, setting.Key))
	}
	for _, setting := range handling.Switches {
		keys = append(keys, config.PlayerKey(side, setting.Key))
	}
	return slices.Concat(keys, bindingKeys(side, input.Gamepad), bindingKeys(side, input.Joystick))
}

// Habits returns a side's handling and buttons as the settings of a new player. They have no handicap.
func Habits(from *config.Settings, side engine.Seat) map[string]string {
	settings := map[string]string{}
	collect(settings, side, from, habitKeys(side))
	return settings
}
