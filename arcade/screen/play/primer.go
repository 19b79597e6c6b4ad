package play

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// PrimerTicks is how long a game's pictures stand before it starts.
const PrimerTicks = 5 * ui.Second

// ShowPrimer explains a game for [PrimerTicks] or until someone confirms, and then closes and starts it.
// Going back only closes it, where that is allowed.
func ShowPrimer(kit *ui.Kit, page pages.Primer, mayGoBack bool, start func()) {
	kit.Stack.Push(&primerScreen{kit: kit, page: page, mayGoBack: mayGoBack, start: start})
}

type primerScreen struct {
	ui.Plain
	kit       *ui.Kit
	page      pages.Primer
	mayGoBack bool
	start     func()
	age       int
}

func (p *primerScreen) Name() string { return "primer" }

func (p *primerScreen) Compose() {
	if p.page.Prompts = p.kit.Keys.Prompts("Start", ""); p.mayGoBack {
		p.page.Prompts = p.kit.Keys.Prompts("Start", "Back")
	}
}

func (p *primerScreen) Draw() {
	p.page.Progress = float64(p.age) / PrimerTicks
	p.kit.View.Primer(&p.page)
}

func (p *primerScreen) Tick() {
	if p.age++; p.age == PrimerTicks {
		p.moveOn()
	}
}

func (p *primerScreen) moveOn() {
	p.kit.Stack.Pop()
	p.start()
}

func (p *primerScreen) Handle(s *input.Signal) {
	switch {
	case ui.Confirms(s), ui.Clicked(s):
		p.moveOn()
	case p.mayGoBack && ui.Action(s) == input.Back:
		p.kit.Back()
	}
}
