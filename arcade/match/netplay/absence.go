package netplay

import (
	"time"

	"isodrop/engine"
)

const (
	// LongSilence is more than a sound connection is ever quiet for.
	LongSilence = 3 * time.Second
	// leastAbsence is longer than it takes a machine to notice that its own cable is out.
	leastAbsence = 8 * time.Second
	// longestStep is the most between two steps of a game that was not itself frozen.
	longestStep = 2 * time.Second
)

// absence is the evidence, while a match stands still, that one player has left it: they are silent, and all the while this
// machine is running and has a witness. Two players cannot both have that against each other: see [Conn].
type absence struct {
	silence time.Duration
	doubted bool
}

// setClock comes before anything is heard, so that a game that was frozen knows it.
func (m *Match) setClock(now time.Duration) {
	frozen, still := now-m.now > longestStep, now-m.movedAt
	m.now, m.longestWait = now, max(m.longestWait, still)
	// A watcher's feed stalls for a moment whenever a packet is lost, so they are told later than the players.
	if still >= 2*noticeableWait && m.shown.frame >= m.confirmed.frame || still >= noticeableWait && now < m.stillUntil {
		m.stillUntil = now + noticeableWait + noticeableWait/2
	}
	for seat, p := range m.peers {
		if a := &m.absences[seat]; still < noticeableWait {
			*a = absence{}
		} else if p != nil && m.result == nil {
			a.silence, a.doubted = max(a.silence, p.conn.Path().Silence), a.doubted || frozen || !p.conn.Witnessed()
		}
	}
}

// deserter is the one seat that has surely been gone for so long from a match that is being played, or engine.NoSeat.
func (m *Match) deserter(least time.Duration) engine.Seat {
	gone := func(seat int) bool { return !m.absences[seat].doubted && m.absences[seat].silence >= least }
	switch {
	case m.played == 0, m.confirmed.over(), gone(0) == gone(1):
		return engine.NoSeat
	case gone(0):
		return 0
	}
	return 1
}

// Forfeiting reports whether, as far as this machine can tell, the player who is waited for loses by staying away.
func (m *Match) Forfeiting() bool { return m.deserter(LongSilence) != engine.NoSeat }
