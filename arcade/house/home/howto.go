package home

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (h *Home) openHowTo() {
	h.parts.Kit.Stack.Push(&howToScreen{kit: h.parts.Kit, router: h.parts.Router, config: h.parts.Prefs.Config, basics: true})
}

// howToScreen has two pages: the basics, then the attacks.
type howToScreen struct {
	ui.Plain
	kit    *ui.Kit
	router *input.Router
	config func() *config.Config
	basics bool
	page   pages.HowTo
}

func (h *howToScreen) Name() string { return "howto" }
func (h *howToScreen) Tick()        {}
func (h *howToScreen) Draw()        { h.kit.View.HowTo(&h.page) }

func (h *howToScreen) Compose() {
	keys, other := h.kit.Keys, text.Message("The basics")
	if h.basics {
		other = "Next: how to attack"
	}
	h.page = pages.HowTo{Basics: h.basics, Classic: h.config().Rules.Preset == engine.PresetClassic}
	h.page.Prompts = append([]pages.Prompt{keys.Sideways(other)}, keys.Prompts("", "Back")...)
	for _, controls := range h.router.Bindings[keys.Side][keys.Family][:engine.Rotate180] {
		h.page.Keys = append(h.page.Keys, keys.Caps(controls...))
	}
}

func (h *howToScreen) Handle(s *input.Signal) {
	switch dx, _ := ui.Direction(s); {
	case dx != 0, h.basics && (ui.Confirms(s) || ui.Clicked(s)):
		h.basics = !h.basics
		h.kit.Sound.Play(sound.MenuMove)
		h.kit.Stack.Changed()
	case ui.Dismisses(s):
		h.kit.Back()
	}
}
