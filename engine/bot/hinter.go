package bot

import (
	"isodrop/engine"
	"isodrop/engine/bot/internal/search"
	"isodrop/engine/bot/internal/skill"
)

// hintLevel is the lowest level that neither slips nor misjudges.
const hintLevel = 8

// Hinter works out, on a goroutine of its own, where the computer would put one board's falling piece.
//
// A hint depends only on the stack and the pieces in sight. So it stands still while the piece is steered, and is
// the same on every machine and in a replay.
type Hinter struct {
	thinker  *thinker
	question question
	answer   answer
	partner  partner // which answers at once, in a shared well
}

// NewHinter returns a hinter for a set of rules. The caller must close it.
func NewHinter(rules engine.Rules) *Hinter {
	rules.Hold = rules.Hold && !rules.SharedWell
	return &Hinter{thinker: startThinker(), question: question{rules: rules, style: skill.Of(hintLevel).Style(&rules, 0)}}
}

// Hint returns the piece at rest where it should go. A kind other than the falling one comes through hold.
// It never waits: until it knows, the piece's kind is Empty.
func (h *Hinter) Hint(g *engine.Game) engine.Piece {
	if g.Phase != engine.Falling || g.Glowing != 0 {
		return engine.Piece{}
	}
	seen := see(&h.question.rules, g)
	seen.Waiting, seen.Falling = 0, h.question.rules.Entry(g.Piece.Kind).Moved(0, -seen.Floor)
	if h.heldAsHinted(&seen) {
		h.question.position, h.answer.position = seen, seen
	}
	if seen != h.question.position {
		h.question.position = seen
		h.ask(g)
	}
	if a, ok := h.thinker.poll(); ok {
		h.answer = a
	}
	if h.answer.position != seen || !h.answer.found {
		return engine.Piece{}
	}
	return h.answer.move.Piece.Moved(0, seen.Floor)
}

func (h *Hinter) ask(g *engine.Game) {
	if !h.question.rules.SharedWell {
		h.thinker.ask(&h.question)
		return
	}
	piece := h.partner.hint(&h.question.rules, g)
	h.answer = answer{position: h.question.position, move: search.Move{Piece: piece}, found: piece.Kind != engine.Empty}
}

// heldAsHinted reports whether the player has just taken the hinted piece from hold. Its place then stays, though one more preview may show.
func (h *Hinter) heldAsHinted(seen *search.Position) bool {
	was, kind := &h.answer.position, h.answer.move.Piece.Kind
	return h.answer.found && *was == h.question.position && seen.NoHold && !was.NoHold &&
		seen.Board == was.Board && seen.Floor == was.Floor && kind == seen.Falling.Kind
}

// Close ends the goroutine without waiting for it. It must be the last call.
func (h *Hinter) Close() { h.thinker.stop() }
