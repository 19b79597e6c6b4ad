package netplay

import (
	"errors"
	"time"

	"isodrop/engine"
)

// greetingGap is the least time between one seat's greetings.
const greetingGap = time.Second

// NoticeKind says what has happened in a room.
type NoticeKind uint8

// The notices.
const (
	Joined  NoticeKind = iota // the other player is here; for a watcher, the host
	Left                      // they have gone, because of Err
	Waiting                   // the match stands still
	Back                      // it goes on
	Started                   // Match is new
	Ended                     // Match has a Result
	Greeted                   // Seat sent Greeting
)

// Notice is something that has happened in a room.
type Notice struct {
	Kind     NoticeKind
	Seat     engine.Seat
	Greeting int
	Err      error
	Match    *Match
}

// Room is a lobby and its matches, as the host, the guest or a watcher has it. It is not safe for concurrent use.
type Room struct {
	seat  engine.Seat // engine.NoSeat for a watcher
	me    Seat
	lobby Lobby
	other *peer // the other player, or for a watcher the host
	match *Match
	now   time.Duration

	host  *host
	guest *guest

	notices        []Notice
	waiting, ended bool // what has been said of the match
	nextGreeting   [2]time.Duration
	heardAt        time.Duration // when a watcher last heard the host
}

// Seat is this machine's seat: 0 for the host, 1 for the guest and engine.NoSeat for a watcher.
func (r *Room) Seat() engine.Seat { return r.seat }

// Lobby is the terms of the next match. Its Revision is 0 until the host has been heard.
func (r *Room) Lobby() Lobby { return r.lobby }

// Path is how the connection to the other player runs, or a watcher's to the host.
func (r *Room) Path() Path {
	if r.other == nil {
		return Path{}
	}
	return r.other.conn.Path()
}

// WaitingFor is the seat that a match which stands still is waiting for.
func (r *Room) WaitingFor() engine.Seat {
	switch {
	case r.seat != engine.NoSeat:
		return 1 - r.seat
	case r.now-r.heardAt < 2*noticeableWait:
		return 1
	}
	return 0
}

func (r *Room) playing() bool { return r.match != nil && r.match.result == nil }

// SetSeat changes this machine's player. Both players then have to agree again.
func (r *Room) SetSeat(me Seat) {
	if me.clean(); me == r.me || r.seat == engine.NoSeat {
		return
	}
	if r.me = me; r.host != nil {
		r.lobby.Seats[0] = me
		r.revise()
	} else {
		r.offer(false)
	}
}

// SetReady says whether this machine's player agrees to the lobby as it stands. The match starts when both do.
func (r *Room) SetReady(ready bool) {
	switch {
	case r.playing():
	case r.host != nil:
		r.lobby.Ready[0] = ready && r.lobby.HasGuest
	case r.guest != nil:
		r.offer(ready)
	}
}

// Greet sends one of the Greetings, unless the last was too recent.
func (r *Room) Greet(number int) {
	if r.seat != engine.NoSeat && r.other != nil && r.greeted(&greeting{Seat: r.seat, Number: number}, greetingGap) {
		r.other.send(&message{Greeting: &greeting{Seat: r.seat, Number: number}})
	}
}

func (r *Room) greeted(g *greeting, gap time.Duration) bool {
	if r.now < r.nextGreeting[g.Seat] {
		return false
	}
	r.nextGreeting[g.Seat] = r.now + gap
	r.notices = append(r.notices, Notice{Kind: Greeted, Seat: g.Seat, Greeting: g.Number})
	if r.host != nil {
		r.host.watchers.pass(&message{Greeting: g})
	}
	return true
}

// Step is one tick of the room, at a time by the caller's clock. The notices are good until any other call.
func (r *Room) Step(now time.Duration) []Notice {
	r.now = now
	if r.match != nil {
		r.match.now = now
	}
	if r.other != nil {
		r.other.readMessages(r.hear)
		r.other.readDatagrams(r.hearDatagram)
	}
	if r.match != nil {
		r.stepMatch()
	}
	if r.other != nil && r.other.err != nil {
		r.part()
	}
	if r.host != nil {
		r.stepHost()
	}
	notices := r.notices
	r.notices = r.notices[:0]
	return notices
}

func (r *Room) notify(kind NoticeKind) {
	r.notices = append(r.notices, Notice{Kind: kind, Match: r.match})
}

func (r *Room) hear(m *message) error {
	r.heardAt = r.now
	player := r.match != nil && r.match.player != nil && r.match.player.peer == r.other
	switch {
	case m.Greeting != nil && m.Greeting.Seat != r.seat:
		r.greeted(m.Greeting, greetingGap/2) // less, since the network may bunch them
		return nil
	case m.End != nil && player:
		err := r.match.hearEnd(m.End)
		r.lobby.Tally = r.match.Tally() // which changes if both gave up
		return err
	case m.End != nil && r.seat == engine.NoSeat && r.match != nil:
		return r.match.hearEnd(m.End)
	case m.Sum != nil && player:
		return r.match.hearSum(*m.Sum)
	case m.Recording != nil && player:
		return r.match.hearRecording(m.Recording)
	case r.host != nil:
		return r.hearGuest(m)
	}
	return r.hearHost(m)
}

// hearDatagram ignores those that overtake the start of their match.
func (r *Room) hearDatagram(packet []byte) error {
	if !r.playing() || r.match.player == nil {
		return nil
	}
	return r.match.hear(packet)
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
	case m.result != nil && m.result.Ending == Desync && m.player != nil:
		m.sendRecording()
	}
	m.judge()
	if m.result == nil && r.other != nil && r.other.err != nil {
		if errors.Is(r.other.err, ErrFoul) {
			m.cutOff(Foul)
		}
		m.cutOff(Lost)
	}
	m.show()
	if waiting := m.StillFor() > 0; waiting != r.waiting && m.result == nil {
		if r.waiting = waiting; waiting {
			r.notify(Waiting)
		} else {
			r.notify(Back)
		}
	}
	if m.Result() != nil && !r.ended {
		r.ended = true
		r.finish()
	}
}

func (r *Room) finish() {
	m := r.match
	r.notify(Ended)
	if m.player != nil {
		r.lobby.Tally = m.Tally()
	}
	// A watcher whose host said that the guest was lost still has the host.
	if m.result.Ending == Lost && r.other != nil && (m.player != nil || m.theirEnd == nil) {
		r.other.drop(ErrLost)
		r.other.err = ErrLost // also when the other side gave up waiting first
	}
}

func (r *Room) part() {
	r.notices = append(r.notices, Notice{Kind: Left, Err: r.other.err})
	if r.other = nil; r.host != nil {
		r.loseGuest()
	}
}

// Leave gives up a match that is under way, and closes every connection.
func (r *Room) Leave() {
	if r.match != nil {
		r.match.GiveUp()
	}
	if r.other != nil {
		r.other.drop(ErrLeft)
	}
	if r.host != nil {
		r.host.watchers.dismiss()
	}
}
