package input

import (
	"slices"
	"testing"
	"time"

	"isodrop/engine"
)

// at stamps events with a time in milliseconds.
func at(ms int, events ...Event) []Event {
	for i := range events {
		events[i].At = time.Duration(ms) * time.Millisecond
	}
	return events
}

// tapBoth is one finger on a pad that is devices first and second.
func tapBoth(ms int, first, second Device, name string) []Event {
	return slices.Concat(at(ms, down(first, name)), at(ms+8, down(second, name)), at(ms+60, up(first, name), up(second, name)))
}

func tap(ms int, device Device, name string) []Event {
	return append(at(ms, down(device, name)), at(ms+60, up(device, name))...)
}

func twinsAtDesk(t *testing.T) desk {
	d := newDesk(t)
	d.expect("", plug(1, Gamepad, "/real"), plug(2, Gamepad, "/steam"))
	d.expect("1:joined", tapBoth(100, 1, 2, "Pad A")...)
	return d
}

func TestTwinsTakeOneSeatAndMoveOnce(t *testing.T) {
	d := twinsAtDesk(t)
	d.expect("1+left 1-left", tapBoth(300, 1, 2, "Pad Left")...)
	d.expect("1+hard_drop 1-hard_drop", tapBoth(500, 2, 1, "Pad Y")...)
	if got := d.signals(tapBoth(700, 1, 2, "Pad Down")...); len(got) != 2 || len(d.Pads()) != 1 {
		t.Errorf("a menu would see %+v, from the pads %v", got, d.Pads())
	}
	d.expect("", plug(3, Gamepad, ""), plug(4, Gamepad, ""))
	d.expect("2:joined", tapBoth(900, 4, 3, "Pad A")...)
	d.expect("2+left 2-left", tapBoth(1100, 3, 4, "Pad Left")...)
}

func TestTwinsThatWereRememberedInBothSeatsGiveOneUp(t *testing.T) {
	d := newDesk(t, "/real", "/steam")
	d.expect("1:joined 2:joined", plug(1, Gamepad, "/real"), plug(2, Gamepad, "/steam"))
	d.signals(tapBoth(100, 2, 1, "Pad X")...)
	d.expect("1+left 1-left", tapBoth(300, 2, 1, "Pad Left")...)
	if paths := d.Paths(); paths != [engine.MaxSeats]string{"/real", ""} {
		t.Errorf("the seats remember %q", paths)
	}
}

func TestATwinThatComesLateTakesNoSeat(t *testing.T) {
	d := newDesk(t)
	d.expect("1:joined", append(at(1, plug(1, Gamepad, "")), tap(100, 1, "Pad A")...)...)
	d.expect("", plug(2, Gamepad, ""))
	d.expect("1+left 1-left", tapBoth(300, 1, 2, "Pad Left")...)
}

func TestATwinCarriesOnWhenTheOtherGoes(t *testing.T) {
	d := twinsAtDesk(t)
	d.expect("1+left 1-left", append(at(300, unplug(1)), tap(400, 2, "Pad Left")...)...)
	d.expect("1:lost", unplug(2))
}

func TestSeveralPeopleWhoPressTogetherAreParted(t *testing.T) {
	d := twinsAtDesk(t)
	d.expect("2:joined", tap(300, 2, "Pad A")...)
	d.expect("1+left 2+left 1-left 2-left", tapBoth(500, 1, 2, "Pad Left")...)
}

func TestPadsThatWereUsedApartAreNeverTwins(t *testing.T) {
	d := newDesk(t)
	d.expect("1:joined 2:joined", slices.Concat(at(1, plug(1, Gamepad, ""), plug(2, Gamepad, "")), tap(100, 1, "Pad A"), tap(200, 2, "Pad A"))...)
	for ms := 300; ms < 2000; ms += 100 {
		d.expect("1+left 2+left 1-left 2-left", tapBoth(ms, 1, 2, "Pad Left")...)
	}
}

func TestOneTapAfterAnotherIsSeveralPeopleUnlessBothAreReadInOneGo(t *testing.T) {
	for gap, want := range map[int]string{1: "1:joined", 20: "1:joined 2:joined"} {
		d := newDesk(t)
		d.expect("", plug(1, Gamepad, ""), plug(2, Gamepad, ""))
		d.expect(want, append(at(100, down(1, "Pad A"), up(1, "Pad A")), tap(100+gap, 2, "Pad A")...)...)
	}
}

