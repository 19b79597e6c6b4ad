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

// Praise says in plain words what was good about a move.
func Praise(f *coach.Feat) string {
	switch f.Praise {
	case coach.Combo:
		return text.Format("Reached combo %d", f.Count)
	case coach.Spin:
		return text.Format("Cleared %d lines with a T-spin", f.Count)
	case coach.Cancel:
		return text.Format("Cancelled %d rows", f.Count)
	case coach.Clear:
		return text.Format("Cleared %d lines", f.Count)
	default:
		return text.Named("praise", string(f.Praise))
	}
}
