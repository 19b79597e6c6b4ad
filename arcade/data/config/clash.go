package config

import (
	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/engine"
	"isodrop/input"
)

// clash is one control with two jobs.
type clash struct {
	control input.Control
	keys    [2]string
}

// findClash returns the first clash. The players share the keyboard, but each has a pad or a stick of their own.
func findClash(c *Config) (clash, bool) {
	var found []clash
	claim := func(jobs map[input.Control]string, key string, list []input.Control) {
		for _, control := range list {
			if other, taken := jobs[control]; taken {
				found = append(found, clash{control, [2]string{other, key}})
			}
			jobs[control] = key
		}
	}
	keyboard := map[input.Control]string{}
	devices := []map[input.Control]string{keyboard} // those that a kiosk's switches are on
	for seat := range engine.BySeat(c.Players[:]) {
		pad := map[input.Control]string{}
		if seat < duelSeats {
			devices = append(devices, pad)
		}
		for family := range input.Family(input.Families) {
			jobs := pad
			if family == input.Keyboard {
				jobs = keyboard
			}
			for button := range engine.Button(engine.Buttons) {
				claim(jobs, BindingKey(seat, family, button), c.Players[seat].Controls(family, button))
			}
		}
	}
	if k := &c.Kiosk; k.Enabled {
		if k.Controls == "cabinet" {
			panel := map[input.Control]string{}
			for _, keys := range input.CabinetLayout.Keys[:k.Sides] {
				claim(panel, "kiosk.controls", keys)
			}
			devices = append(devices, panel)
		}
		for _, jobs := range devices {
			claim(jobs, "kiosk.coin", k.Coin)
			for side, start := range engine.BySeat(k.Start[:]) {
				claim(jobs, StartKey(side), start)
			}
			claim(jobs, "kiosk.service", k.Service)
		}
	}
	if len(found) == 0 {
		return clash{}, false
	}
	return found[0], true
}

func (c clash) blame(blamed, other string) *mistake.Mistake {
	return mistake.Errorf("%s has %s, which is already taken by %s", blamed, c.control.String(), other).Advise("give one of them another")
}
