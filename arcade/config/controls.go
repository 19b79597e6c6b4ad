package config

import (
	"fmt"
	"slices"
	"strings"

	"isodrop/engine"
	"isodrop/input"
)

const controlSeparator = ", "

// FormatControls returns a list of controls as the value of a setting, such as "A, Left Shift".
func FormatControls(list ...input.Control) string {
	names := make([]string, len(list))
	for i, c := range list {
		names[i] = c.String()
	}
	return strings.Join(names, controlSeparator)
}

// controlParser reads the name of one control.
type controlParser func(name string) (input.Control, *complaint)

func playerControl(family input.Family) controlParser {
	return func(name string) (input.Control, *complaint) {
		c, ok := input.ParseControl(family, name)
		if ok && c.Reserved() {
			return c, &complaint{fmt.Sprintf("cannot have %s, which the game keeps for itself", c), "choose another"}
		}
		if ok {
			return c, nil
		}
		if other, ok := input.ParseAnyControl(name); ok {
			home := [input.Families]string{"a key, so list it under keys", "a gamepad's, so list it under pad", "a joystick's, so list it under stick"}
			return c, &complaint{"cannot have " + quote(name), "that is " + home[other.Family()]}
		}
		return c, unknownControl(name, family)
	}
}

func anyControl(name string) (input.Control, *complaint) {
	c, ok := input.ParseAnyControl(name)
	if !ok {
		return c, unknownControl(name, input.Keyboard, input.Gamepad, input.Joystick)
	}
	return c, nil
}

func unknownControl(name string, families ...input.Family) *complaint {
	var names []string
	for _, family := range families {
		names = append(names, input.ControlNames(family)...)
	}
	c := &complaint{cause: "has the unknown key name " + quote(name)}
	if families[0] != input.Keyboard {
		c.cause = "has the unknown control name " + quote(name)
	}
	if guess, near := nearest(name, names); near {
		meant, _ := input.ParseAnyControl(guess)
		c.mend = fmt.Sprintf("did you mean %s?", meant)
		return c
	}
	c.mend = [input.Families]string{
		"name a key by its place on a US keyboard, such as A, Comma, Left Shift or Keypad 4",
		"use a name such as Pad A, Pad LB, Pad Left or Stick Left",
		"use a name such as Button 1, Hat Left or Axis 1-",
	}[families[0]]
	return c
}

// splitControls reads "A, B" and "[A, B]". A comma or a bracket on its own is the name of a key.
func splitControls(text string) []string {
	text = strings.TrimSpace(text)
	if len(text) >= 2 && text[0] == '[' && text[len(text)-1] == ']' {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	switch plain(text) {
	case ",":
		return []string{text}
	case "none":
		return nil
	}
	var names []string
	for name := range strings.SplitSeq(text, ",") {
		if name = unquote(strings.TrimSpace(name), `""`, `''`); name != "" {
			names = append(names, name)
		}
	}
	return names
}

const maxControlNames = 64

func parseControls(text string, parse controlParser) ([]input.Control, *complaint) {
	names := splitControls(text)
	if len(names) > maxControlNames {
		return nil, &complaint{fmt.Sprintf("lists %d controls", len(names)), fmt.Sprintf("keep to %d", maxControlNames)}
	}
	var list []input.Control
	for _, name := range names {
		c, problem := parse(name)
		if problem != nil {
			return nil, problem
		}
		if !slices.Contains(list, c) {
			list = append(list, c)
		}
	}
	return list, nil
}

func controls(key string, to *[]input.Control, parse controlParser) setting {
	return setting{
		key: key, Description: Description{Kind: Controls},
		clean: func(text string) (string, *complaint) {
			list, problem := parseControls(text, parse)
			return FormatControls(list...), problem
		},
		store: func(clean string) { *to, _ = parseControls(clean, parse) },
	}
}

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
	devices := []map[input.Control]string{keyboard, {}, {}}
	for seat := range c.Players {
		for family, bindings := range c.Players[seat].Bindings {
			jobs := devices[1+seat]
			if input.Family(family) == input.Keyboard {
				jobs = keyboard
			}
			for button, list := range bindings {
				claim(jobs, BindingKey(seat, input.Family(family), engine.Button(button)), list)
			}
		}
	}
	if k := &c.Kiosk; k.Enabled {
		if k.Controls == "cabinet" {
			panel := map[input.Control]string{}
			for _, keys := range input.CabinetLayout.Keys {
				claim(panel, "kiosk.controls", keys[:])
			}
			devices = append(devices, panel)
		}
		for _, jobs := range devices {
			claim(jobs, "kiosk.coin", k.Coin)
			claim(jobs, "kiosk.start1", k.Start[0])
			claim(jobs, "kiosk.start2", k.Start[1])
			claim(jobs, "kiosk.service", k.Service)
		}
	}
	if len(found) == 0 {
		return clash{}, false
	}
	return found[0], true
}
