package options

import (
	"isodrop/arcade/data/config"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// tryPatience ends a trial by itself, since a bare stick has no button to spare for leaving.
const tryPatience = 4 * ui.Second

// sideBoard is the live board beside a menu. The computer shows off a theme on it, or a person tries their handling.
type sideBoard struct {
	kit    *ui.Kit
	clock  *ui.Clock
	router *input.Router
	runner *play.Runner
	config func() *config.Config

	player  seat.Spec
	side    *engine.Seat // whose handling and ghost
	trying  bool
	session *session.Session
}

func (o *Menus) newSideBoard(player seat.Spec, side *engine.Seat) *sideBoard {
	return &sideBoard{kit: o.Kit, clock: o.Clock, router: o.Router, runner: o.Runner, config: o.Prefs.Config, player: player, side: side}
}

func (b *sideBoard) Compose(page *pages.Menu) {
	if b.session == nil {
		b.restart()
	}
	settings := &b.config().Players[*b.side]
	if b.player.Human() {
		b.session.Match.Players[0] = settings.Handling
	}
	page.Board, page.Ghost = &b.session.Match, settings.Ghost
	if b.trying {
		page.Cursor, page.Help = -1, text.T("Play with your own controls. Rest for a moment to return to the menu.")
		page.Prompts = b.kit.Keys.Escape("Back to the menu")
	}
}

func (b *sideBoard) restart() {
	b.Close()
	setup := b.config().Setup(engine.Endless, uint64(b.clock.Ticks))
	setup.Rules.StartLevel, setup.Rules.LinesPerLevel = 1, 0
	b.session = b.runner.Demo(session.Options{Setup: setup, Seats: [engine.MaxSeats]seat.Spec{b.player}}, func() bool { return b.trying })
	b.session.Tick()
	b.kit.Stack.Changed()
}

func (b *sideBoard) try() { b.trying = true }

func (b *sideBoard) stopTrying() {
	b.trying = false
	b.session.ReleaseAll()
	b.kit.Stack.Changed()
}

func (b *sideBoard) Handle(s *input.Signal) bool {
	switch {
	case !b.trying:
		return false
	case s.Plays:
		b.session.Apply(0, s.Edge())
	case ui.Action(s) == input.Back, ui.Action(s) == input.Pause, ui.Clicked(s):
		b.stopTrying()
	}
	return true
}

func (b *sideBoard) Tick() {
	if b.trying && b.clock.Idle > tryPatience && len(b.router.Held()) == 0 {
		b.stopTrying()
	}
	if b.trying || !b.player.Human() {
		b.session.Tick()
	}
	if b.session.Over() {
		b.restart()
	}
}

func (b *sideBoard) Close() {
	if b.session != nil {
		b.session.Close()
		b.kit.View.ResetEffects()
	}
}
