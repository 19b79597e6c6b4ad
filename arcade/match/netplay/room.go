package netplay

import (
	"time"

	"isodrop/engine"
)

// greetingGap is the least time between one person's greetings.
const greetingGap = time.Second

// NoticeKind says what has happened in a room.
type NoticeKind uint8

// The notices.
const (
	Joined  NoticeKind = iota // to a visitor, the host is here; to the host, Who is, and may play
	Left                      // they have gone, because of Err
	Waiting                   // the match stands still
	Back                      // it goes on
	Started                   // Match is new
	Ended                     // Match has a Result
	Greeted                   // Who sent Greeting
)

// Notice is something that has happened in a room.
type Notice struct {
	Kind     NoticeKind
	Who      int // an ID
	Greeting int
	Err      error
	Match    *Match
}

// Room is a lobby and its matches, as the host or a visitor has it. It is not safe for concurrent use.
type Room struct {
	me    Seat
	lobby Lobby
	match *Match
	now   time.Duration

	host    *host
	visitor *visitor
	other   *peer // a visitor's host, until it is gone

	notices        []Notice
	waiting, ended bool                  // what has been said of the match
	nextGreeting   map[int]time.Duration // by ID
	heardAt        time.Duration         // when a visitor last heard the host
}

// Seat is this machine's seat in the next match, or engine.NoSeat if it is to watch.
func (r *Room) Seat() engine.Seat { return r.lobby.SeatOf(r.lobby.Me) }

// Lobby is kept up to date, and must not be changed. Its Revision is 0 until the host has been heard.
func (r *Room) Lobby() *Lobby { return &r.lobby }

// Path is how a visitor's connection runs, or the host's to its opponent. It reports whether there is one.
func (r *Room) Path() (Path, bool) {
	switch {
	case r.other != nil:
		return r.other.conn.Path(), true
	case r.host != nil && r.Seat() == 0 && r.host.seated[1] != nil:
		return r.host.seated[1].member.conn.Path(), true
	}
	return Path{}, false
}

// WaitingFor is the ID of whoever a match that stands still is waiting for.
func (r *Room) WaitingFor() int {
	m := r.match
	switch {
	case m.player != nil && r.other != nil && r.other.silent(), m.player == nil && r.host == nil && r.now-r.heardAt >= 2*noticeableWait:
		return HostID
	case m.player != nil:
		return m.start.Players[1-m.Seat()]
	}
	return m.start.Players[m.late]
}

// Playing reports whether a match is under way, whoever plays it.
func (r *Room) Playing() bool { return r.match != nil && r.match.result == nil }

// SetSeat changes this machine's player. Both players then have to agree again.
func (r *Room) SetSeat(me Seat) {
	if me.clean(); me == r.me {
		return
	}
	if r.me = me; r.host != nil {
		r.host.self.seat = me
		r.publish()
	} else {
		r.offer(false)
	}
}

// SetReady says whether this machine's player agrees to the lobby as it stands. The match starts when both do.
func (r *Room) SetReady(ready bool) {
	switch {
	case r.Playing():
	case r.host != nil:
		if r.host.self.readyFor = 0; ready {
			r.host.self.readyFor = r.lobby.Revision
		}
		r.publish()
	default:
		r.offer(ready)
	}
}

// Greet sends one of the Greetings, unless the last was too recent.
func (r *Room) Greet(number int) {
	g := &greeting{From: r.lobby.Me, Number: number}
	if taken := r.greeted(g, greetingGap); taken && r.other != nil {
		r.other.send(&message{Greeting: g})
	}
}

// greeted takes a greeting from someone who may play. The gap is less for one from afar, since the network may bunch them.
func (r *Room) greeted(g *greeting, gap time.Duration) (taken bool) {
	if r.now < r.nextGreeting[g.From] || !r.lobby.Person(g.From).Admitted {
		return false
	}
	if r.nextGreeting == nil {
		r.nextGreeting = map[int]time.Duration{}
	}
	r.nextGreeting[g.From] = r.now + gap
	r.notices = append(r.notices, Notice{Kind: Greeted, Who: g.From, Greeting: g.Number})
	if r.host == nil {
		return true
	}
	for _, m := range r.host.members {
		if m.who != nil && m.who.id != g.From && m.keepsUp() {
			m.send(&message{Greeting: g})
		}
	}
	return true
}

