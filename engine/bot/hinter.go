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
// the same on every machine and in a replay. Its plan never needs hold.
type Hinter struct {
	thinker  *thinker
	question question
	answer   answer
	partner  partner // which answers at once, in a shared well
}

// NewHinter returns a hinter for a set of rules. The caller must close it.
func NewHinter(rules engine.Rules) *Hinter {
	rules.Hold = false
	return &Hinter{thinker: startThinker(), question: question{rules: rules, style: skill.Of(hintLevel).Style(&rules, 0)}}
}

// Hint returns the piece at rest where it should go. It never waits: until it knows, the piece's kind is Empty.
func (h *Hinter) Hint(g *engine.Game) engine.Piece {
	if g.Phase != engine.Falling || g.Glowing != 0 {
		return engine.Piece{}
	}
	seen := see(&h.question.rules, g)
	seen.Spare, seen.Waiting, seen.Falling, seen.NoHold = engine.Empty, 0, engine.Piece{}, false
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

// Close ends the goroutine without waiting for it. It must be the last call.
func (h *Hinter) Close() { h.thinker.stop() }
