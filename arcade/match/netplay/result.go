package netplay

import (
	"errors"

	"isodrop/engine"
	"isodrop/engine/replay"
)

// Ending is why a match is over. The names are part of the protocol.
type Ending string

// The endings. Only the first three have a winner.
const (
	Finished  Ending = "finished" // by the rules
	GaveUp    Ending = "gave_up"
	Abandoned Ending = "abandoned" // a player stayed away, and it is known which
	Lost      Ending = "lost"      // the connection
	Desync    Ending = "desync"    // the machines' games differ
	Foul      Ending = "foul"      // a machine broke the protocol
)

// Result is how a match ended.
type Result struct {
	Ending Ending
	Winner engine.Seat // a seat, or engine.NoSeat
	Final  engine.Match
	Replay *replay.Replay
	// TheirReplay is the other player's recording. It comes a little after a Desync, if at all.
	TheirReplay *replay.Replay
	// BothGaveUp may be set a little after a player gave up. Then nobody has won, and the replay says so: see [Match.Settled].
	BothGaveUp bool
	// WalkedOut says that this machine's player gave up in an outage. It is their loss as soon as the other side hears of it.
	WalkedOut bool
}

// Result returns nil until the match is over. A watcher gets it when the picture has caught up.
func (m *Match) Result() *Result {
	if m.player == nil && m.shown.frame < m.confirmed.frame {
		return nil
	}
	return m.result
}

// Settled reports whether the match is over, and its result fit to be filed. For a moment after one player gave up, the other
// may turn out to have done so too. For a moment after a connection closed, its player may come back and own up to a crash.
func (m *Match) Settled() bool {
	return m.result != nil && (!m.unanswered || m.now-m.endedAt >= LongSilence)
}

// InOutage reports whether the match has stood still for so long that the other machine may never hear of its end.
func (m *Match) InOutage() bool { return m.player != nil && m.StillFor() >= shortestOutage }

// MayStopWaiting reports whether an outage has lasted so long that the other machine may know who is away.
// Any sooner, a short tug at the cable would call a match off.
func (m *Match) MayStopWaiting() bool {
	return m.player != nil && m.StillFor() >= leastAbsence+shortestOutage
}

// StopWaiting ends such a match with no winner here.
func (m *Match) StopWaiting() {
	if m.MayStopWaiting() {
		m.cutOff(Lost)
	}
}

// GiveUp ends the match as a loss for this machine's player. Once the last round is decided it is too late.
// In an outage only a machine that hears of it has a winner, since two who gave up unheard would each hand the other a win.
func (m *Match) GiveUp() {
	switch {
	case m.player == nil || m.result != nil:
	case m.MayStopWaiting():
		m.cutOff(Lost)
	case m.confirmed.over():
		m.conclude(m.endHere(Finished))
	case m.InOutage():
		e := m.endHere(GaveUp)
		e.Quitter = m.Seat()
		m.tell(e)
		m.conclude(m.endHere(Lost))
		m.result.WalkedOut = true
	default:
		m.forfeit(GaveUp, m.Seat())
	}
}

func (m *Match) forfeit(why Ending, quitter engine.Seat) {
	e := m.endHere(why)
	e.Quitter = quitter
	m.declare(e)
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
	send := func(to *peer, of engine.Seat, first int) {
		e.First, e.Presses = first, m.presses[of].pack(nil, first, e.Frames, maxMessage)
		to.send(&message{End: &e})
	}
	if p := m.player; p != nil {
		send(p.peer, p.board.seat, p.acked)
	} else if m.referee != nil {
		send(m.peers[0], 1, m.referee.acked[0])
		send(m.peers[1], 0, m.referee.acked[1])
	}
}

// hearLateEnd takes a player's word on a match that has ended here.
func (m *Match) hearLateEnd(from engine.Seat, e *end) {
	if !m.unanswered || m.end.Ending != GaveUp || m.end.Quitter == from {
		return
	}
	if m.unanswered = false; e.Ending == GaveUp && e.Quitter == from {
		m.end.Both = true
		*m.result = m.resultOf(m.end)
	}
}