// Step is one tick of the room, at a time by the caller's clock. The notices are good until any other call.
func (r *Room) Step(now time.Duration) []Notice {
	if r.now = now; r.match != nil {
		r.match.setClock(now)
	}
	if r.host != nil {
		r.hearMembers()
	} else if r.other != nil {
		r.other.readMessages(r.hearHost)
		r.other.readDatagrams(func(packet []byte) error { return r.hearDatagram(r.other, packet) })
	}
	if r.match != nil {
		r.stepMatch()
	}
	if r.host != nil {
		r.stepHost()
	} else if r.other != nil && r.other.err != nil {
		r.notices = append(r.notices, Notice{Kind: Left, Who: HostID, Err: r.other.err})
		r.other = nil
	}
	notices := r.notices
	r.notices = r.notices[:0]
	return notices
}

func (r *Room) notify(kind NoticeKind) {
	r.notices = append(r.notices, Notice{Kind: kind, Match: r.match})
}

// hearDatagram ignores a watcher's, and those that overtake the start of their match.
func (r *Room) hearDatagram(from *peer, packet []byte) error {
	switch m := r.match; {
	case !r.Playing():
	case m.player != nil && m.player.peer == from:
		return m.hear(packet)
	case m.seatOf(from) != engine.NoSeat:
		return m.passOnDatagram(m.seatOf(from), packet)
	}
	return nil
}

func (r *Room) begin(m *Match) {
	if r.match != nil && !r.ended { // a watcher was still being shown its last moments
		r.match.skip()
		r.notify(Ended)
	}
	r.match, r.waiting, r.ended = m, false, false
	r.notify(Started)
}

func (r *Room) stepMatch() {
	m := r.match
	switch {
	case m.result == nil && m.player != nil && !m.outOfPatience(): // which a game that was frozen finds all at once
		m.play()
	case m.result == nil && m.referee != nil:
		m.confirm()
	case m.result != nil && m.result.Ending == Desync && m.player != nil:
		m.sendRecording()
	}
	m.judge()
	for _, p := range [...]*peer{r.other, m.peers[0], m.peers[1]} {
		if p != nil && p.err != nil {
			m.lose(p)
		}
	}
	m.show()
	r.reportMatch()
}

func (r *Room) reportMatch() {
	m := r.match
	if waiting := m.StillFor() > 0; waiting != r.waiting && m.result == nil {
		if r.waiting = waiting; waiting {
			r.notify(Waiting)
		} else {
			r.notify(Back)
		}
	}
	if m.Result() != nil && !r.ended {
		r.ended = true
		r.notify(Ended)
		r.hangUpOnTheLost()
	}
}

// hangUpOnTheLost closes the connection that a match was cut off by. A visitor whose host said that someone else was lost
// still has the host.
func (r *Room) hangUpOnTheLost() {
	m, lost := r.match, (*peer)(nil)
	switch e := &m.end; {
	case e.Ending != Lost && e.Ending != Abandoned:
	case m.player != nil && !m.start.refereed():
		lost = m.player.peer
	case m.referee != nil && e.Ending == Abandoned:
		lost = m.peers[e.Quitter]
	case r.other == nil:
	case e.Ending == Abandoned && e.Quitter == m.Seat(), m.theirEnd == nil && (r.other.err != nil || m.outOfPatience()):
		lost = r.other
	}
	if lost != nil {
		lost.drop(ErrLost)
		lost.err = ErrLost // also when the other side gave up waiting first
	}
}

// Leave gives up a match that is under way, and closes every connection.
func (r *Room) Leave() {
	if m := r.match; m != nil && m.referee != nil {
		m.cutOff(Lost)
	} else if m != nil {
		m.GiveUp()
	}
	if r.other != nil {
		r.other.drop(ErrLeft)
	}
	if r.host != nil {
		for _, m := range r.host.members {
			m.dismiss()
		}
	}
}
