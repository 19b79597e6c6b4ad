package app

import (
	"errors"
	"sync"
	"time"

	"isodrop/input"
)

// standIn runs the ticks on another goroutine while the window holds up the frame loop. A covered window may take a
// second over each Present, and Windows stays inside Events for as long as the title bar is dragged.
//
// The game is never shared: the stand-in has it only between [standIn.leave] and [standIn.resume], when the loop is
// inside the host. It is also the [Host] that the game sees, since a real one belongs to the loop's thread.
type standIn struct {
	Host
	tick func() (untilNext time.Duration)

	mu    sync.Mutex
	away  bool // the loop is
	timer *time.Timer
	later []func() // calls to the host that wait for the loop
}

// leave lets the stand-in take over if the loop has not resumed within patience.
func (s *standIn) leave(patience time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.away = true; s.timer == nil {
		s.timer = time.AfterFunc(patience, s.takeOver)
	} else {
		s.timer.Reset(patience)
	}
}

func (s *standIn) takeOver() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.away {
		s.timer.Reset(s.tick())
	}
}

// resume takes the game back, if the loop had left it.
func (s *standIn) resume() {
	if !s.away {
		return
	}
	s.mu.Lock()
	s.away = false
	s.timer.Stop()
	s.mu.Unlock()
	for _, call := range s.later {
		call()
	}
	s.later = nil
}

func (s *standIn) onLoop(call func()) {
	if s.away {
		s.later = append(s.later, call)
	} else {
		call()
	}
}

func (s *standIn) SetDisplay(d Display) { s.onLoop(func() { s.Host.SetDisplay(d) }) }
func (s *standIn) KeepAwake(awake bool) { s.onLoop(func() { s.Host.KeepAwake(awake) }) }

// Rumble is dropped rather than felt late.
func (s *standIn) Rumble(pad input.Device, strength float64, duration time.Duration) {
	if !s.away {
		s.Host.Rumble(pad, strength, duration)
	}
}

func (s *standIn) Copy(text string) error {
	if s.away {
		return errors.ErrUnsupported
	}
	return s.Host.Copy(text)
}

func (s *standIn) Paste() string {
	if s.away {
		return ""
	}
	return s.Host.Paste()
}