func TestRollingAHatDoesNotPartTwins(t *testing.T) {
	d := newDesk(t)
	d.expect("", plug(1, Joystick, ""), plug(2, Joystick, ""))
	d.expect("1:joined", tapBoth(100, 1, 2, "Button 1")...)
	var roll []Event
	for i, mask := range []int{8, 12, 8, 0} {
		echo := hat(mask)
		echo.Device = 2
		roll = append(roll, at(300+100*i, hat(mask), echo)...)
	}
	d.expect("1+left 1+soft_drop 1-soft_drop 1-left", roll...)
}

func TestAFreedPadStaysOutUntilItIsReadmitted(t *testing.T) {
	d := newDesk(t)
	d.expect("1:joined 2:joined", plug(1, Gamepad, "/a"), plug(2, Gamepad, "/b"), down(1, "Pad X"), down(2, "Pad X"))
	d.SeatPad(1, TheKeyboard)
	d.expect("", down(2, "Pad Left"), up(2, "Pad Left"))
	if paths := d.Paths(); paths != [engine.MaxSeats]string{"/a", ""} {
		t.Errorf("the seats remember %q", paths)
	}
	d.SeatPad(1, 1)
	d.expect("2+left", down(1, "Pad Left"))
	d.Readmit()
	d.expect("1:joined", down(2, "Pad A"))
}

func TestAPadComesBackToTheSeatOfItsKind(t *testing.T) {
	for _, paths := range [][3]string{{}, {"/event1", "/event2", "/event1"}} {
		d := newDesk(t)
		d.expect("1:joined 2:joined", plug(1, Gamepad, paths[0]), plug(2, Joystick, paths[1]), down(1, "Pad X"), down(2, "Button 7"))
		d.expect("1:lost 2:lost", unplug(1), unplug(2))
		d.expect("2:joined 1:joined", plug(3, Joystick, paths[2]), down(3, "Button 7"), plug(4, Gamepad, ""), down(4, "Pad X"))
	}
}

func TestConfirmAndBackSwapForOneSeat(t *testing.T) {
	d := newDesk(t).seated(Gamepad)
	d.expect("2:joined", plug(2, Gamepad, ""), down(2, "Pad X"))
	d.SwapConfirm[1] = true
	got := [...]Action{d.action(1, "Pad A"), d.action(1, "Pad B"), d.action(2, "Pad A"), d.action(2, "Pad B")}
	if got != [...]Action{Confirm, Back, Back, Confirm} {
		t.Errorf("A and B on the two pads are the actions %v", got)
	}
	d.expect("2+rotate_cw", down(2, "Pad A"))
}

func closedDesk(t *testing.T) desk {
	d := newDesk(t)
	d.SeatsClosed = true
	d.expect("", plug(1, Gamepad, ""), plug(2, Gamepad, ""))
	return d
}

func TestAPressInStepEmptiesNoClosedSeat(t *testing.T) {
	d := closedDesk(t)
	d.SeatPad(0, 1)
	d.SeatPad(1, 2)
	d.expect("1+left 2+left 1-left 2-left", tapBoth(100, 1, 2, "Pad Left")...)
	d.FreeSeats()
	if d.signals(tapBoth(300, 1, 2, "Pad A")...); d.Plugged() != 1 {
		t.Error("two that have only ever moved together are not taken for twins between matches")
	}

	d = closedDesk(t)
	d.SeatPad(0, 2)
	d.expect("1+left 1-left", tapBoth(100, 1, 2, "Pad Left")...)
	d.signals(tap(300, 1, "Pad A")...)
	d.expect("1+left 1-left", tap(500, 2, "Pad Left")...)
}

func TestPadsThatLeaveTheirSeatsAreStillKnownApart(t *testing.T) {
	d := closedDesk(t)
	d.SeatPad(0, 1)
	d.SeatPad(1, 2)
	d.signals(slices.Concat(tap(100, 1, "Pad A"), tap(300, 2, "Pad A"))...)
	d.FreeSeats()
	if got := d.signals(tapBoth(500, 1, 2, "Pad A")...); len(got) != 4 {
		t.Errorf("heard %+v", got)
	}
}

func TestKeysNeitherPlayNorHoldAClosedSeatThatHasAPad(t *testing.T) {
	d := closedDesk(t)
	d.SeatPad(0, 1)
	d.expect("2+left", down(TheKeyboard, "A"), down(TheKeyboard, "Left"))
	d.expect("1+left 1-left", tap(100, 1, "Pad Left")...)
}
