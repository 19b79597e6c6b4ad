package options

import (
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/input"
)

// layoutIndex finds the first shipped layout that the keys of some sides follow, or -1.
func layoutIndex(cfg *config.Config, sides engine.SeatSet) int {
	return slices.IndexFunc(input.Layouts, func(layout input.Layout) bool {
		for side, keys := range engine.BySeat(layout.Keys) {
			for b := range keys {
				if sides.Has(side) && !slices.Equal(binding{side, input.Keyboard, engine.Button(b)}.controls(cfg), layout.Bindings(side)[b]) {
					return false
				}
			}
		}
		return true
	})
}

// layoutSides leaves out a right side that nobody plays, which gives up the keys that a saved player wants.
func layoutSides(p *prefs.Prefs) engine.SeatSet {
	return engine.SetOf(0) | engine.SetOf(1)&^p.Seats.Unplayed
}

// hasOwnKeys also sees those that are masked in this run.
func hasOwnKeys(p *prefs.Prefs) bool {
	sides := layoutSides(p)
	return layoutIndex(p.Config(), sides) < 0 || layoutIndex(p.Saved().Config(), sides) < 0 ||
		layoutIndex(p.Settings.Saved().Config(), engine.SetOf(1)&^sides) < 0
}

// nextLayout is the one so many steps from that in use, or the standard one after the players' own keys.
func nextLayout(p *prefs.Prefs, step int) *input.Layout {
	if hasOwnKeys(p) {
		return &input.Layouts[0]
	}
	return &input.Layouts[ui.Wrap(layoutIndex(p.Config(), layoutSides(p))+step, len(input.Layouts))]
}

func layoutName(layout *input.Layout) string { return text.T(text.Message(layout.Name)) }

func useLayout(p *prefs.Prefs, layout *input.Layout) {
	change := map[string]string{}
	for side, keys := range engine.BySeat(layout.Keys) {
		for b := range keys {
			change[binding{side, input.Keyboard, engine.Button(b)}.key()] = config.FormatControls(layout.Bindings(side)[b]...)
		}
		// A half turn keeps those of its keys that the layout leaves free.
		half := binding{side, input.Keyboard, engine.Rotate180}
		own := half.controls(p.Config())
		free := slices.DeleteFunc(slices.Clone(own), func(c input.Control) bool {
			return slices.Contains(slices.Concat(layout.Keys[0], layout.Keys[1], layout.Extra[:]), c)
		})
		if len(free) < len(own) {
			change[half.key()] = config.FormatControls(free...)
		}
	}
	p.Change(change)
}

func (o *Menus) layoutRow() ui.Item {
	name, about := text.T("Custom"), text.T("Your own keys.")
	cfg := o.Prefs.Config()
	if current := layoutIndex(cfg, layoutSides(o.Prefs)); current >= 0 {
		name, about = layoutName(&input.Layouts[current]), text.T(text.Message(input.Layouts[current].About))
	} else if grip := max(gripOf(cfg, binding{side: 0, family: input.Keyboard}), gripOf(cfg, binding{side: 1, family: input.Keyboard})); grip > 0 {
		name, about = text.T(grips[grip]), text.T("Puts every action under one hand.")
	}
	return ui.Spinner(text.T("Layout"), name, about, func(step int) { offerLayout(o.Kit, o.Prefs, step, func() {}) })
}

// offerLayout steps to another layout, but asks first if that would replace keys of the players' own.
func offerLayout(kit *ui.Kit, p *prefs.Prefs, step int, then func()) {
	use := func() {
		useLayout(p, nextLayout(p, step))
		then()
	}
	if !hasOwnKeys(p) {
		use()
		return
	}
	kit.Confirm(text.T("Replace your own keys?"), text.T("Both players get the standard layout."), text.T("Replace"), use)
}
