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

// layoutIndex finds the shipped layout that both players' keys follow, or -1.
func layoutIndex(cfg *config.Config) int {
	return slices.IndexFunc(input.Layouts, func(layout input.Layout) bool {
		for side, keys := range engine.BySeat(layout.Keys) {
			for b := range keys {
				if !slices.Equal(binding{side, input.Keyboard, engine.Button(b)}.controls(cfg), layout.Bindings(side)[b]) {
					return false
				}
			}
		}
		return true
	})
}

// hasOwnKeys also sees those that are masked in this run.
func hasOwnKeys(p *prefs.Prefs) bool {
	return layoutIndex(p.Config()) < 0 || layoutIndex(p.Saved().Config()) < 0
}

// nextLayout is the one so many steps from that in use, or the standard one after the players' own keys.
func nextLayout(p *prefs.Prefs, step int) *input.Layout {
	if hasOwnKeys(p) {
		return &input.Layouts[0]
	}
	return &input.Layouts[ui.Wrap(layoutIndex(p.Config())+step, len(input.Layouts))]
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
	current := layoutIndex(o.Prefs.Config())
	if current >= 0 {
		name, about = layoutName(&input.Layouts[current]), text.T(text.Message(input.Layouts[current].About))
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
