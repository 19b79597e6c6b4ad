package view

import (
	"image"
	"slices"
	"testing"

	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func illustratedScenes(name string) []scene {
	solo := &pages.Menu{Title: "Solo", Help: "No record yet.", Prompts: somePrompts}
	for _, mode := range engine.Modes() {
		solo.Rows = append(solo.Rows, pages.Row{Label: string(mode), Value: "To the end of level 15", Icon: pages.ModeIcon(mode)})
	}
	replays := &pages.Menu{Title: "Replays", Board: stillMatch(engine.Modern(), someStack...), Ghost: true, Prompts: somePrompts}
	for range 20 {
		replays.Rows = append(replays.Rows, pages.Row{Label: name + " vs Bo (3:1)", Value: "25 Dec 14:02", Icon: pages.ModeIcon(engine.Versus)})
	}
	return []scene{{"menu-icons", func(v *View) { v.Menu(solo) }}, {"menu-replays", func(v *View) { v.Menu(replays) }}}
}

func TestEveryModeHasAnIconAndNoTwoIconsLookAlike(t *testing.T) {
	for _, mode := range engine.Modes() {
		if icons[pages.ModeIcon(mode)] == nil {
			t.Errorf("%s has no icon", mode)
		}
	}
	v := New(image.Pt(320, 240), defaultStyle())
	var seen [][]uint32
	for icon := range icons {
		pixels, _ := frame(v, 0, func(v *View) { v.Menu(&pages.Menu{List: pages.List{Rows: []pages.Row{{Icon: icon}}}}) })
		if slices.ContainsFunc(seen, func(other []uint32) bool { return slices.Equal(pixels, other) }) {
			t.Errorf("%s looks like another icon", icon)
		}
		seen = append(seen, slices.Clone(pixels))
	}
}
