package learn

import (
	"isodrop/arcade/text"
	"isodrop/engine"
)

// landing is a piece that has just locked.
type landing struct {
	lock   *engine.Event
	space  *engine.Space // with the piece, and with the rows that it filled
	target engine.Piece
}

// goal says what is wrong with a landing, or "" if it will do.
type goal func(landing) text.Message

func unless(met bool, fault text.Message) text.Message {
	if met {
		return ""
	}
	return fault
}

func anywhere(landing) text.Message { return "" }

func onTarget(l landing) text.Message {
	return unless(l.lock.Piece.Cells() == l.target.Cells(), "That landed outside the outline. Try again.")
}

func clears(lines int) goal {
	return func(l landing) text.Message {
		if l.lock.Clear.Lines == 0 {
			return "That filled no row. Try again."
		}
		return unless(l.lock.Clear.Lines >= lines, "Close! More rows can go at once. Try again.")
	}
}

func spins(l landing) text.Message {
	return unless(l.lock.Clear.Spin == engine.FullSpin && l.lock.Clear.Lines == 2, "Turn the T once more at the bottom of the slot. Try again.")
}

func leavesNoHole(l landing) text.Message {
	var covered, holes uint16
	for y := l.space.StackHeight() - 1; y >= 0; y-- {
		if !l.lock.Rows.Has(y) {
			holes |= covered &^ l.space.Rows[y]
			covered |= l.space.Rows[y]
		}
	}
	return unless(holes == 0, "That left a hole under the piece. Try again.")
}

func aimed(g *engine.Game, target engine.Piece) bool { return g.Ghost().Cells() == target.Cells() }

func landed(g *engine.Game, _ engine.Piece) bool { return g.Resting() }

// demoPace is the ticks between a demonstration's presses: slow enough to follow, and longer than any drop guard.
const demoPace = 24

// demo presses the buttons of a solution. It holds soft drop until the piece rests.
type demo struct {
	left    buttons
	waited  int
	sinking bool
}

func (d *demo) tick(g *engine.Game, apply func(engine.Edge)) {
	if d.waited++; len(d.left) == 0 || d.waited < demoPace || g.Phase != engine.Falling {
		return
	}
	button := d.left[0]
	if !d.sinking {
		apply(engine.Press(button))
	}
	if d.sinking = button == soft && !g.Resting(); !d.sinking {
		apply(engine.Release(button))
		d.left, d.waited = d.left[1:], 0
	}
}

// targetsOf plays a solution on a copy of a match, and returns where its pieces land.
func targetsOf(m engine.Match, solution buttons) (targets []engine.Piece) {
	for d := (demo{left: solution}); len(d.left) > 0 && m.Stage == engine.Playing; m.Advance(nil) {
		d.tick(&m.Games[0], func(edge engine.Edge) {
			for _, e := range m.Apply(0, edge, nil) {
				if e.Kind == engine.EventLock {
					targets = append(targets, e.Piece)
				}
			}
		})
	}
	return targets
}
