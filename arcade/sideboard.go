package arcade

import (
	"isodrop/arcade/session"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// tryPatience ends a trial by itself, since a bare stick has no button to spare for leaving.
const tryPatience = 4 * second

// sideBoard is the live board beside a menu. The computer shows off a theme on it, or a person tries their handling.
type sideBoard struct {
	*App
	player  seat.Spec
	side    int // whose handling and ghost
	trying  bool
	session *session.Session
}

func (b *sideBoard) compose(page *view.Menu) {
	if b.session == nil {
		b.restart()
	}
	if b.player.Human() {
		b.session.Match.Players[0] = b.cfg().Players[b.side].Handling
	}
	page.Board, page.Ghost = &b.session.Match, b.cfg().Players[b.side].Ghost
	if b.trying {
		page.Cursor, page.Help = -1, "Play with your own controls. Rest for a moment to return to the menu."
		page.Prompts = b.escapePrompt("Back to the menu")
	}
}

func (b *sideBoard) restart() {
	b.close()
	setup := b.cfg().Setup(engine.Endless, uint64(b.ticks))
	setup.Rules.StartLevel, setup.Rules.LinesPerLevel = 1, 0
	b.session = session.New(session.Options{Setup: setup, Seats: [2]seat.Spec{b.player}, Live: b.live, Observe: b.observe})
	b.session.Tick()
	b.changed()
}

func (b *sideBoard) observe(m *engine.Match, events []engine.Event) {
	b.view.Observe(m, events, b.now)
	if b.trying {
		b.sound.Observe(m, events)
	}
}

func (b *sideBoard) try() { b.trying = true }

func (b *sideBoard) stopTrying() {
	b.trying = false
	b.session.ReleaseAll()
	b.changed()
}

func (b *sideBoard) handle(s *input.Signal) {
	switch {
	case s.Plays:
		b.session.Apply(0, s.Edge())
	case action(s) == input.Back, action(s) == input.Pause, clicked(s):
		b.stopTrying()
	}
}

func (b *sideBoard) tick() {
	if b.trying && b.idleTicks > tryPatience && len(b.router.Held()) == 0 {
		b.stopTrying()
	}
	if b.trying || !b.player.Human() {
		b.session.Tick()
	}
	if b.session.Over() {
		b.restart()
	}
}

func (b *sideBoard) close() {
	if b.session != nil {
		b.session.Close()
		b.view.ResetEffects()
	}
}
