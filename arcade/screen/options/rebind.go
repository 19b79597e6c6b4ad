package options

import (
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// capturePatience is the way out for a device that has no Escape.
const capturePatience = 5 * ui.Second

// captureScreen waits for the control to bind.
type captureScreen struct {
	ui.Plain
	kit       *ui.Kit
	player    string
	button    engine.Button
	caught    func(input.Control)
	ticksLeft int
	box       pages.Dialog
}

func (c *captureScreen) Traits() ui.Traits { return ui.Overlay | ui.TakesEveryKey }
func (c *captureScreen) Name() string      { return "rebind" }
func (c *captureScreen) Draw()             { c.kit.View.Dialog(&c.box) }

func (c *captureScreen) Compose() {
	c.box.Title = pages.ButtonLabel(c.button)
	c.box.Message = text.Format("Press a key, a button or a direction for %s.\nCancels in %d", c.player, ui.WholeSeconds(c.ticksLeft))
	c.box.Prompts = c.kit.Keys.Escape("Cancel")
}

func (c *captureScreen) Tick() {
	if c.ticksLeft--; c.ticksLeft == 0 {
		c.kit.Stack.Pop()
	} else if c.ticksLeft%ui.Second == 0 {
		c.kit.Stack.Changed()
	}
}

func (c *captureScreen) Handle(s *input.Signal) {
	switch {
	case s.Kind == input.ControlDown && !s.Control.Reserved():
		c.kit.Stack.Pop()
		c.caught(s.Control)
	case s.Kind == input.ControlDown, ui.Clicked(s), ui.Action(s) == input.Back:
		c.kit.Back()
	}
}

// bind gives a control to a button, or offers a swap if another button has it, in this run or in the saved settings.
func (o *Menus) bind(target binding, control input.Control) {
	change := func() bool {
		return o.Prefs.ChangeFrom(func(from *config.Settings) map[string]string { return rebind(from.Config(), target, control).change })
	}
	r := rebind(o.Prefs.Config(), target, control)
	if !r.taken {
		r = rebind(o.Prefs.Saved().Config(), target, control)
	}
	if !r.taken {
		if change() {
			o.Kit.Sound.Play(sound.MenuConfirm)
		}
		return
	}
	o.Kit.Sound.Play(sound.Refuse)
	message := text.Format(`%s is %s's "%s".`, o.Kit.Keys.Name(control), o.playerName(r.owner.side), pages.ButtonLabel(r.owner.button))
	if target.button == engine.Rotate180 && r.owner.button != engine.Rotate180 && r.change[r.owner.key()] == "" {
		o.Kit.Ask("clash", text.T("Already in use"), message+"\n"+text.T("That would be left with nothing, so give it another first."), ui.Button(text.T("OK"), "", nil))
		return
	}
	if len(r.replaced) > 0 {
		message += "\n" + text.Format("A swap moves that to %s.", o.Kit.Keys.Name(r.replaced[0]))
	}
	o.Kit.Ask("clash", text.T("Already in use"), message,
		ui.Button(text.T("Swap"), "", func() { change() }), ui.Button(text.T("Cancel"), "", nil))
}

// rebinding is what it takes to give a control to a button.
type rebinding struct {
	change   map[string]string
	taken    bool
	owner    binding         // of the control, if it is taken
	replaced []input.Control // which go to the owner
}

func rebind(cfg *config.Config, target binding, control input.Control) (r rebinding) {
	// A stick's direction and a button stand side by side: binding one keeps the other.
	var kept []input.Control
	for _, old := range target.controls(cfg) {
		if old.OnStick() == control.OnStick() {
			r.replaced = append(r.replaced, old)
		} else {
			kept = append(kept, old)
		}
	}
	r.change = map[string]string{target.key(): config.FormatControls(append([]input.Control{control}, kept...)...)}
	if r.owner, r.taken = ownerOf(cfg, control, target); !r.taken {
		return r
	}
	others := slices.DeleteFunc(slices.Clone(r.owner.controls(cfg)), func(c input.Control) bool { return c == control })
	if len(others)+len(r.replaced) == 0 {
		// The other button must not be left with nothing.
		r.replaced, r.change[target.key()] = kept, config.FormatControls(control)
	}
	r.change[r.owner.key()] = config.FormatControls(append(others, r.replaced...)...)
	return r
}

// ownerOf finds another button that has a control. Only a keyboard is shared between the players.
func ownerOf(cfg *config.Config, control input.Control, target binding) (binding, bool) {
	for side := range engine.BySeat(cfg.Players[:]) {
		for b := range engine.Button(engine.Buttons) {
			owner := binding{side, target.family, b}
			if slices.Contains(owner.controls(cfg), control) && owner != target && (side == target.side || target.family == input.Keyboard) {
				return owner, true
			}
		}
	}
	return binding{}, false
}
