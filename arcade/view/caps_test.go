package view

import (
	"slices"
	"testing"

	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// pagesWith shows the same keys in each of the three places that take them.
func pagesWith(caps []pages.Cap) map[string]func(*View) {
	footer := &pages.Menu{Prompts: []pages.Prompt{{Caps: caps, Text: "Go"}}}
	menu := &pages.Menu{List: pages.List{Rows: []pages.Row{{Label: "Hold", Caps: caps}}}}
	ready := &pages.Ready{Cards: []pages.Card{{Caps: [][]pages.Cap{1: caps}}}}
	return map[string]func(*View){
		"prompt": func(v *View) { v.Menu(footer) },
		"row":    func(v *View) { v.Menu(menu) },
		"card":   func(v *View) { v.Ready(ready) },
	}
}

func TestCapsAreDrawnWithoutAllocating(t *testing.T) {
	caps := []pages.Cap{{Control: input.PadButton(0)}, {Control: input.KeyLeft}, {Control: input.KeyA, Label: "É"}}
	v, none := New(smallest, defaultStyle()), pagesWith(nil)
	picture := func(draw func(*View)) []uint32 {
		pixels, _ := frame(v, 0, draw)
		return slices.Clone(pixels)
	}
	for place, draw := range pagesWith(caps) {
		if slices.Equal(picture(draw), picture(none[place])) {
			t.Errorf("the caps of a %s are not drawn", place)
		}
		if n := testing.AllocsPerRun(1, func() { frame(v, 0, draw) }); n > 0 {
			t.Errorf("the caps of a %s allocate %v times", place, n)
		}
	}
}

func capsNamed(names ...string) (caps []pages.Cap) {
	for _, name := range names {
		if control, known := input.ParseAnyControl(name); known {
			caps = append(caps, pages.Cap{Control: control})
		} else {
			caps = append(caps, pages.Cap{Label: name})
		}
	}
	return caps
}
