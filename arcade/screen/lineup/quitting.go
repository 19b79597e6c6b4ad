package lineup

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// LoserByQuitting returns a side that loses a match if it is left now, or [engine.NoSeat]. That is a saved player who is
// behind in a rated match, whoever asks to leave: a closed window does not say who closed it.
func (l *Lineup) LoserByQuitting(m *engine.Match) engine.Seat {
	for _, side := range records.Behind(m).List() {
		if l.Seats != nil && !m.HasBoss() && l.Seats.Rated(l.Who(), side, &m.Setup) {
			return side
		}
	}
	return engine.NoSeat
}

// Concede makes a match that was left count as it stands if there is a [Lineup.LoserByQuitting], and reports that.
func (l *Lineup) Concede(result *records.Result) bool {
	m := result.Match
	if l.LoserByQuitting(m) == engine.NoSeat {
		return false
	}
	result.Winner = engine.NoSeat // it may be the last round's
	for side := range m.Seats() {
		if !records.Behind(m).Has(side) && result.Winner == engine.NoSeat {
			result.Winner = side
		}
	}
	return true
}

// QuitWarning says who would lose by leaving a match now. It is "" if nobody would.
func (l *Lineup) QuitWarning(m *engine.Match) string {
	loser := l.LoserByQuitting(m)
	if loser == engine.NoSeat {
		return ""
	}
	return text.Format("%s is behind, so it counts as their loss.", l.Name(loser))
}
