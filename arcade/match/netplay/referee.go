package netplay

import (
	"errors"
	"time"

	"isodrop/engine"
)

// referee is the part of a match that a host has while two visitors play. All that they say to each other passes
// through it, and it watches by reading that.
type referee struct {
	acked   [2]int // of the other's frames, those that each seat has
	heardAt [2]time.Duration
}

func newRefereesMatch(s *start, peers [2]*peer, now time.Duration) *Match {
	m := newMatch(s, now)
	m.referee, m.peers = &referee{heardAt: [2]time.Duration{now, now}}, peers
	m.finishSent = true // it is the players who compare their boards
	return m
}

// seatOf is the seat of the player at the other end of a connection, or engine.NoSeat. The match may be nil.
func (m *Match) seatOf(p *peer) engine.Seat {
	for seat := engine.Seat(0); m != nil && seat < 2; seat++ {
		if m.peers[seat] == p {
			return seat
		}
	}
	return engine.NoSeat
}

func (m *Match) passOnDatagram(from engine.Seat, packet []byte) error {
	d, err := parseDatagram(packet)
	if err != nil || d.match != byte(m.start.Number) {
		return err
	}
	if d.heard > m.presses[1-from].frames() {
		return errUnsentFrames
	}
	if err := m.hearPresses(from, d.presses, d.first); err != nil {
		return err
	}
	f := m.referee
	f.acked[from], f.heardAt[from] = max(f.acked[from], d.heard), m.now
	if m.now-f.heardAt[1-from] >= noticeableWait/2 {
		m.late = 1 - from
	}
	_ = m.peers[1-from].conn.SendDatagram(packet) // see Conn
	return nil
}

func (m *Match) passOn(from engine.Seat, said *message) error {
	switch e := said.End; {
	case e == nil && said.Sum == nil && said.Recording == nil:
		return errOutOfTurn
	case e == nil:
	case m.result != nil:
		m.hearLateEnd(from, e)
	case e.Ending == Abandoned, e.Ending == GaveUp && e.Quitter != from:
		return errors.New("a claim that the other player left")
	default:
		if err := m.hearPlayersEnd(from, e); err != nil || m.end.Ending == Abandoned {
			return err
		}
	}
	m.peers[1-from].send(said)
	return nil
}
