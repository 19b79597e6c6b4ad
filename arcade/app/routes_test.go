package app_test

import (
	"slices"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/input"
)

func TestEveryScreenWorksOnEachDeviceAlone(t *testing.T) {
	for family, back := range map[input.Family]string{input.Keyboard: "Escape", input.Gamepad: "Pad B", input.Joystick: "Button 2"} {
		c := apptest.Boot(t)
		if family != input.Keyboard {
			c.Join(1, family)
		}
		for name, route := range apptest.Routes {
			c.Choose(route...).On(name).Wait(5)
			c.Tap(slices.Repeat([]string{back}, len(route))...).On("title")
		}
		apptest.Want(t, "prompt", c.Choose("Options").See().Menu.Prompts[1].Caps[0].Control.String(), back)
	}
}
