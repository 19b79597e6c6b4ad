package ui

import "isodrop/input"

// Action returns what a signal asks of a menu. Any mouse button but the main one goes back.
func Action(s *input.Signal) input.Action {
	switch {
	case s.Kind == input.ControlDown:
		return s.Action
	case s.Kind == input.Window && s.Event.Kind == input.PointerClick && s.Event.Value != 0:
		return input.Back
	}
	return input.NoAction
}

// Clicked reports a click of the main mouse button.
func Clicked(s *input.Signal) bool {
	return s.Kind == input.Window && s.Event.Kind == input.PointerClick && s.Event.Value == 0
}

// Confirms includes the Start of a pad or a cabinet, which people press for "go on".
func Confirms(s *input.Signal) bool {
	a := Action(s)
	return a == input.Confirm || a == input.Start || a == input.Pause && s.Device != input.TheKeyboard
}

// Dismisses is for a page with nothing to choose.
func Dismisses(s *input.Signal) bool { return Confirms(s) || Clicked(s) || Action(s) == input.Back }

// Direction has y growing downwards, as rows do.
func Direction(s *input.Signal) (dx, dy int) {
	switch Action(s) {
	case input.Left:
		return -1, 0
	case input.Right:
		return 1, 0
	case input.Up:
		return 0, -1
	case input.Down:
		return 0, 1
	default:
		return 0, 0
	}
}
