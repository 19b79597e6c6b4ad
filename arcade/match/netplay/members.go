package netplay

import (
	"errors"
	"time"

	"isodrop/engine"
)

const (
	feedTicks  = 6   // between feeds to a watcher who is up to date
	feedFrames = 120 // the most in one feed, which fit a message however full they are
)

// member is a visitor's connection, as the host has it. While they watch they are fed from the host's own record of the
// match. Nothing is queued for one who does not keep up, so a slow watcher costs neither time nor memory.
type member struct {
	peer
	mayPlay bool
	cameAt  time.Duration
	offer   *offer  // the last
	who     *person // nil until they are welcomed
	played  bool    // on this connection
	seenOut bool

	told   Lobby
	match  *Match // that it is playing or watching
	frames int    // of it, that it has been sent
	done   bool   // it needs no more of it
}

func (r *Room) add(conn Conn, mayPlay bool) {
	h, watchers := r.host, 0
	for _, m := range h.members {
		if !m.mayPlay {
			watchers++
		}
	}
	if len(h.members) == maxPeople-1 || !mayPlay && watchers == maxWatchers {
		conn.Close()
		return
	}
	m := &member{peer: peer{conn: conn}, mayPlay: mayPlay, cameAt: r.now, done: true}
	if !r.Playing() {
		m.match = r.match // which they have missed
	}
	h.members = append(h.members, m)
}

func (m *member) hearOffer(o *offer) {
	if m.offer = o; m.who != nil {
		m.who.seat, m.who.readyFor, m.who.left = o.Seat, o.ReadyFor, o.Left
	}
}

// welcome finds out who a member is. If their ticket is in use, it waits to see whether that connection is dead or
// that of a second window.
func (r *Room) welcome(m *member) {
	h := r.host
	p := h.tickets[m.offer.Ticket]
	switch {
	case p == nil:
		p = h.newPerson(m.offer.Ticket)
	case p.member == nil:
	case p.silent():
		p.member.drop(ErrLost)
		return
	case r.now-m.cameAt < 2*LongSilence:
		return
	default:
		p = h.newPerson("")
	}
	p.member, m.who = m, p
	p.admitted, p.wantsTurn = p.admitted || m.mayPlay, p.wantsTurn || m.mayPlay
	p.visits++
	m.hearOffer(m.offer)
	if h.sendToBack(p); p.visits > 1 && !r.Playing() {
		m.match = r.match // which their return has ended
	}
	if p.admitted {
		r.notices = append(r.notices, Notice{Kind: Joined, Who: p.id})
	}
}

func (r *Room) seeOut(m *member) {
	if r.Playing() && r.match.seatOf(&m.peer) != engine.NoSeat {
		return // the match ends first, in the next step
	}
	m.seenOut = true
	left := Notice{Kind: Left, Err: m.err}
	if m.who != nil {
		left.Who, m.who.member = m.who.id, nil
		r.host.remove(m.who)
	}
	if m.mayPlay || m.played || m.who != nil && m.who.admitted {
		r.notices = append(r.notices, left)
	}
}

// inform sends what is new in the lobby, and in a match that the member watches.
func (m *member) inform(lobby *Lobby, current *Match, feedDue bool) {
	if m.who == nil || !m.keepsUp() {
		return
	}
	theirs := *lobby
	if theirs.Me, theirs.Last = m.who.id, m.who.lastOutcome(); theirs != m.told {
		m.told = theirs
		m.send(&message{Lobby: &m.told})
	}
	if m.done && current != m.match {
		m.match, m.frames, m.done = current, 0, false
		m.send(&message{Start: &current.start})
	}
	if !m.done && (feedDue || m.match.confirmed.frame-m.frames >= feedFrames) {
		m.feed()
	}
}

// feed sends the next frames, and after the last of them the end.
func (m *member) feed() {
	match := m.match
	to := max(m.frames, min(match.confirmed.frame, m.frames+feedFrames))
	f := feed{Sums: match.sums[m.frames/checksumFrames : to/checksumFrames], Late: match.late}
	for seat := range f.Presses {
		f.Presses[seat] = match.presses[seat].pack(nil, m.frames, to, maxMessage)
	}
	m.send(&message{Feed: &f})
	if m.frames = to; match.Settled() && to >= match.confirmed.frame {
		m.done = true
		m.send(&message{End: &match.end})
	}
}

// dismiss closes the connection, after the end of the match for a watcher who is near it.
func (m *member) dismiss() {
	if !m.done {
		m.match.unanswered = false
		m.feed()
	}
	m.drop(ErrLeft)
}

func (m *Match) hearFeed(f *feed) error {
	if m.result != nil { // this machine alone fell out of step
		return nil
	}
	first := m.known()
	for seat := range f.Presses {
		if err := m.presses[seat].unpack(f.Presses[seat], first, first+feedFrames); err != nil {
			return err
		}
	}
	m.theirSums = append(m.theirSums, f.Sums...)
	if m.presses[0].frames() != m.presses[1].frames() || len(m.theirSums) != m.known()/checksumFrames {
		return errors.New("a feed whose parts do not agree")
	}
	m.behind, m.late = m.known()-first == feedFrames, f.Late
	m.confirm()
	return nil
}
