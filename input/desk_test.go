package input

import (
	"fmt"
	"strings"
	"testing"

	"isodrop/engine"
)

// desk is a router with the default controls, whose signals read as text.
type desk struct {
	*Router
	t *testing.T
}

func named(name string) Control {
	c, ok := ParseAnyControl(name)
	if !ok {
		panic("no control is called " + name)
	}
	return c
}

func bindingsOf(names ...string) (b Bindings) {
	for button, list := range names {
		for name := range strings.SplitSeq(list, ",") {
			b[button] = append(b[button], named(name))
		}
	}
	return b
}

func newDesk(t *testing.T, paths ...string) desk {
	var remembered [engine.MaxSeats]string
	copy(remembered[:], paths)
	d := desk{NewRouter(remembered), t}
	d.Humans = engine.SetOf(0, 1)
	for side := range engine.BySeat(d.Bindings[:2]) {
		d.Bindings[side] = [Families]Bindings{
			Layouts[0].Bindings(side),
			bindingsOf("Pad Left,Stick Left", "Pad Right,Stick Right", "Pad Down,Stick Down", "Pad Up,Pad Y", "Pad A", "Pad B", "Pad LB,Pad RT"),
			bindingsOf("Hat Left,Axis 1-", "Hat Right,Axis 1+", "Hat Down,Axis 2+", "Hat Up,Button 3", "Button 1", "Button 2", "Button 4,Axis 3+"),
		}
	}
	return d
}

func (d desk) signals(events ...Event) (all []Signal) {
	for i := range events {
		all = append(all, d.Route(events[i:])...)
	}
	return all
}

// expect sends events that arrive together. It wants the edges and seat changes, such as "1+left 2:joined".
func (d desk) expect(want string, events ...Event) {
	d.t.Helper()
	var got []string
	for _, s := range d.signals(events...) {
		switch {
		case s.Plays && s.Kind == ControlDown:
			got = append(got, fmt.Sprint(s.Seat+1, "+", s.Button))
		case s.Plays:
			got = append(got, fmt.Sprint(s.Seat+1, "-", s.Button))
		case s.Kind == PadJoined:
			got = append(got, fmt.Sprint(s.Seat+1, ":joined"))
		case s.Kind == PadLost:
			got = append(got, fmt.Sprint(s.Seat+1, ":lost"))
		}
	}
	if text := strings.Join(got, " "); text != want {
		d.t.Errorf("got %q, want %q", text, want)
	}
}

// seated plugs in pad 1 and gives it the first seat.
func (d desk) seated(family Family) desk {
	d.t.Helper()
	button := map[Family]string{Gamepad: "Pad X", Joystick: "Button 7"}[family]
	d.expect("1:joined", plug(1, family, ""), down(1, button), up(1, button))
	return d
}

func (d desk) action(device Device, name string) Action {
	return d.signals(down(device, name), up(device, name))[0].Action
}

func down(device Device, name string) Event {
	return Event{Kind: Pressed, Device: device, Control: named(name)}
}

func up(device Device, name string) Event {
	return Event{Kind: Released, Device: device, Control: named(name)}
}

func plug(device Device, family Family, path string) Event {
	return Event{Kind: PadAdded, Device: device, Pad: &Pad{Name: "Same make", Family: family, Path: path}}
}

func unplug(device Device) Event { return Event{Kind: PadRemoved, Device: device} }

func tilt(axis Control, percent int) Event {
	return Event{Kind: AxisMoved, Device: 1, Control: axis, Value: fullTilt * percent / 100}
}

func hat(mask int) Event { return Event{Kind: HatMoved, Device: 1, Control: RawHat(0), Value: mask} }

func (d desk) bindStickUpToHardDrop() desk {
	d.Bindings[0][Gamepad][engine.HardDrop] = []Control{named("Stick Up")}
	return d
}
