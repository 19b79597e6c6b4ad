package input

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestEveryNameReadsBack(t *testing.T) {
	for c := NoControl + 1; c < controlCount; c++ {
		if got, ok := ParseAnyControl(c.String()); c.String() != "" && (!ok || got != c) {
			t.Errorf("%q reads back as %d, want %d", c, got, c)
		}
	}
}

func TestAliases(t *testing.T) {
	for alias, want := range map[string]string{
		"lshift": "Left Shift", " left_shift ": "Left Shift", "Left-Shift": "Left Shift", "ENTER": "Return", "ｊ": "J",
		".": "Period", "/": "Slash", "-": "Minus", "ArrowUp": "Up", "KeyW": "W", "Numpad 4": "Keypad 4", "KP_Enter": "Keypad Enter",
		"Num Lock": "Num Lock", "dpleft": "Pad Left", "leftx-": "Stick Left", "axis 2 -": "Axis 2-",
	} {
		if got, _ := ParseAnyControl(alias); got.String() != want {
			t.Errorf("%q is %q, want %q", alias, got, want)
		}
	}
	if c, _ := ParseControl(Gamepad, "a"); c != padA {
		t.Errorf("a on a pad is %v", c)
	}
}

func TestLayoutsNeedNoKeypadOrShift(t *testing.T) {
	for _, layout := range Layouts {
		keys := slices.Concat(layout.Keys[0], layout.Keys[1])
		for i, key := range keys {
			name := key.String()
			if name == "" || key.Reserved() || strings.Contains(name, "Keypad") || strings.Contains(name, "Shift") || slices.Index(keys, key) != i {
				t.Errorf("%s uses %q", layout.Name, name)
			}
		}
	}
}

func TestTheChordTestBlamesOnlyAKeyThatStaysAway(t *testing.T) {
	d := newDesk(t)
	test := NewChordTest([2]Bindings{Layouts[0].Bindings(0), Layouts[0].Bindings(1)})
	now := time.Duration(0)
	hold := func(wait time.Duration, keys ...Control) {
		d.signals(Event{Kind: FocusLost})
		for _, key := range keys {
			d.signals(Event{Kind: Pressed, Control: key})
		}
		test.Update(d.Router, now)
		now += wait
		test.Update(d.Router, now)
	}
	chord := test.Chords[0]
	hold(time.Minute, chord[0])
	hold(time.Second, chord[:2]...)
	if test.Dropped != NoControl {
		t.Fatalf("%v was blamed too soon", test.Dropped)
	}
	if hold(3*time.Second, chord[:2]...); test.Dropped != chord[2] {
		t.Fatalf("blamed %q, want %q", test.Dropped, chord[2])
	}
	for _, chord := range test.Chords {
		hold(0, chord...)
	}
	if !test.Done() || test.Dropped != NoControl {
		t.Errorf("stopped at chord %d", test.Step)
	}
}
