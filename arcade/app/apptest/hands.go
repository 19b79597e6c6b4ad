package apptest

import (
	"fmt"
	"strings"
	"unicode"

	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

// Mash taps a key five times a second for ten seconds.
func (c *Game) Mash(key string) *Game {
	for range 50 {
		c.Tap(key).Run(ui.Second / 5)
	}
	return c
}

// Write types letters and spaces, with Shift for the capitals.
func (c *Game) Write(text string) *Game {
	for _, r := range text {
		if unicode.IsUpper(r) {
			c.Hold("Left Shift")
		}
		c.Tap(strings.Replace(string(r), " ", "Space", 1)).Release("Left Shift")
	}
	return c
}

// JoinBrand plugs in a pad of some make, and gives it the press that joins it.
func (c *Game) JoinBrand(pad input.Device, brand input.Brand) *Game {
	c.Send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: input.Gamepad, Brand: brand}})
	return c.TapOn(pad, "Pad Guide")
}

// Together taps pads in one instant. Unlike tapOn it stamps the time, by which twins are known.
func (c *Game) Together(name string, pads ...input.Device) *Game {
	var events []input.Event
	for _, kind := range []input.EventKind{input.Pressed, input.Released} {
		for _, pad := range pads {
			events = append(events, input.Event{Kind: kind, Device: pad, Control: c.Control(name), At: c.Host.Time})
		}
	}
	return c.Send(events...).Wait(ui.Second / 4)
}

// Plug plugs in pads, and presses nothing.
func (c *Game) Plug(pads ...input.Device) *Game {
	for _, pad := range pads {
		c.Send(input.Event{Kind: input.PadAdded, Device: pad, Pad: &input.Pad{Name: "Pad", Family: input.Gamepad, Path: fmt.Sprint("/pad/", pad)}})
	}
	return c.Wait(1)
}

// Drop drops a file on the window.
func (c *Game) Drop(path string) *Game {
	c.Host.dropped = path
	c.Step()
	return c
}
