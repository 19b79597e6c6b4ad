package ui

import (
	"slices"

	"isodrop/input"
)

// Screen is one thing that the player can be looking at. Only the top of the stack gets input and ticks.
type Screen interface {
	Name() string // in the event log
	Compose()     // brings its page up to date after [Stack.Changed], so that Draw has nothing to work out
	Handle(*input.Signal)
	Tick()
	Draw()
}

// What a screen may be besides.
type (
	// closer holds something that must end with it, such as a match.
	closer interface{ Close() }
	// overlay is a box over the screen below.
	overlay interface{ Overlay() }
	// keyTaker wants every key for itself, to type or to bind it.
	keyTaker interface{ TakesEveryKey() }
	// typist takes [input.Typed] events, at times.
	typist interface{ TakesText() bool }
	// unprompted is sometimes without prompts, and then need not be composed again when the device changes.
	unprompted interface{ Unprompted() bool }
)

// Stack holds the open screens.
type Stack struct {
	// Repeater repeats a held direction, until the top screen changes.
	Repeater input.Repeater
	// Stale says that the picture is out of date. The frame loop clears it.
	Stale bool

	screens    []Screen
	stalePages bool
	selected   string
}

// Top returns the screen in front, with every page up to date.
func (s *Stack) Top() Screen {
	if s.stalePages {
		s.stalePages = false
		for _, screen := range s.screens {
			s.selected = ""
			screen.Compose()
		}
	}
	return s.top()
}

func (s *Stack) top() Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Selected is the label of the row under the top screen's cursor, if it has one.
func (s *Stack) Selected() string { return s.selected }

// Changed makes the screens compose their pages again.
func (s *Stack) Changed() { s.stalePages, s.Stale = true, true }

// Push opens a screen over the others.
func (s *Stack) Push(screen Screen) {
	s.screens = append(s.screens, screen)
	s.Repeater.Stop()
	s.Changed()
}

// Pop closes the top screen.
func (s *Stack) Pop() {
	if c, ok := s.top().(closer); ok {
		c.Close()
	}
	s.screens = slices.Delete(s.screens, len(s.screens)-1, len(s.screens))
	s.Repeater.Stop()
	s.Changed()
}

// PopThrough closes a screen, if it is open, and all those over it.
func (s *Stack) PopThrough(screen Screen) {
	for s.Holds(screen) {
		s.Pop()
	}
}

// PopAll closes every screen.
func (s *Stack) PopAll() {
	for len(s.screens) > 0 {
		s.Pop()
	}
}

// Show makes a screen the only one.
func (s *Stack) Show(screen Screen) {
	s.PopAll()
	s.Push(screen)
}

// Holds reports whether a screen is open, perhaps under others.
func (s *Stack) Holds(screen Screen) bool { return slices.Contains(s.screens, screen) }

// Showing reports whether a screen is the one in front.
func (s *Stack) Showing(screen Screen) bool { return screen != nil && s.top() == screen }

// Busy reports whether any open screen holds something that is going on, such as a match.
func (s *Stack) Busy() bool {
	return slices.ContainsFunc(s.screens, func(screen Screen) bool {
		_, holds := screen.(closer)
		return holds
	})
}

// EveryKeyTaken reports whether the top screen wants even the keys that are shortcuts elsewhere.
func (s *Stack) EveryKeyTaken() bool {
	_, takes := s.top().(keyTaker)
	return takes
}

// TextTaken reports whether the top screen is waiting for typed text.
func (s *Stack) TextTaken() bool {
	t, may := s.top().(typist)
	return may && t.TakesText()
}

// Draw draws the top screen, over the nearest full page if it is only a box.
func (s *Stack) Draw() {
	top := s.Top()
	for _, screen := range slices.Backward(s.screens) {
		if _, isBox := screen.(overlay); !isBox {
			if screen != top {
				screen.Draw()
			}
			break
		}
	}
	top.Draw()
}
