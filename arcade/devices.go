package arcade

import (
	"time"

	"isodrop/arcade/sound"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

// panelLabels are what a cabinet's controls look like to someone who cannot see how they are wired.
var panelLabels = [engine.Buttons]string{"Stick Left", "Stick Right", "Stick Down", "Button 3", "Button 1", "Button 2", "Button 4"}

// label names a control for the player.
func (a *App) label(c input.Control) string {
	for side := range a.router.Bindings {
		if b, bound := a.router.Bindings[side][input.Keyboard].Button(c); bound && a.router.Cabinet() {
			return panelLabels[b]
		}
	}
	if c.Family() == input.Joystick && c.OnStick() {
		return (input.PadAxis(0) + c - input.RawAxis(0)).String()
	}
	return a.ownLabel(c)
}

// ownLabel is a control's name, and for a key what it types in the active layout.
func (a *App) ownLabel(c input.Control) string {
	label, known := a.labels[c]
	if !known {
		// The digit row types symbols on AZERTY, but its keys are still known by their numbers.
		if _, digit := c.Digit(); !digit && c.Family() == input.Keyboard {
			label = a.host.KeyLabel(c)
		}
		if label == "" {
			label = c.String()
		}
		a.labels[c] = label
	}
	return label
}

func (a *App) labelAll(controls ...input.Control) []string {
	labels := make([]string, len(controls))
	for i, c := range controls {
		labels[i] = a.label(c)
	}
	return labels
}

// useFamily makes the prompts follow the sort of device that was pressed last.
func (a *App) useFamily(family input.Family) {
	if a.family != family {
		a.family = family
		// A match has no prompts, and must not pay for two players who take turns at pressing.
		if g, inGame := a.stack[len(a.stack)-1].(*gameScreen); !inGame || g.phase != playing {
			a.changed()
		}
	}
}

// prompts says what confirming and going back do. An empty text leaves that prompt out.
func (a *App) prompts(confirm, back string) []view.Prompt {
	var prompts []view.Prompt
	confirmControl, backControl := a.router.MenuControls(a.family)
	if confirm != "" {
		prompts = append(prompts, view.Prompt{Keys: a.labelAll(confirmControl), Text: confirm})
	}
	if back != "" {
		prompts = append(prompts, view.Prompt{Keys: a.labelAll(backControl), Text: back})
	}
	return prompts
}

// escapePrompt names the control that no player can have. A bare stick has none.
func (a *App) escapePrompt(text string) []view.Prompt {
	if a.family == input.Joystick {
		return nil
	}
	return []view.Prompt{{Keys: []string{[...]string{"Escape", "Pad Start"}[a.family]}, Text: text}}
}

func (a *App) directionPrompt(text string, ways ...string) view.Prompt {
	prefix := [input.Families]string{"", "Pad ", "Stick "}[a.family]
	prompt := view.Prompt{Text: text}
	for _, way := range ways {
		prompt.Keys = append(prompt.Keys, prefix+way)
	}
	return prompt
}

func (a *App) sidewaysPrompt(text string) view.Prompt {
	return a.directionPrompt(text, "Left", "Right")
}
func (a *App) upDownPrompt(text string) view.Prompt { return a.directionPrompt(text, "Up", "Down") }

func (a *App) padChanged(s *input.Signal) {
	name := a.cfg().Players[s.Seat].Name
	if s.Kind == input.PadLost {
		a.eventLog.Device(s.Seat, "lost")
		a.sound.Play(sound.Lost)
		a.notify(name + "'s pad was unplugged")
	} else {
		_, pad := a.router.PadAt(s.Seat)
		a.eventLog.Device(s.Seat, "joined")
		a.sound.Play(sound.Join)
		a.notify(pad.Name + " joined as " + name)
		a.idleTicks, a.family = 0, pad.Family
		a.store.SetPadSeats(a.router.Paths())
	}
	a.changed()
}

func (a *App) swapPads() {
	a.router.SwapSides()
	a.store.SetPadSeats(a.router.Paths())
}

// rumble shakes a player's pad for garbage on its way and for big clears.
func (a *App) rumble(e *engine.Event) {
	var strength float64
	switch {
	case e.Kind == engine.EventIncoming:
		strength = 0.3 + 0.1*float64(e.Count)
	case e.Kind == engine.EventLock && e.Clear.Lines > 0 && (e.Clear.Lines == 4 || e.Clear.Spin != engine.NoSpin || e.Clear.Perfect):
		strength = 0.5
	default:
		return
	}
	if device, pad := a.router.PadFor(e.Seat); pad != nil && a.router.Human[e.Seat] && a.cfg().Players[e.Seat].Rumble {
		a.host.Rumble(device, min(strength, 1), 180*time.Millisecond)
	}
}
