package input

import (
	"slices"

	"isodrop/engine"
)

const (
	keyD = KeyA + 3
	keyS = KeyA + 18
	keyW = KeyA + 22

	keyLeftAlt, keyRightAlt Control = 226, 230

	stickLeft  = firstPadAxis
	rightStick = firstPadAxis + 4
	padBack    = firstPadButton + 4
)

// fixedActions cannot be rebound, so nobody can lock themselves out of the menus.
var fixedActions = map[Control]Action{
	KeyUp: Up, KeyDown: Down, KeyLeft: Left, KeyRight: Right,
	KeyReturn: Confirm, KeyPadEnter: Confirm, KeySpace: Confirm, KeyEscape: Back,
	KeyF3: FrameTimes, KeyF11: Fullscreen, KeyF12: Screenshot,

	padUp: Up, padDown: Down, padLeft: Left, padRight: Right,
	stickLeft: Left, stickLeft + 1: Right, stickLeft + 2: Up, stickLeft + 3: Down,
	padA: Confirm, padB: Back, padStart: Pause,

	firstRawHat: Up, firstRawHat + 1: Right, firstRawHat + 2: Down, firstRawHat + 3: Left,
	firstRawAxis: Left, firstRawAxis + 1: Right, firstRawAxis + 2: Up, firstRawAxis + 3: Down,
	firstRawButton: Confirm, firstRawButton + 1: Back,
}

// spareActions belong to controls that no player has bound. Encoders wire Start to button 8, 9 or 10.
var spareActions = map[Control]Action{
	KeyP: Pause, KeyM: Mute, KeyR: Restart, KeyBackspace: Back, padBack: Restart,
	firstRawButton + 7: Pause, firstRawButton + 8: Pause, firstRawButton + 9: Pause,
}

// RestartControl returns the control of [Restart], unless a player has bound it. A bare stick has none.
func RestartControl(family Family) (c Control, has bool) {
	c = [Families]Control{Keyboard: KeyR, Gamepad: padBack}[family]
	return c, family != Joystick
}

var letterArrows = map[Control]Action{keyW: Up, KeyA: Left, keyS: Down, keyD: Right}

// What a player's own controls do in menus. On a panel, the first two buttons are yes and no.
var (
	buttonActions = [engine.Buttons]Action{
		engine.Left: Left, engine.Right: Right, engine.SoftDrop: Down, engine.RotateCW: Up, engine.HardDrop: Confirm,
	}
	panelActions = [engine.Buttons]Action{
		engine.Left: Left, engine.Right: Right, engine.SoftDrop: Down,
		engine.RotateCW: Confirm, engine.HardDrop: Confirm, engine.RotateCCW: Back,
	}
)

// MenuControls returns the controls that confirm and go back on a sort of device at a board.
func (r *Router) MenuControls(seat engine.Seat, family Family) (confirm, back Control) {
	switch {
	case family == Gamepad && r.turnsByLeftHand(seat):
		return padLB, padLT
	case family == Gamepad && r.SwapConfirm[seat]:
		return padB, padA
	case family == Gamepad:
		return padA, padB
	case family == Joystick:
		return firstRawButton, firstRawButton + 1
	case r.Cabinet():
		return CabinetLayout.Keys[0][engine.RotateCW], CabinetLayout.Keys[0][engine.RotateCCW]
	}
	return KeyReturn, KeyEscape
}

// Cabinet reports whether the keys are a kiosk's control panel.
func (r *Router) Cabinet() bool { return r.Kiosk != nil && r.Kiosk.Cabinet }

func (r *Router) interpret(device Device, c Control) Signal {
	s := Signal{Device: device, Control: c, Seat: engine.NoSeat}
	if r.altEnter(c) {
		s.Action = Fullscreen
		return s
	}
	family := c.Family()
	for side := range engine.BySeat(r.seats[:]) {
		if device != TheKeyboard && r.seats[side].pad != device {
			continue
		}
		// Keys belong to a side of the keyboard, and a pad's bindings to whoever plays with it.
		board, owner := r.BoardOf(side, family), side
		if device != TheKeyboard {
			owner = board
		}
		if button, bound := r.Button(owner, c); bound || device != TheKeyboard {
			s.Seat, s.Button, s.Plays = board, button, bound
			break
		}
	}
	if r.Kiosk != nil && r.Kiosk.claim(&s) {
		s.Plays = false
		return s
	}
	if side := slices.Index(cabinetUp[:r.sides()], c); side >= 0 && r.Cabinet() {
		s.Seat, s.Action = r.Board(engine.Seat(side)), Up
		return s
	}
	s.Action = r.menuAction(&s)
	if r.SeatsClosed && s.Plays && device == TheKeyboard {
		_, pad := r.PadFor(s.Seat)
		s.Plays = pad == nil
	}
	return s
}

// altEnter is false where Alt is a player's own key: then it is two people playing.
func (r *Router) altEnter(c Control) bool {
	return (c == KeyReturn || c == KeyPadEnter) && slices.ContainsFunc(r.held, func(s Signal) bool {
		return (s.Control == keyLeftAlt || s.Control == keyRightAlt) && !s.Plays && s.Action == NoAction
	})
}

func (r *Router) menuAction(s *Signal) Action {
	c := s.Control
	panel := r.Cabinet() && c.Family() == Keyboard
	switch {
	case (c == padA || c == padB) && r.SwapConfirm[max(s.Seat, 0)]:
		return fixedActions[padA+padB-c]
	case fixedActions[c] != NoAction:
		return fixedActions[c]
	case !panel && letterArrows[c] != NoAction:
		return letterArrows[c]
	case c >= rightStick && c < rightStick+4 && r.steersByRightStick(s.Seat):
		return fixedActions[c-rightStick+stickLeft]
	case !s.Plays:
		return spareActions[c]
	case panel || c.Family() == Joystick, (c == padLB || c == padLT) && r.turnsByLeftHand(s.Seat):
		return panelActions[s.Button]
	case c.Family() == Keyboard:
		return buttonActions[s.Button]
	}
	return NoAction
}

// steersByRightStick is true of a player who may have no hand for the left one, and so needs the right one in menus too.
func (r *Router) steersByRightStick(seat engine.Seat) bool {
	_, bound := r.Button(max(seat, 0), rightStick)
	return bound
}

// turnsByLeftHand is true of a player who may have no hand for A and B, and so says yes and no with the buttons that turn.
func (r *Router) turnsByLeftHand(seat engine.Seat) bool {
	pad := &r.Bindings[max(seat, 0)][Gamepad]
	return slices.Contains(pad[engine.RotateCW], padLB) && slices.Contains(pad[engine.RotateCCW], padLT)
}

// claim gives a signal its meaning if the control is one of the kiosk's.
func (k *KioskControls) claim(s *Signal) bool {
	switch {
	case slices.Contains(k.Coin, s.Control):
		s.Action = Coin
	case slices.Contains(k.Service, s.Control):
		s.Action = Service
	case slices.Contains(k.Start[0], s.Control):
		// Two encoders of one make have the same Start button, each for its own side.
		s.Action, s.Seat = Start, max(s.Seat, 0)
	default:
		side := slices.IndexFunc(k.Start[:], func(start []Control) bool { return slices.Contains(start, s.Control) })
		if side < 0 {
			return false
		}
		s.Action, s.Seat = Start, engine.Seat(side)
	}
	return true
}
