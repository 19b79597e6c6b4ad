package session

import (
	"isodrop/engine"
	"isodrop/engine/replay"
)

// Snapshot is a session at one moment. It can be restored any number of times, in any order with others.
type Snapshot struct {
	match    engine.Match
	flow     Flow
	forfeit  error
	played   int
	progress progress
	recorder *replay.Recorder
}

// Snapshot returns all that [Session.Step] and [Session.Input] change.
func (s *Session) Snapshot() Snapshot {
	return Snapshot{match: s.Match, flow: s.Flow, forfeit: s.Forfeit, played: s.Played, progress: s.progress, recorder: cloned(s.recorder)}
}

// Restore goes back to a snapshot, and forgets the events that were not published.
// Computers start afresh from there, since their plans were for another board.
func (s *Session) Restore(snapshot *Snapshot) {
	s.Match, s.Flow, s.Forfeit, s.Played = snapshot.match, snapshot.flow, snapshot.forfeit, snapshot.played
	s.progress, s.recorder, s.events = snapshot.progress, cloned(snapshot.recorder), s.events[:0]
	s.Close()
	s.openDrivers()
	for seat, driver := range engine.BySeat(s.drivers[:]) {
		if driver != nil {
			s.release(seat)
		}
	}
}

func cloned(r *replay.Recorder) *replay.Recorder {
	if r == nil {
		return nil
	}
	return r.Clone()
}
