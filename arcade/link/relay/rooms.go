package relay

import (
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"isodrop/arcade/link/limit"
	"isodrop/arcade/link/wire"
)

const (
	// A room or a guest that has not asked again for so long is forgotten.
	idleTime = 20 * time.Second
	// Each of a room's two names has its own places, so that watchers cannot crowd out the player.
	guestsPerDoor = 12
)

// client is a game, at the address where it last proved that it receives.
type client struct {
	ticket wire.Tag
	addr   netip.AddrPort
	seen   time.Time
}

type room struct {
	client
	source netip.Addr // whose share it counts against
	doors  [2]door
}

// door is one name of a room.
type door struct {
	room   *room
	name   wire.RoomName
	guests map[wire.Session]*guest
}

type guest struct {
	client
	door     *door
	up, down *rate.Limiter
}

func (r *relay) open(host client, names [2]wire.RoomName) {
	opened := r.rooms[host.ticket]
	if opened == nil {
		source := limit.Source(host.addr)
		if len(r.rooms) >= r.limits.Rooms || r.roomsAt[source] >= r.limits.RoomsPerAddress || r.doors[names[0]] != nil {
			r.answer(host, wire.Control{Kind: wire.Full})
			return
		}
		opened = &room{source: source}
		for i, name := range names {
			opened.doors[i] = door{room: opened, name: name, guests: map[wire.Session]*guest{}}
		}
		r.rooms[host.ticket] = opened
		r.roomsAt[source]++
	}
	opened.client = host
	for i := range opened.doors {
		// A watcher who took the watching name while the relay restarted must not keep the players apart.
		if d := &opened.doors[i]; r.doors[d.name] == nil {
			r.doors[d.name] = d
		}
	}
	r.answer(host, wire.Control{Kind: wire.Opened})
}

func (r *relay) visit(visitor client, name wire.RoomName, session wire.Session) {
	g := r.guests[session]
	if g == nil || !g.ticket.Equal(visitor.ticket) {
		// One who has missed too often hears nothing, right or wrong.
		misses, d := r.misses.Of(visitor.addr), r.doors[name]
		switch {
		case misses.TokensAt(r.now) < 1:
			return
		case d == nil:
			misses.AllowN(r.now, 1)
			r.answer(visitor, wire.Control{Kind: wire.NoRoom})
			return
		case g != nil || len(d.guests) >= guestsPerDoor:
			r.answer(visitor, wire.Control{Kind: wire.Full})
			return
		}
		g = &guest{door: d, up: r.newRate(), down: r.newRate()}
		r.guests[session], d.guests[session] = g, g
	}
	g.client = visitor
	host := g.door.room.client
	r.answer(host, wire.Control{Kind: wire.Meet, Session: session, Peer: visitor.addr})
	r.answer(visitor, wire.Control{Kind: wire.Meet, Session: session, Peer: host.addr})
}

func (r *relay) newRate() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(r.limits.Rate), 2*r.limits.Rate)
}

func (r *relay) leave(ticket wire.Tag, session wire.Session) {
	if closed := r.rooms[ticket]; closed != nil {
		r.closeRoom(closed)
	} else if g := r.guests[session]; g != nil && g.ticket.Equal(ticket) {
		r.dropGuest(session)
	}
}

func (r *relay) closeRoom(closed *room) {
	for i := range closed.doors {
		d := &closed.doors[i]
		for session := range d.guests {
			r.dropGuest(session)
		}
		if r.doors[d.name] == d {
			delete(r.doors, d.name)
		}
	}
	delete(r.rooms, closed.ticket)
	if r.roomsAt[closed.source]--; r.roomsAt[closed.source] == 0 {
		delete(r.roomsAt, closed.source)
	}
}

func (r *relay) dropGuest(session wire.Session) {
	delete(r.guests[session].door.guests, session)
	delete(r.guests, session)
}

func (r *relay) sweep() {
	r.swept = r.now
	for _, open := range r.rooms {
		if r.now.Sub(open.seen) > idleTime {
			r.closeRoom(open)
		}
	}
	for session, g := range r.guests {
		if r.now.Sub(g.seen) > idleTime {
			r.dropGuest(session)
		}
	}
}
