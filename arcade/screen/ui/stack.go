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
	Traits() Traits
	Close() // ends what the screen holds, as it leaves the stack
}

// Traits is the set of ways in which a screen differs from a plain page just now.
type Traits uint8

// The traits of a screen.
const (
	Overlay       Traits = 1 << iota // a box over the screen below
	TakesEveryKey                    // even those that are shortcuts elsewhere, to type or to bind them
	TakesText                        // as [input.Typed] events
	NoPrompts                        // so it need not be composed again when the device changes
	Busy                             // a dropped file must not open over it
	Watched                          // it moves by itself, so the screen saver must stay off
	Scoreboard                       // has a match's clock or score at the top, which no announcement may cover
)

// Plain is embedded in a screen, and stands for no traits and nothing to close.
type Plain struct{}

// Traits is none.
func (Plain) Traits() Traits { return 0 }

// Close does nothing.
func (Plain) Close() {}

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
	s.top().Close()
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

// Busy reports whether any open screen is [Busy].
func (s *Stack) Busy() bool {
	return slices.ContainsFunc(s.screens, func(screen Screen) bool { return screen.Traits()&Busy != 0 })
}

// TopIs reports whether the top screen has a trait.
func (s *Stack) TopIs(trait Traits) bool { return s.top() != nil && s.top().Traits()&trait != 0 }

// Draw draws the top screen, over the nearest full page if it is only a box.
func (s *Stack) Draw() {
	top := s.Top()
	for _, screen := range slices.Backward(s.screens) {
		if screen.Traits()&Overlay == 0 {
			if screen != top {
				screen.Draw()
			}
			break
		}
	}
	top.Draw()
}
