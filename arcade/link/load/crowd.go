package main

import (
	"encoding/binary"
	"errors"
	"net/netip"
	"sync"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/wire"
)

// What one side of a match sends: a datagram a tick, QUIC's acknowledgements and the probes.
const (
	packetsPerSecond = 95
	payloadSize      = 55
	packetsPerAsk    = 4 * packetsPerSecond
)

type player struct {
	socket  machine.Socket
	other   netip.AddrPort
	request wire.Control
	placed  bool
}

type crowd struct {
	relay   netip.AddrPort
	start   time.Time
	players []*player

	mu     sync.Mutex // also guards each player's request and placed
	delays []time.Duration
}

// gather opens a room for each match, and brings its guest.
func gather(matches int, relay netip.AddrPort) (*crowd, error) {
	c := &crowd{relay: relay, start: time.Now()}
	for range matches {
		session, rooms := wire.NewSession(), [2]wire.RoomName{wire.RoomName(wire.NewTag()), wire.RoomName(wire.NewTag())}
		for _, kind := range []wire.Kind{wire.Open, wire.Visit} {
			if err := c.add(wire.Control{Kind: kind, Version: wire.Version, Ticket: wire.NewTag(), Session: session, Rooms: rooms}); err != nil {
				return nil, err
			}
		}
	}
	for i, p := range c.players {
		p.other = machine.Bound(c.players[i^1].socket)
	}
	return c, nil
}

func (c *crowd) add(request wire.Control) error {
	n := len(c.players)
	socket, err := (&machine.Real{}).Listen(netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 1, byte(n >> 8), byte(n)}), 0))
	if err != nil {
		return err
	}
	p := &player{socket: socket, request: request}
	c.players = append(c.players, p)
	go machine.Read(socket, func(packet []byte, _ netip.AddrPort) { c.hear(p, packet) })
	for range 100 {
		if c.ask(p) {
			return nil
		}
		time.Sleep(2 * time.Millisecond)
	}
	return errors.New("the relay gave a player no place")
}

func (c *crowd) ask(p *player) (placed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, _ = p.socket.WriteToUDPAddrPort(p.request.Bytes(), c.relay)
	return p.placed
}

func (c *crowd) hear(p *player, packet []byte) {
	now := time.Since(c.start)
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, payload, ok := wire.Split(packet); ok {
		c.delays = append(c.delays, now-time.Duration(binary.BigEndian.Uint64(payload)))
	} else if answer, ok := wire.ParseControl(packet); ok {
		p.request.Cookie, p.placed = answer.Cookie, answer.Kind == wire.Opened || answer.Kind == wire.Meet
	}
}

// play has the players send in turn, evenly through each second.
func (c *crowd) play(length time.Duration, relayed bool) result {
	dueBy := func(elapsed time.Duration) int {
		return int(elapsed.Seconds() * packetsPerSecond * float64(len(c.players)))
	}
	r := result{due: dueBy(length)}
	c.mu.Lock()
	c.delays = make([]time.Duration, 0, r.due)
	c.mu.Unlock()
	var packet []byte
	payload := make([]byte, payloadSize)
	for began := time.Now(); time.Since(began) < length; time.Sleep(100 * time.Microsecond) {
		// A short batch, so that a pause of ours is not followed by a flood that no real players would send.
		for last := min(dueBy(time.Since(began)), r.sent+100); r.sent < last; r.sent++ {
			round, turn := r.sent/len(c.players), r.sent%len(c.players)
			p, to := c.players[turn], c.relay
			if !relayed {
				to = p.other
			}
			if (round+turn)%packetsPerAsk == 0 {
				c.ask(p)
			}
			binary.BigEndian.PutUint64(payload, uint64(time.Since(c.start)))
			packet = wire.AppendData(packet[:0], p.request.Session, payload)
			_, _ = p.socket.WriteToUDPAddrPort(packet, to) // It will count as lost.
		}
	}
	time.Sleep(500 * time.Millisecond)
	c.mu.Lock()
	defer c.mu.Unlock()
	r.delays, c.delays = c.delays, nil
	return r
}
