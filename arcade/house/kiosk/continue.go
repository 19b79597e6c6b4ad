package kiosk

import (
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

const continueTicks = 10 * ui.Second

// continueScreen counts from 9 to 0, while the guest who has just lost may pay and press Start.
type continueScreen struct {
	ui.Plain
	kit    *ui.Kit
	signs  *signs
	side   engine.Seat
	expire func()

	ticksLeft int
	mashing   ui.MashGuard
	page      pages.Continue
}

func (c *continueScreen) Name() string { return "continue" }
func (c *continueScreen) Compose()     { c.page.Call = c.signs.call(c.side) }

// extend gives time to find the next coin, and Start.
func (c *continueScreen) extend() { c.ticksLeft = continueTicks }

func (c *continueScreen) Draw() {
	left := max(0, c.ticksLeft-1)
	c.page.Count, c.page.Progress = left/ui.Second, 1-float64(left%ui.Second)/ui.Second
	c.kit.View.Continue(&c.page)
}

func (c *continueScreen) Tick() {
	if c.ticksLeft--; c.ticksLeft <= 0 {
		c.expire()
	} else if c.ticksLeft%ui.Second == 0 {
		c.kit.Sound.Play(sound.Count)
	}
}

// Handle lets the buttons hurry the count, as in any arcade. A winner who is waiting may hurry it too.
func (c *continueScreen) Handle(s *input.Signal) {
	action := ui.Action(s)
	theirs := c.kit.Keys.Typing() || s.Seat == c.side || c.signs.ladder.occupied()
	if (action == input.Confirm || action == input.Back) && theirs && c.mashing.Admits(c.kit.Keys, s) {
		c.ticksLeft -= (c.ticksLeft - 1) % ui.Second
	}
}
