package netplay

import (
	"errors"
	"time"

	"isodrop/engine"
	"isodrop/engine/replay"
)

// Ending is why a match is over. The names are part of the protocol.
type Ending string

// The endings. Only the first two have a winner.
const (
	Finished Ending = "finished" // by the rules
	GaveUp   Ending = "gave_up"
	Lost     Ending = "lost"   // the connection
	Desync   Ending = "desync" // the machines' games differ
	Foul     Ending = "foul"   // a machine broke the protocol
)

// Result is how a match ended.
type Result struct {
	Ending Ending
	Winner engine.Seat // a seat, or engine.NoSeat
	Final  engine.Match
	Replay *replay.Replay
	// TheirReplay is the other player's recording. It comes a little after a Desync, if at all.
	TheirReplay *replay.Replay
	// BothGaveUp is set a little after this machine's player gave up, if the other had too. Then nobody has won.
	BothGaveUp bool
}

// Result returns nil until the match is over. A watcher gets it when the picture has caught up.
func (m *Match) Result() *Result {
	if m.player == nil && m.shown.frame < m.confirmed.frame {
		return nil
	}
	return m.result
}

// InOutage reports whether the match has stood still for so long that the other machine may never hear of its end.
func (m *Match) InOutage() bool { return m.player != nil && m.StillFor() >= shortestOutage }

// StopWaiting ends a match that is in an outage as its Patience would: with no winner.
func (m *Match) StopWaiting() {
	if m.InOutage() {
		m.cutOff(Lost)
	}
}

// GiveUp ends the match as a loss for this machine's player. Once the last round is decided it is too late.
// In an outage nobody wins, since two who gave up unheard would each hand the other a win.
func (m *Match) GiveUp() {
	m.StopWaiting()
	switch {
	case m.player == nil || m.result != nil:
	case m.confirmed.over():
		m.conclude(m.endHere(Finished))
	default:
		e := m.endHere(GaveUp)
		e.Quitter = m.player.board.seat
		m.declare(e)
	}
}

func (m *Match) endHere(why Ending) end {
	return end{Ending: why, Frames: m.confirmed.frame, Sum: checksum(&m.confirmed.match)}
}

// declare ends the match on this machine's word.
func (m *Match) declare(e end) {
	m.tell(e)
	m.conclude(e)
}

// tell sends an end with all the presses that lead up to it, so that it does not depend on any datagram.
func (m *Match) tell(e end) {
	if p := m.player; p != nil {
		e.First, e.Presses = p.acked, p.board.presses.pack(nil, p.acked, e.Frames, maxMessage)
		p.peer.send(&message{End: &e})
	}
}

// hearEnd takes the other player's word on the end, or for a watcher the host's.
func (m *Match) hearEnd(e *end) error {
	if m.result != nil {
		weGaveUp := m.player != nil && m.end.Ending == GaveUp && m.end.Quitter == m.player.board.seat
		if weGaveUp && e.Ending == GaveUp {
			m.result.BothGaveUp = true
		}
		return nil
	}
	if m.player != nil {
		if e.Ending == GaveUp && e.Quitter == m.player.board.seat {
			return errors.New("a claim that we gave up")
		}
		if err := m.hearPresses(e.Presses, e.First); err != nil {
			return err
		}
	}
	if e.Frames > m.known() {
		return errors.New("an end after frames that were never played")
	}
	m.theirEnd = e
	m.confirm()
	m.judge() // at once, since the next message may follow from it
	return nil
}

// judge ends the match if it is over. A win by the rules counts when both machines have come to the same state.
func (m *Match) judge() {
	switch theirs := m.theirEnd; {
	case m.result != nil:
	case !m.inSync():
		m.declare(m.endHere(Desync))
	case theirs != nil:
		m.adopt(*theirs)
	case m.outOfPatience() || m.confirmed.frame == maxFrames:
		m.cutOff(Lost)
	case m.confirmed.over() && !m.finishSent:
		m.finishSent = true
		m.tell(m.endHere(Finished))
	}
}

func (m *Match) outOfPatience() bool {
	patience := Patience
	if m.player == nil {
		patience += 5 * time.Second // to hear the end from a host who has waited in vain
	}
	return m.now-m.movedAt >= patience
}

// adopt ends the match where the other machine did, so that both have one result and one replay.
func (m *Match) adopt(e end) {
	if e.Ending == Desync {
		m.conclude(m.endHere(Desync))
		return
	}
	if e.Frames < m.confirmed.frame {
		for m.rewind(); m.confirmed.frame < e.Frames; {
			m.playConfirmed(nil)
		}
	}
	here := m.endHere(e.Ending)
	if here.Frames != e.Frames || here.Sum != e.Sum || m.confirmed.over() != (e.Ending == Finished) {
		m.declare(m.endHere(Desync))
		return
	}
	if e.Ending == Finished && !m.finishSent {
		m.tell(here)
	}
	here.Quitter = e.Quitter
	m.conclude(here)
}

// cutOff ends a match without the other machine. Nobody wins, unless the last round is already confirmed.
func (m *Match) cutOff(why Ending) {
	switch {
	case m.result != nil:
	case m.confirmed.over():
		m.conclude(m.endHere(Finished))
	default:
		m.declare(m.endHere(why))
	}
}

func (m *Match) conclude(e end) {
	r := &Result{Ending: e.Ending, Winner: engine.NoSeat, Final: m.confirmed.match}
	quitter := engine.NoSeat
	switch e.Ending {
	case Finished:
		r.Winner = r.Final.Winner
	case GaveUp:
		r.Winner, quitter = 1-e.Quitter, e.Quitter
	default:
	}
	r.Replay = m.recorder.Forfeit(&r.Final, quitter)
	m.result, m.end, m.recorder = r, e, nil
}
