// Package relay is the meeting point of games on different networks, and carries their packets when they cannot reach each
// other. It holds no key, and so can read none of them. It sends only to addresses that have asked it to and proved that
// they receive there, apart from one short answer to a longer request.
package relay

import (
	"encoding/binary"
	"net/netip"
	"time"

	"isodrop/arcade/link/limit"
	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/wire"
)

// Limits bound a relay's memory and traffic.
type Limits struct {
	Rooms           int // open at once
	RoomsPerAddress int // opened from one IPv4 address or IPv6 /64
	Rate            int // bytes a second, each way, between a host and one guest
}

const (
	// A cookie is good for between one and two of these.
	cookieTime = 30 * time.Second
	// What a packet costs of the rate beyond its bytes: the headers of IPv6 and UDP.
	packetCost = 48
)

type relay struct {
	socket machine.Socket
	limits Limits
	secret wire.Tag
	now    time.Time
	swept  time.Time

	rooms   map[wire.Tag]*room // by ticket
	doors   map[wire.RoomName]*door
	guests  map[wire.Session]*guest
	roomsAt map[netip.Addr]int // by limit.Source

	unproven, requests, misses *limit.PerSource
}

// Serve relays until the socket is closed.
func Serve(socket machine.Socket, limits Limits) {
	machine.Read(socket, newRelay(socket, limits).handle)
}

func newRelay(socket machine.Socket, limits Limits) *relay {
	// A game asks every four seconds, and twice a second when it is in trouble.
	const perRoom = 10
	requests := perRoom * limits.RoomsPerAddress
	return &relay{
		socket: socket, limits: limits, secret: wire.NewTag(),
		rooms: map[wire.Tag]*room{}, doors: map[wire.RoomName]*door{},
		guests: map[wire.Session]*guest{}, roomsAt: map[netip.Addr]int{},
		unproven: limit.New(64, time.Second/16),
		requests: limit.New(requests, time.Second/time.Duration(requests)),
		misses:   limit.New(64, time.Second/4),
	}
}

func (r *relay) handle(packet []byte, from netip.AddrPort) {
	r.now = time.Now()
	if r.now.Sub(r.swept) >= time.Second {
		r.sweep()
	}
	if session, _, ok := wire.Split(packet); ok {
		r.forward(packet, session, from)
	} else if request, ok := wire.ParseControl(packet); ok && request.Kind <= wire.Leave {
		r.serve(request, from)
	}
}

func (r *relay) forward(packet []byte, session wire.Session, from netip.AddrPort) {
	g := r.guests[session]
	if g == nil {
		return
	}
	host, cost := g.door.room.addr, len(packet)+packetCost
	switch {
	case from == g.addr && g.up.AllowN(r.now, cost):
		r.send(packet, host)
	case from == host && g.down.AllowN(r.now, cost):
		r.send(packet, g.addr)
	}
}

func (r *relay) serve(request wire.Control, from netip.AddrPort) {
	asker := client{ticket: request.Ticket, addr: from, seen: r.now}
	if request.Version != wire.Version {
		r.answerUnproven(asker, wire.OtherVersion)
		return
	}
	if !request.Cookie.Equal(r.cookie(from, r.now)) && !request.Cookie.Equal(r.cookie(from, r.now.Add(-cookieTime))) {
		r.answerUnproven(asker, wire.Retry)
		return
	}
	if !r.requests.Of(from).AllowN(r.now, 1) {
		return
	}
	switch request.Kind {
	case wire.Open:
		r.open(asker, request.Rooms)
	case wire.Visit:
		r.visit(asker, request.Rooms[0], request.Session)
	default:
		r.leave(request.Ticket, request.Session)
	}
}

func (r *relay) cookie(addr netip.AddrPort, at time.Time) wire.Tag {
	period := binary.BigEndian.AppendUint64(nil, uint64(at.UnixNano()/int64(cookieTime)))
	return wire.Sign(r.secret[:], period, wire.AddrBytes(addr))
}

// answerUnproven is rationed, since the sender's address may be forged.
func (r *relay) answerUnproven(to client, kind wire.Kind) {
	if r.unproven.Of(to.addr).AllowN(r.now, 1) {
		r.answer(to, wire.Control{Kind: kind})
	}
}

func (r *relay) answer(to client, answer wire.Control) {
	answer.Version, answer.Ticket, answer.Cookie = wire.Version, to.ticket, r.cookie(to.addr, r.now)
	r.send(answer.Bytes(), to.addr)
}

func (r *relay) send(packet []byte, to netip.AddrPort) {
	_, _ = r.socket.WriteToUDPAddrPort(packet, to) // Whoever misses it asks again.
}
