package viewer

import (
	"isodrop/arcade/text"
	"isodrop/engine/bot/coach"
)

// Reason says in plain words what was wrong with a move.
func Reason(m *coach.Mistake) string {
	switch m.Reason {
	case coach.MissedCancel:
		return text.Format("Could have cancelled %d rows", m.Count)
	case coach.LeftHoles:
		return text.Format("Left %d holes", m.Count)
	case coach.MissedAttack:
		return text.Format("Could have sent %d rows", m.Count)
	case coach.MissedClear:
		return text.Format("Could have cleared %d lines", m.Count)
	default:
		return text.Named("reason", string(m.Reason))
	}
}
