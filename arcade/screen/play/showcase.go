package play

import (
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// showcaseLevel plays briskly enough to clear rows while someone reads a menu.
const showcaseLevel = 7

// Showcase returns a board for a menu, on which the computer plays the game that the selected row stands for.
// A row that stands for none has no board.
func (r *Runner) Showcase(gameOf func(pages.Icon) (engine.Setup, bool)) ui.Aside {
	return &showcase{runner: r, gameOf: gameOf}
}

type showcase struct {
	runner *Runner
	gameOf func(pages.Icon) (engine.Setup, bool)

	setup   engine.Setup // before it was given a seed
	session *session.Session
}

func (s *showcase) Compose(page *pages.Menu) {
	setup, ok := s.gameOf(page.Rows[page.Cursor].Icon)
	if page.Board = nil; !ok || setup != s.setup {
		s.Close()
	}
	if !ok {
		return
	}
	if s.session == nil {
		s.setup, setup.Seed = setup, uint64(s.runner.Clock.Ticks)
		s.session = s.runner.Demo(session.Options{Setup: setup, Seats: [engine.MaxSeats]seat.Spec{seat.CPU(showcaseLevel)}}, func() bool { return false })
		s.session.Tick()
	}
	page.Board, page.Ghost = &s.session.Match, true
}

func (s *showcase) Handle(*input.Signal) bool { return false }

func (s *showcase) Tick() {
	if s.session == nil {
		return
	}
	if s.session.Tick(); s.session.Over() {
		s.Close()
		s.runner.Kit.Stack.Changed()
	}
}

func (s *showcase) Close() {
	if s.session != nil {
		s.session.Close()
		s.session = nil
		s.runner.Kit.View.ResetEffects()
	}
}
