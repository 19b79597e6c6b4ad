package netplay

import (
	"slices"
	"time"

	"isodrop/engine"
)

// HostOptions are what a host decides.
type HostOptions struct {
	Me       Seat
	Rules    engine.Rules
	NextSeed func() uint64
	Date     func() time.Time
}

// host is the part of a room that only its host has.
type host struct {
	HostOptions
	seating
	members []*member
	matches int
	ticks   int
}

// NewHost opens a room with nobody else in it.
func NewHost(options HostOptions) *Room {
	options.Me.clean()
	r := &Room{me: options.Me, host: &host{HostOptions: options, seating: newSeating(options.Me)}}
	r.lobby.Rules, r.lobby.Me = onlineRules(options.Rules), HostID
	r.publish()
	return r
}

// AddPlayer brings in a visitor who may play: at once if a seat is free, and otherwise in their turn.
func (r *Room) AddPlayer(conn Conn) { r.add(conn, true) }

// AddWatcher brings in a visitor who may only watch, until [Room.Admit]. It closes the connection if there are maxWatchers already.
func (r *Room) AddWatcher(conn Conn) { r.add(conn, false) }

// Admit lets a watcher take a loser's place, whenever they want a turn.
func (r *Room) Admit(id int) {
	if p := r.host.find(id); p != nil && !p.admitted {
		p.admitted = true
		r.host.sendToBack(p)
		r.publish()
	}
}

// Remove sends a visitor away. Their code still works, but one who was admitted has to ask again.
func (r *Room) Remove(id int) {
	if p := r.host.find(id); p != nil && p.member != nil {
		p.admitted, p.wantsTurn = false, false
		p.member.send(&message{Removed: new(true)})
		p.member.drop(ErrRemoved)
	}
}

// SetRules changes the host's rules. Both players then have to agree again.
func (r *Room) SetRules(rules engine.Rules) {
	if rules = onlineRules(rules); r.host != nil && rules != r.lobby.Rules {
		r.lobby.Rules = rules
		r.revise()
	}
}

func (r *Room) revise() {
	r.lobby.Revision = r.lobby.Revision%maxCount + 1
	r.lobby.Ready = [2]bool{}
}

// publish brings the lobby up to date with the seating.
func (r *Room) publish() {
	h, l := r.host, &r.lobby
	seats, players := [2]Seat{1: {Player: engine.DefaultPlayer()}}, [2]int{}
	for seat, p := range h.seated {
		if p != nil {
			seats[seat], players[seat] = p.seat, p.id
		}
	}
	if seats != l.Seats || players != l.Players {
		l.Seats, l.Players = seats, players
		r.revise()
	}
	l.Tally, l.People, l.Last = [2]int{}, [maxPeople]Person{}, h.self.lastOutcome()
	for seat, p := range h.seated {
		if l.Paired() {
			l.Ready[seat], l.Tally[seat] = p.readyFor == l.Revision, p.beaten[players[1-seat]]
		}
	}
	for i, p := range h.people {
		l.People[i] = p.public()
	}
}

func (r *Room) hearMembers() {
	for _, from := range r.host.members {
		from.readMessages(func(m *message) error { return r.hearMember(from, m) })
		from.readDatagrams(func(packet []byte) error { return r.hearDatagram(&from.peer, packet) })
	}
}

func (r *Room) hearMember(from *member, m *message) error {
	switch who := from.who; {
	case m.Offer != nil:
		from.hearOffer(m.Offer)
	case who == nil:
		return errOutOfTurn
	case m.Turn != nil:
		if *m.Turn && !who.wantsTurn {
			r.host.sendToBack(who)
		}
		who.wantsTurn = *m.Turn
	case m.Greeting != nil && m.Greeting.From == who.id:
		r.greeted(m.Greeting, greetingGap/2)
	case r.match.seatOf(&from.peer) == engine.NoSeat && from.played: // the last words of an earlier match
	case r.match.seatOf(&from.peer) == engine.NoSeat:
		return errOutOfTurn
	case r.match.referee != nil:
		return r.match.passOn(r.match.seatOf(&from.peer), m)
	default:
		return r.match.hearOpponent(m)
	}
	return nil
}

func (r *Room) stepHost() {
	h := r.host
	for _, m := range h.members {
		if m.err != nil {
			r.seeOut(m)
		} else if m.who == nil && m.offer != nil {
			r.welcome(m)
		}
	}
	h.members = slices.DeleteFunc(h.members, func(m *member) bool { return m.seenOut })
	h.keepScore(r.match)
	if !r.Playing() {
		h.fillSeats()
	}
	r.publish()
	if r.lobby.Ready == [2]bool{true, true} && !r.Playing() && h.seated[0].canStart() && h.seated[1].canStart() {
		r.startMatch()
	}
	h.ticks++
	for i, m := range h.members {
		m.inform(&r.lobby, r.match, (h.ticks+i)%feedTicks == 0)
	}
}

func (r *Room) startMatch() {
	h := r.host
	var peers [2]*peer
	travel := 0
	for seat, p := range h.seated {
		if p.member != nil {
			peers[seat] = &p.member.peer
			travel += peers[seat].travelFrames()
		}
	}
	if peers[0] != nil {
		travel++ // presses wait for the host's tick
	}
	h.matches++
	s := r.lobby.start(h.NextSeed(), min(travel, mostTravel))
	s.Number, s.Tally, s.Date = h.matches, r.lobby.Tally, min(max(h.Date().Unix(), earliestDate), latestDate)
	if peers[0] == nil {
		r.begin(newPlayersMatch(&s, 0, peers[1], r.now))
	} else {
		r.begin(newRefereesMatch(&s, peers, r.now))
	}
	for _, p := range h.seated {
		if m := p.member; m != nil {
			m.match, m.played = r.match, true
			m.send(&message{Start: &s})
		}
	}
	h.openBout(s.Number)
	r.revise()
}
