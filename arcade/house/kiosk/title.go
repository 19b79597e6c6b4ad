package kiosk

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// titleScreen waits for a player.
type titleScreen struct {
	ui.Plain
	kit   *ui.Kit
	signs *signs
	join  func(side engine.Seat) bool
	page  pages.Attract

	afterPlay bool // the last guest may still be tapping, which must not spend a credit
	mashing   ui.MashGuard
}

func (t *titleScreen) Name() string { return "title" }
func (t *titleScreen) Tick()        {}
func (t *titleScreen) Draw()        { t.kit.View.Attract(&t.page) }
func (t *titleScreen) Compose()     { t.page = t.signs.titlePage() }

func (t *titleScreen) Handle(s *input.Signal) {
	switch dx, _ := ui.Direction(s); {
	case dx != 0:
		t.turnLanguage(dx)
	case !ui.Confirms(s), t.afterPlay && !t.mashing.Admits(t.kit.Keys, s):
	case t.kit.Keys.Typing(): // a newcomer presses Return or Space without meaning a side by it
		t.join(0)
	default:
		t.join(max(s.Seat, 0))
	}
}

func (t *titleScreen) turnLanguage(by int) {
	if t.signs.language.step(by) {
		t.kit.Sound.Play(sound.MenuChange)
		t.kit.Stack.Repeater.Stop() // a stick that is held would spin through them
	}
}
