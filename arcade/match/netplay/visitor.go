package netplay

import (
	"errors"

	"isodrop/engine"
)

// Visit is what a visitor brings to a room.
type Visit struct {
	Me Seat
	// Ticket is a secret of the visitor's own making. Who comes back with it gets their tally and their turn again.
	Ticket string
	// Left is the number of a match that they quit or crashed in, or 0.
	Left int
}

// visitor is the part of a room that all but its host have.
type visitor struct {
	ticket   string
	left     int
	readyFor int
	// agreed is the last terms that the visitor was ready for. They outlast a change of mind, which a start may cross.
	agreed *Lobby
}

// NewVisitor enters a room. Whether to play or to watch is up to its host.
func NewVisitor(conn Conn, visit Visit) *Room {
	visit.Me.clean()
	r := &Room{me: visit.Me, other: &peer{conn: conn}, visitor: &visitor{ticket: visit.Ticket, left: visit.Left}}
	r.offer(false)
	return r
}

// WantTurn says whether a visitor would take a loser's place. The host has to admit a watcher first.
func (r *Room) WantTurn(wants bool) {
	if r.other != nil {
		r.other.send(&message{Turn: &wants})
	}
}

func (r *Room) offer(ready bool) {
	v := r.visitor
	if v.readyFor = 0; ready && r.Seat() != engine.NoSeat && r.lobby.Seats[r.Seat()] == r.me {
		v.readyFor, v.agreed = r.lobby.Revision, new(r.lobby)
	}
	if r.showReadiness(); r.other != nil {
		r.other.send(&message{Offer: &offer{Seat: r.me, ReadyFor: v.readyFor, Ticket: v.ticket, Left: v.left}})
	}
}

// showReadiness puts in the lobby what we know before the host does.
func (r *Room) showReadiness() {
	if seat := r.Seat(); seat != engine.NoSeat {
		r.lobby.Ready[seat] = r.visitor.readyFor == r.lobby.Revision
	}
}

// hearHost takes what a host says, and what it passes on from the other player.
func (r *Room) hearHost(m *message) error {
	r.heardAt = r.now
	switch {
	case m.Lobby != nil:
		if r.lobby.Revision == 0 {
			r.notify(Joined)
		}
		r.lobby = *m.Lobby
		r.showReadiness()
		r.match.hearOutcome(r.lobby.Last)
	case m.Greeting != nil && m.Greeting.From != r.lobby.Me:
		r.greeted(m.Greeting, greetingGap/2)
	case m.Removed != nil:
		r.other.drop(ErrRemoved)
	case m.Start != nil && !r.Playing():
		return r.hearStart(m.Start)
	case r.match == nil:
		return errOutOfTurn
	case r.match.player != nil:
		return r.match.hearOpponent(m)
	case m.Feed != nil:
		return r.match.hearFeed(m.Feed)
	case m.End != nil:
		return r.match.hearEnd(m.End)
	default:
		return errOutOfTurn
	}
	return nil
}

func (r *Room) hearStart(s *start) error {
	v, seat := r.visitor, seatAmong(s.Players, r.lobby.Me)
	switch {
	case seat == engine.NoSeat:
		r.begin(newMatch(s, r.now))
	case v.agreesTo(s):
		v.readyFor, v.agreed, r.lobby.Ready = 0, nil, [2]bool{}
		r.begin(newPlayersMatch(s, seat, r.other, r.now))
	default:
		return errors.New("a match on terms that were not agreed")
	}
	return nil
}

func (v *visitor) agreesTo(s *start) bool {
	for travel := 0; v.agreed != nil && travel <= mostTravel; travel++ {
		if want := v.agreed.start(s.Setup.Seed, travel); s.Setup == want.Setup && s.Names == want.Names && s.Kinds == want.Kinds && s.Players == want.Players {
			return true
		}
	}
	return false
}
