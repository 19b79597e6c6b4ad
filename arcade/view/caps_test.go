package view

import (
	"slices"
	"testing"

	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// pagesWith shows the same keys in each of the three places that take them.
func pagesWith(caps []pages.Cap, names []string) map[string]func(*View) {
	footer := &pages.Menu{Prompts: []pages.Prompt{{Keys: names, Caps: caps, Text: "Go"}}}
	menu := &pages.Menu{List: pages.List{Rows: []pages.Row{{Label: "Hold", Keys: names, Caps: caps}}}}
	ready := &pages.Ready{Cards: []pages.Card{{Caps: [][]pages.Cap{1: slices.Concat(caps, named(names)[0])}}}}
	return map[string]func(*View){
		"prompt": func(v *View) { v.Menu(footer) },
		"row":    func(v *View) { v.Menu(menu) },
		"card":   func(v *View) { v.Ready(ready) },
	}
}

func TestCapsAreDrawnAsTheirNamesAre(t *testing.T) {
	caps := []pages.Cap{{Control: input.PadButton(0)}, {Control: input.KeyLeft}, {Control: input.KeyA, Label: "É"}}
	v, named, none := New(smallest, defaultStyle()), pagesWith(nil, []string{"Pad A", "Left", "É"}), pagesWith(nil, nil)
	picture := func(draw func(*View)) []uint32 {
		pixels, _ := frame(v, 0, draw)
		return slices.Clone(pixels)
	}
	for place, draw := range pagesWith(caps, nil) {
		if got := picture(draw); !slices.Equal(got, picture(named[place])) || slices.Equal(got, picture(none[place])) {
			t.Errorf("the caps of a %s do not look like the keys of the same names", place)
		}
		if n := testing.AllocsPerRun(1, func() { frame(v, 0, draw) }); n > 0 {
			t.Errorf("the caps of a %s allocate %v times", place, n)
		}
	}
}
