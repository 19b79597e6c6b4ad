package learn

import (
	"slices"

	"isodrop/arcade/match/session"
	"isodrop/engine"
)

// mostUndos bounds the history's memory, at about 10 KB a step.
const mostUndos = 1000

// history is a practice session at the start of each piece, and after each edit. A snapshot holds the recording too,
// so the replay is the line of play that was kept.
type history struct {
	session *session.Session
	steps   []*session.Snapshot
	at      int
	pieces  int // locked, as of that step
	held    bool
}

func (h *history) game() *engine.Game { return &h.session.Match.Games[0] }

// mark adds a step, in place of any that could be redone.
func (h *history) mark() {
	h.steps = append(slices.Delete(h.steps, min(h.at+1, len(h.steps)), len(h.steps)), new(h.session.Snapshot()))
	h.steps = slices.Delete(h.steps, 0, max(len(h.steps)-1-mostUndos, 0))
	h.at, h.pieces, h.held = len(h.steps)-1, h.game().Stats.Pieces, h.game().HoldUsed
}

// follow marks the arrival of a piece.
func (h *history) follow() {
	if g := h.game(); g.Phase == engine.Falling && g.Stats.Pieces != h.pieces {
		h.mark()
	}
}

// strayed reports a lock or a hold that no step has yet.
func (h *history) strayed() bool {
	return h.game().Stats.Pieces != h.pieces || h.game().HoldUsed != h.held
}

func (h *history) undo() bool {
	if h.strayed() {
		return h.goTo(h.at)
	}
	return h.goTo(h.at - 1)
}

func (h *history) redo() bool { return h.goTo(h.at + 1) }

// goTo reports whether there is such a step. Gravity is a setting, and stays as it is.
func (h *history) goTo(step int) bool {
	if step < 0 || step >= len(h.steps) {
		return false
	}
	noGravity := h.session.Match.Rules.NoGravity
	h.session.Restore(h.steps[step])
	h.session.ReleaseAll()
	if h.session.Match.Rules.NoGravity != noGravity {
		_ = h.session.Edit(&engine.Edit{Gravity: new(!noGravity)}) // any practice board takes this
	}
	h.at, h.pieces, h.held = step, h.game().Stats.Pieces, h.game().HoldUsed
	return true
}
