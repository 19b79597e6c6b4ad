package lineup

import (
	"isodrop/arcade/data/records"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// LoserByQuitting returns the side that loses a match if it is left now, or [engine.NoSeat]. That is a saved player who is
// behind in a rated match, whoever asks to leave: a closed window does not say who closed it.
func (l *Lineup) LoserByQuitting(m *engine.Match) engine.Seat {
	side := records.Behind(m)
	if side == engine.NoSeat || l.Seats == nil || !l.Seats.Rated(l.Who(), side, m.Players) {
		return engine.NoSeat
	}
	return side
}

// Concede gives a match that was left to the opponent of [Lineup.LoserByQuitting], and reports whether there is one.
func (l *Lineup) Concede(result *records.Result) bool {
	loser := l.LoserByQuitting(result.Match)
	if loser != engine.NoSeat {
		result.Winner = 1 - loser
	}
	return loser != engine.NoSeat
}

// QuitWarning says who would lose by leaving a match now. It is "" if nobody would.
func (l *Lineup) QuitWarning(m *engine.Match) string {
	loser := l.LoserByQuitting(m)
	if loser == engine.NoSeat {
		return ""
	}
	return text.Format("%s is behind, so it counts as their loss.", l.Name(loser))
}
