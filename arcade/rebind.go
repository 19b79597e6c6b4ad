package arcade

import (
	"fmt"
	"slices"

	"isodrop/arcade/config"
	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/input"
)

// capturePatience is the way out for a device that has no Escape.
const capturePatience = 5 * second

// captureScreen waits for the control to bind.
type captureScreen struct {
	*App
	target    *binding // its family follows the device that is pressed
	ticksLeft int
	box       view.Dialog
}

func (c *captureScreen) isDialog()           {}
func (c *captureScreen) wantsEveryKey() bool { return true }
func (c *captureScreen) name() string        { return "rebind" }

func (c *captureScreen) compose() {
	c.box.Title = view.ButtonLabel(c.target.button)
	c.box.Message = fmt.Sprintf("Press a key, a button or a direction for %s.\nCancels in %d",
		c.cfg().Players[c.target.side].Name, wholeSeconds(c.ticksLeft))
	c.box.Prompts = c.escapePrompt("Cancel")
}

func (c *captureScreen) tick() {
	if c.ticksLeft--; c.ticksLeft == 0 {
		c.pop()
	} else if c.ticksLeft%second == 0 {
		c.changed()
	}
}

func (c *captureScreen) draw() {
	c.drawUnder()
	c.view.Dialog(&c.box)
}

func (c *captureScreen) handle(s *input.Signal) {
	switch {
	case s.Kind == input.ControlDown && !s.Control.Reserved():
		c.pop()
		c.target.family = s.Control.Family()
		c.bind(*c.target, s.Control)
	case s.Kind == input.ControlDown, clicked(s), action(s) == input.Back:
		c.back()
	}
}

// bind gives a control to a button, or offers a swap if another button has it.
func (a *App) bind(target binding, control input.Control) {
	// A stick's direction and a button stand side by side: binding one keeps the other.
	var kept, replaced []input.Control
	for _, old := range a.bound(target) {
		if old.OnStick() == control.OnStick() {
			replaced = append(replaced, old)
		} else {
			kept = append(kept, old)
		}
	}
	change := map[string]string{target.key(): config.FormatControls(append([]input.Control{control}, kept...)...)}
	owner, taken := a.ownerOf(control, target)
	if !taken {
		if a.change(change) {
			a.sound.Play(sound.MenuConfirm)
		}
		return
	}

	others := slices.DeleteFunc(slices.Clone(a.bound(owner)), func(c input.Control) bool { return c == control })
	if len(others)+len(replaced) == 0 {
		// The other button must not be left with nothing.
		replaced, change[target.key()] = kept, config.FormatControls(control)
	}
	change[owner.key()] = config.FormatControls(append(others, replaced...)...)
	a.sound.Play(sound.Refuse)
	message := fmt.Sprintf("%s is %s's \"%s\".", a.label(control), a.cfg().Players[owner.side].Name, view.ButtonLabel(owner.button))
	if len(replaced) > 0 {
		message += fmt.Sprintf("\nA swap moves that to %s.", a.label(replaced[0]))
	}
	a.ask("clash", "Already in use", message, button("Swap", "", func() { a.change(change) }), button("Cancel", "", nil))
}

// ownerOf finds another button that has a control. Only a keyboard is shared between the players.
func (a *App) ownerOf(control input.Control, target binding) (binding, bool) {
	for side, player := range a.cfg().Players {
		b, found := player.Bindings[target.family].Button(control)
		owner := binding{side, target.family, b}
		if found && owner != target && (side == target.side || target.family == input.Keyboard) {
			return owner, true
		}
	}
	return binding{}, false
}
