package parse

import (
	"slices"
	"strings"

	"isodrop/arcade/data/config/internal/mistake"
	"isodrop/arcade/data/config/internal/words"
	catalogue "isodrop/arcade/text"
	"isodrop/input"
)

// ControlSeparator stands between the names in a list.
const ControlSeparator = ", "

// FormatControls returns a list of controls as the value of a setting, such as "A, Left Shift".
func FormatControls(list ...input.Control) string {
	names := make([]string, len(list))
	for i, c := range list {
		names[i] = c.String()
	}
	return strings.Join(names, ControlSeparator)
}

// ControlFunc reads the name of one control.
type ControlFunc func(name string) (input.Control, *mistake.Mistake)

// PlayerControl reads a control of one family, which a player may bind.
func PlayerControl(family input.Family) ControlFunc {
	return func(name string) (input.Control, *mistake.Mistake) {
		c, ok := input.ParseControl(family, name)
		if ok && c.Reserved() {
			return c, mistake.Errorf("cannot have %s, which the game keeps for itself", c.String()).Advise("choose another")
		}
		if ok {
			return c, nil
		}
		if other, ok := input.ParseAnyControl(name); ok {
			home := [input.Families]catalogue.Message{
				"that is a key, so list it under keys", "that is a gamepad's, so list it under pad", "that is a joystick's, so list it under stick",
			}
			return c, mistake.Errorf("cannot have %s", words.Quote(name)).Advise(home[other.Family()])
		}
		return c, unknownControl(name, family)
	}
}

// AnyControl reads a control of any family.
func AnyControl(name string) (input.Control, *mistake.Mistake) {
	c, ok := input.ParseAnyControl(name)
	if !ok {
		return c, unknownControl(name, input.Keyboard, input.Gamepad, input.Joystick)
	}
	return c, nil
}

func unknownControl(name string, families ...input.Family) *mistake.Mistake {
	var names []string
	for _, family := range families {
		names = append(names, input.ControlNames(family)...)
	}
	c := mistake.Errorf("has the unknown key name %s", words.Quote(name))
	if families[0] != input.Keyboard {
		c = mistake.Errorf("has the unknown control name %s", words.Quote(name))
	}
	if guess, near := words.Nearest(name, names); near {
		meant, _ := input.ParseAnyControl(guess)
		return c.Advise("did you mean %s?", meant.String())
	}
	return c.Advise([input.Families]catalogue.Message{
		"name a key by its place on a US keyboard, such as A, Comma, Left Shift or Keypad 4",
		"use a name such as Pad A, Pad LB, Pad Left or Stick Left",
		"use a name such as Button 1, Hat Left or Axis 1-",
	}[families[0]])
}

// SplitControls reads "A, B" and "[A, B]". A comma or a bracket on its own is the name of a key.
func SplitControls(text string) []string {
	text = strings.TrimSpace(text)
	if len(text) >= 2 && text[0] == '[' && text[len(text)-1] == ']' {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	switch words.Plain(text) {
	case ",":
		return []string{text}
	case "none":
		return nil
	}
	var names []string
	for name := range strings.SplitSeq(text, ",") {
		if name = words.Unquote(strings.TrimSpace(name), `""`, `''`); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// MaxControls bounds a list.
const MaxControls = 64

// Controls reads a list, and leaves out what is repeated in it.
func Controls(text string, one ControlFunc) ([]input.Control, *mistake.Mistake) {
	names := SplitControls(text)
	if len(names) > MaxControls {
		return nil, mistake.Errorf("lists too many controls").Advise("keep to %d", MaxControls)
	}
	var list []input.Control
	for _, name := range names {
		c, problem := one(name)
		if problem != nil {
			return nil, problem
		}
		if !slices.Contains(list, c) {
			list = append(list, c)
		}
	}
	return list, nil
}