// blame makes a match that was cut off the loss of one who left it.
func (m *Match) blame(quitter engine.Seat) {
	m.end.Ending, m.end.Quitter, m.unanswered = Abandoned, quitter, false
	*m.result = m.resultOf(m.end)
}

// hearOutcome takes the host's word on a match that was cut off for this machine's player. The match may be nil.
func (m *Match) hearOutcome(last Outcome) {
	switch {
	case m == nil || m.player == nil || m.end.Ending != Lost || last.Match != m.Number():
	case last.Won:
		m.blame(1 - m.Seat())
	default:
		m.blame(m.Seat())
	}
}

// hearPlayersEnd takes a player's word on the end. One who was surely away cannot come back only to call the match off.
func (m *Match) hearPlayersEnd(from engine.Seat, e *end) error {
	if e.Ending == Lost && m.deserter(leastAbsence) == from {
		m.forfeit(Abandoned, from)
		return nil
	}
	if err := m.hearPresses(from, e.Presses, e.First); err != nil {
		return err
	}
	return m.hearEnd(e)
}

// hearEnd ends the match where another machine says that it did.
func (m *Match) hearEnd(e *end) error {
	if m.result != nil {
		return nil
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
	case m.outOfPatience() && m.deserter(Patience-LongSilence) != engine.NoSeat:
		m.forfeit(Abandoned, m.deserter(Patience-LongSilence))
	case m.outOfPatience() || m.confirmed.frame == maxFrames:
		m.cutOff(Lost)
	case m.confirmed.over() && !m.finishSent:
		m.finishSent = true
		m.tell(m.endHere(Finished))
	}
}

func (m *Match) outOfPatience() bool {
	patience := Patience
	if p := m.player; m.referee == nil && (p == nil || m.start.refereed() || m.now < p.stop.graceEnd) {
		patience += extraPatience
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
	here.Quitter, here.Both = e.Quitter, e.Both && m.player == nil && m.referee == nil
	if e.Ending == GaveUp && m.player != nil {
		m.player.peer.send(&message{End: &here}) // which says that we had not
	}
	m.conclude(here)
}

// lose ends a match whose connection to a peer has closed.
func (m *Match) lose(p *peer) {
	switch seat := m.seatOf(p); {
	case errors.Is(p.err, ErrFoul):
		m.cutOff(Foul)
	case m.result == nil && seat != engine.NoSeat && seat == m.deserter(leastAbsence):
		m.forfeit(Abandoned, seat)
	case m.result == nil:
		m.cutOff(Lost)
		m.unanswered = m.end.Ending == Lost && seat != engine.NoSeat && m.start.Players[seat] != HostID
	}
}

// cutOff ends a match without the other machine. Nobody wins, unless the last round is already confirmed.
func (m *Match) cutOff(why Ending) {
	switch {
	case m.result != nil:
	case m.confirmed.over():
		m.declare(m.endHere(Finished))
	default:
		m.declare(m.endHere(why))
	}
}

func (m *Match) conclude(e end) {
	m.result, m.end, m.endedAt = new(m.resultOf(e)), e, m.now
	m.unanswered = e.Ending == GaveUp && (m.referee != nil || e.Quitter == m.Seat()) ||
		e.Ending == Lost && m.player != nil && m.start.refereed()
}

func (m *Match) resultOf(e end) Result {
	r := Result{Ending: e.Ending, Winner: engine.NoSeat, Final: m.confirmed.match}
	quitter := engine.NoSeat
	switch {
	case e.Ending == Finished:
		r.Winner = r.Final.Winner
	case e.Ending == GaveUp && e.Both:
		r.BothGaveUp = true
	case e.Ending == GaveUp, e.Ending == Abandoned:
		r.Winner, quitter = 1-e.Quitter, e.Quitter
	}
	r.Replay = m.recorder.Forfeit(&r.Final, quitter)
	return r
}
