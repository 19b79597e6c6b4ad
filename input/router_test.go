package input

import (
	"testing"
	"time"

	"isodrop/engine"
)

func TestTwoPlayersShareTheKeyboard(t *testing.T) {
	newDesk(t).expect("1+left 2+rotate_cw 2+hard_drop 1-left", down(0, "A"), down(0, "Up"), down(0, "Return"), down(0, "Z"), up(0, "A"))
}

func TestALoneHumanHasBothKeySets(t *testing.T) {
	d := newDesk(t)
	d.Humans = engine.SetOf(1)
	d.expect("2+left 2+left", down(0, "A"), down(0, "Left"), up(0, "A"))
	d.expect("2-left", up(0, "Left"))
	d.expect("2:joined", plug(1, Gamepad, ""), down(1, "Pad A"))
}

func TestLosingFocusReleasesEverything(t *testing.T) {
	d := newDesk(t).seated(Gamepad)
	d.expect("2+left 1+soft_drop 2-left 1-soft_drop", down(0, "Left"), down(1, "Pad Down"), Event{Kind: FocusLost}, up(0, "Left"))
}

func TestAReleaseMatchesItsPressAfterRebinding(t *testing.T) {
	d := newDesk(t)
	d.expect("1+rotate_cw", down(0, "W"))
	d.Bindings[0][Keyboard] = Layouts[2].Bindings(0)
	d.expect("1-rotate_cw 1+hard_drop", up(0, "W"), down(0, "W"))
}

func TestIdenticalPadsJoinInTurnAndStayApart(t *testing.T) {
	d := newDesk(t)
	d.expect("", plug(1, Gamepad, ""), plug(2, Gamepad, ""), plug(3, Gamepad, ""), tilt(PadAxis(0), 100), tilt(PadAxis(0), 0))
	if got := d.signals(down(2, "Pad A")); len(got) != 1 || got[0].Kind != PadJoined || got[0].Seat != 0 {
		t.Errorf("the first press must join and do nothing else, got %+v", got)
	}
	d.expect("2:joined", down(1, "Pad Y"), up(1, "Pad Y"), down(3, "Pad Y"))
	d.expect("2+hard_drop 1+hard_drop", down(1, "Pad Y"), down(2, "Pad Y"))
	d.SwapPads(0, 1)
	d.expect("1+left", down(1, "Pad Left"))
}

func TestAnUnpluggedSeatGoesToTheNextFreePad(t *testing.T) {
	d := newDesk(t).seated(Gamepad)
	d.SwapPads(0, 1)
	d.expect("2+left 2-left 2:lost", down(1, "Pad Left"), unplug(1))
	d.expect("2+right", down(0, "Right"))
	d.expect("2:joined 2+rotate_cw", plug(5, Joystick, ""), down(5, "Button 3"), down(5, "Button 1"))
}

func TestPadsKeepTheirSeatsByPath(t *testing.T) {
	first := newDesk(t)
	first.expect("1:joined 2:joined", plug(1, Gamepad, "/b"), plug(2, Gamepad, "/a"), down(1, "Pad A"), down(2, "Pad A"))
	paths := first.Paths()
	again := newDesk(t, paths[:]...)
	again.expect("2:joined 1:joined 2+rotate_cw", plug(1, Gamepad, "/a"), plug(2, Gamepad, "/b"), down(1, "Pad A"))
	again.expect("1:lost 2-rotate_cw 2:lost 2:joined", unplug(2), unplug(1), plug(3, Gamepad, "/a"), down(3, "Pad B"))
}

func TestMenusWorkWhateverIsBound(t *testing.T) {
	d := newDesk(t).seated(Gamepad)
	d.expect("2:joined", plug(2, Joystick, ""), down(2, "Button 7"))
	d.Bindings = [engine.MaxSeats][Families]Bindings{}
	d.Bindings[0][Keyboard][engine.Left] = []Control{KeyReturn, KeyP}
	for device, controls := range map[Device]map[string]Action{
		0: {"Up": Up, "S": Down, "Return": Confirm, "Escape": Back, "M": Mute, "P": Left},
		1: {"Pad Up": Up, "Pad A": Confirm, "Pad B": Back, "Pad Start": Pause},
		2: {"Button 1": Confirm, "Button 2": Back, "Button 10": Pause},
	} {
		for name, want := range controls {
			if got := d.action(device, name); got != want {
				t.Errorf("%s is action %d, want %d", name, got, want)
			}
		}
	}
}

func TestACabinetKeepsEachSideToItself(t *testing.T) {
	d := newDesk(t)
	d.Humans = engine.SetOf(0)
	d.Kiosk = &KioskControls{Cabinet: true, Coin: []Control{named("Button 9")}, Start: [engine.MaxSeats][]Control{{Key1}, {Key1 + 1}}}
	for side := range engine.BySeat(d.Bindings[:2]) {
		d.Bindings[side][Keyboard] = CabinetLayout.Bindings(side)
	}
	d.expect("1+rotate_cw 2+left 2-left", down(0, "Left Ctrl"), down(0, "D"), up(0, "D"))
	for name, want := range map[string]Action{"R": Up, "D": Left, "A": Confirm, "S": Back, "1": Start} {
		if got := d.action(0, name); got != want {
			t.Errorf("%s is action %d, want %d", name, got, want)
		}
	}
	if got := d.signals(plug(1, Joystick, ""), down(1, "Button 9")); len(got) != 2 || got[1].Action != Coin {
		t.Errorf("a coin on a pad with no seat must count, got %+v", got)
	}
}

func TestJoiningNeverUsesUpAKioskButton(t *testing.T) {
	for name, want := range map[string]Action{"Button 7": Coin, "Button 8": Start, "Button 9": Service} {
		d := newDesk(t)
		d.Kiosk = &KioskControls{Coin: []Control{named("Button 7")}, Start: [engine.MaxSeats][]Control{{named("Button 8")}}, Service: []Control{named("Button 9")}}
		if got := d.signals(plug(1, Joystick, ""), down(1, name)); len(got) != 2 || got[1].Action != want {
			t.Errorf("%s on a pad with no seat gave %+v", name, got)
		}
	}
}

func TestAHeldDirectionRepeatsInMenus(t *testing.T) {
	d := newDesk(t)
	var r Repeater
	r.Observe(&d.signals(down(0, "Down"))[0], 0)
	repeats := 0
	for now := time.Duration(0); now < time.Second; now += 10 * time.Millisecond {
		if s := r.Due(now); s != nil && s.Action == Down && !s.Plays {
			repeats++
		}
	}
	r.Observe(&d.signals(up(0, "Down"))[0], time.Second)
	if repeats != 9 || r.Due(time.Hour) != nil {
		t.Errorf("%d repeats in a second, want 9 and none after the release", repeats)
	}
}
