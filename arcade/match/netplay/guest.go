package netplay

import (
	"errors"

	"isodrop/engine"
)

// guest is the part of a room that only its guest has.
type guest struct {
	readyFor int
	// agreed is the last terms that the guest was ready for. They outlast a change of mind, which a start may cross.
	agreed *Lobby
}

// NewGuest enters a room to play.
func NewGuest(conn Conn, me Seat) *Room {
	me.clean()
	r := &Room{seat: 1, me: me, other: &peer{conn: conn}, guest: &guest{}}
	r.other.send(&message{Offer: &offer{Seat: me}})
	return r
}

// NewWatcher enters a room to watch.
func NewWatcher(conn Conn) *Room { return &Room{seat: engine.NoSeat, other: &peer{conn: conn}} }

func (r *Room) offer(ready bool) {
	g := r.guest
	if g.readyFor = 0; ready && r.lobby.Seats[1] == r.me {
		g.readyFor, g.agreed = r.lobby.Revision, new(r.lobby)
	}
	if r.lobby.Ready[1] = g.readyFor != 0; r.other != nil {
		r.other.send(&message{Offer: &offer{Seat: r.me, ReadyFor: g.readyFor}})
	}
}

// hearHost takes what only a host says, to its guest or to a watcher.
func (r *Room) hearHost(m *message) error {
	switch {
	case m.Lobby != nil:
		if r.lobby.Revision == 0 {
			r.notify(Joined)
		}
		if r.lobby = *m.Lobby; r.guest != nil {
			r.lobby.Ready[1] = r.guest.readyFor == r.lobby.Revision // we know before the host does
		}
	case m.Start != nil && r.guest != nil && !r.playing():
		if !r.guest.agreesTo(m.Start) {
			return errors.New("a match on terms that were not agreed")
		}
		*r.guest, r.lobby.Ready = guest{}, [2]bool{}
		r.begin(newPlayersMatch(m.Start, 1, r.other, r.now))
	case m.Start != nil && r.guest == nil && !r.playing():
		r.begin(newMatch(m.Start, r.now))
	case m.Feed != nil && r.guest == nil && r.match != nil:
		return r.match.hearFeed(m.Feed)
	default:
		return errOutOfTurn
	}
	return nil
}

func (g *guest) agreesTo(s *start) bool {
	for travel := 0; g.agreed != nil && travel <= mostTravel; travel++ {
		if want := g.agreed.start(s.Setup.Seed, travel); s.Setup == want.Setup && s.Names == want.Names && s.Kinds == want.Kinds {
			return true
		}
	}
	return false
}
