package ui

import (
	"cmp"

	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// The controls that prompts show.
var (
	stickLeft, stickRight = input.PadAxis(0), input.PadAxis(0) + 1
	stickUp, stickDown    = input.PadAxis(1), input.PadAxis(1) + 1

	sidewaysControls = [input.Families][]input.Control{
		{input.KeyLeft, input.KeyRight}, {input.PadButton(13), input.PadButton(14)}, {stickLeft, stickRight},
	}
	upDownControls = [input.Families][]input.Control{
		{input.KeyUp, input.KeyDown}, {input.PadButton(11), input.PadButton(12)}, {stickUp, stickDown},
	}
	escapeControls = [input.Families]input.Control{input.KeyEscape, input.PadButton(6)}

	// panelControls are what a cabinet's keys look like to someone who cannot see how they are wired.
	panelControls = [engine.Buttons]input.Control{
		engine.Left: stickLeft, engine.Right: stickRight, engine.SoftDrop: stickDown,
		engine.RotateCW: input.RawButton(0), engine.RotateCCW: input.RawButton(1), engine.HardDrop: input.RawButton(2), engine.Hold: input.RawButton(3),
	}
)

// Keys shows controls as the player sees them, and writes prompts for the sort of device that was pressed last.
type Keys struct {
	Family input.Family // of the last press
	Side   engine.Seat  // of the last press if a pad made it, so that its owner's settings open first
	Brand  input.Brand  // of the gamepad that was pressed last

	router *input.Router
	stack  *Stack
	layout func(input.Control) string
	typed  map[input.Control]string

	lastUsed map[button]int // the tick
	rested   bool           // the button of the latest signal had been quiet
}

// NewKeys takes a function that says what a key types in the active layout.
func NewKeys(router *input.Router, stack *Stack, layout func(input.Control) string) *Keys {
	return &Keys{router: router, stack: stack, layout: layout, typed: map[input.Control]string{}, lastUsed: map[button]int{}}
}

// Pressed makes the prompts follow a press.
func (k *Keys) Pressed(s *input.Signal) {
	brand := k.Brand
	confirm, _ := k.menuControls()
	k.Follow(s, s.Control.Family())
	if now, _ := k.menuControls(); now != confirm || k.Brand != brand {
		// A match must not pay for two players who take turns at pressing.
		if !k.stack.TopIs(NoPrompts) {
			k.stack.Changed()
		}
	}
}

// Follow has the next prompts written for a signal's device.
func (k *Keys) Follow(s *input.Signal, family input.Family) {
	k.Family, k.Side = family, 0
	if pad := k.router.Describe(s.Device); pad != nil {
		k.Side, k.Brand = max(s.Seat, 0), pad.Brand
	}
}

func (k *Keys) menuControls() (confirm, back input.Control) {
	return k.router.MenuControls(k.Side, k.Family)
}

// LayoutChanged asks for the keys' labels again.
func (k *Keys) LayoutChanged() {
	clear(k.typed)
	k.stack.Changed()
}

// Typing is false on a pad, and on a control panel, whose buttons only happen to be letters.
func (k *Keys) Typing() bool { return k.Family == input.Keyboard && !k.router.Cabinet() }

// Typed is what a key types in the active layout, or "".
func (k *Keys) Typed(c input.Control) string {
	label, known := k.typed[c]
	if !known {
		// The digit row types symbols on AZERTY, but its keys are still known by their numbers.
		if _, digit := c.Digit(); !digit && c.Family() == input.Keyboard {
			label = k.layout(c)
		}
		k.typed[c] = label
	}
	return label
}

func (k *Keys) capOf(c input.Control) pages.Cap {
	for side := range k.router.Bindings {
		if b, bound := k.router.Bindings[side][input.Keyboard].Button(c); bound && k.router.Cabinet() {
			return pages.Cap{Control: panelControls[b]}
		}
	}
	if c.Family() == input.Joystick && c.OnStick() {
		return pages.Cap{Control: stickLeft + c - input.RawAxis(0)}
	}
	if c.Family() == input.Gamepad {
		return pages.Cap{Control: c, Brand: k.Brand}
	}
	return pages.Cap{Control: c, Label: k.Typed(c)}
}

// Caps returns controls as they are drawn.
func (k *Keys) Caps(controls ...input.Control) []pages.Cap {
	caps := make([]pages.Cap, len(controls))
	for i, c := range controls {
		caps[i] = k.capOf(c)
	}
	return caps
}

// CapsAt is [Keys.Caps] with the markings of the pad that drives a seat's board, if one does.
func (k *Keys) CapsAt(seat engine.Seat, controls ...input.Control) []pages.Cap {
	caps := k.Caps(controls...)
	if _, pad := k.router.PadFor(seat); pad != nil {
		for i := range caps {
			caps[i].Brand = pad.Brand
		}
	}
	return caps
}

// Name names a control in a sentence.
func (k *Keys) Name(c input.Control) string {
	shown := k.capOf(c)
	return cmp.Or(shown.Label, text.Key(cmp.Or(shown.Brand.Marking(c), shown.Control.String())))
}

func (k *Keys) prompt(says text.Message, controls ...input.Control) pages.Prompt {
	prompt := pages.Prompt{Text: text.T(says)}
	for _, c := range controls {
		prompt.Caps = append(prompt.Caps, pages.Cap{Control: c, Brand: k.Brand})
	}
	return prompt
}

// Prompts says what confirming and going back do. An empty message leaves that prompt out.
func (k *Keys) Prompts(confirm, back text.Message) []pages.Prompt {
	var prompts []pages.Prompt
	if confirm != "" {
		prompts = append(prompts, k.Confirm(text.T(confirm)))
	}
	if _, control := k.menuControls(); back != "" {
		prompts = append(prompts, pages.Prompt{Caps: k.Caps(control), Text: text.T(back)})
	}
	return prompts
}

// Confirm says what confirming does.
func (k *Keys) Confirm(says string) pages.Prompt {
	control, _ := k.menuControls()
	return pages.Prompt{Caps: k.Caps(control), Text: says}
}

// Escape names the control that no player can have. A bare stick has none.
func (k *Keys) Escape(says text.Message) []pages.Prompt {
	if k.Family == input.Joystick {
		return nil
	}
	return []pages.Prompt{k.prompt(says, escapeControls[k.Family])}
}

// Sideways says what left and right do.
func (k *Keys) Sideways(says text.Message) pages.Prompt {
	return k.prompt(says, sidewaysControls[k.Family]...)
}

// UpDown says what up and down do.
func (k *Keys) UpDown(says text.Message) pages.Prompt {
	return k.prompt(says, upDownControls[k.Family]...)
}

// FamilyName is what players call a sort of device.
func FamilyName(family input.Family) string {
	return text.T([input.Families]text.Message{"Keyboard", "Gamepad", "Arcade stick"}[family])
}

// Light labels a drawn keyboard, tints each player's keys and lights the held ones.
func (k *Keys) Light(page *pages.KeyTest) {
	for code := range page.Keys {
		c := input.Key(code)
		key := pages.Key{Held: k.router.Holds(input.TheKeyboard, c)}
		if label := k.Typed(c); label != c.String() {
			key.Label = label
		}
		for side := range engine.BySeat(k.router.Bindings[:]) {
			if _, bound := k.router.Button(side, c); bound {
				key.Player = int(side) + 1
			}
		}
		page.Keys[code] = key
	}
}
