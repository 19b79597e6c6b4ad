// Package paths shows QUIC one address for each peer, and moves the real path underneath: from the relay to a direct one,
// back again, or to a new address.
//
// A peer never names an address. A path is one that its packets came from, or that the relay saw them come from, and it
// carries data only once a signed probe has come back over it.
package paths

import (
	"bytes"
	"net/netip"
	"slices"
	"sync"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/wire"
)

const (
	tick          = 100 * time.Millisecond
	maxNeighbours = 64
)

// Scope is where an endpoint may send.
type Scope uint8

// The scopes.
const (
	Anywhere Scope = iota
	Loopback       // to this machine alone; a relayed peer stays relayed
)

// Options are fixed for an endpoint's life.
type Options struct {
	Scope Scope
	// Pinned keeps each peer on the path that it was dialled on.
	Pinned bool
	// Searches has the endpoint call for its peer on the local network while it has no direct path. Guests do.
	Searches bool
	// OnLocal, if set, hears the questions and answers of the local network. It must not wait.
	OnLocal func(e *Endpoint, message wire.Local, from netip.AddrPort)
}

// Endpoint is one UDP socket, and the net.PacketConn for a quic.Transport.
type Endpoint struct {
	Options
	machine machine.Machine
	socket  machine.Socket
	secret  wire.Tag // signs challenges
	born    time.Time

	inbox       chan arrival
	interrupted chan struct{}
	interrupt   func()
	closed      chan struct{}
	work        sync.WaitGroup

	mu     sync.Mutex
	shared machine.Socket
	peers  map[wire.Session]*Peer
	relay  relayClient
}

// New takes over a socket of m.
func New(m machine.Machine, socket machine.Socket, options Options) *Endpoint {
	e := &Endpoint{
		Options: options, machine: m, socket: socket, secret: wire.NewTag(), born: time.Now(),
		inbox: make(chan arrival, 256), interrupted: make(chan struct{}), closed: make(chan struct{}),
		peers: map[wire.Session]*Peer{},
	}
	e.interrupt = sync.OnceFunc(func() { close(e.interrupted) })
	e.work.Go(func() { machine.Read(socket, e.receive) })
	e.work.Go(e.keepUp)
	return e
}

// HearBroadcasts lets guests on the local network find this endpoint. Answers leave by its own socket.
func (e *Endpoint) HearBroadcasts() {
	if e.Scope == Loopback {
		return
	}
	shared, err := e.machine.ListenShared(wire.LocalPort)
	if err != nil {
		return // Some other program has the port. A code with an address or a relay still works.
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.shared = shared
	e.work.Go(func() {
		machine.Read(shared, func(packet []byte, from netip.AddrPort) {
			if wire.KindOf(packet) != wire.Data && e.IsLocal(from) {
				e.receive(packet, from)
			}
		})
	})
}

// Bound is where the endpoint listens.
func (e *Endpoint) Bound() netip.AddrPort { return machine.Bound(e.socket) }

// IsLocal says whether an address is on this machine or its local network. One that listens on one address has only
// that address's network.
func (e *Endpoint) IsLocal(addr netip.AddrPort) bool { return e.Networks().Reach(addr.Addr()) }

// Networks are those on which the endpoint listens.
func (e *Endpoint) Networks() (ours machine.Networks) {
	if e.Scope == Loopback {
		return nil
	}
	bound := e.Bound().Addr()
	for _, network := range e.machine.Networks() {
		if bound == network.Addr() || bound.IsUnspecified() && (bound.Is6() || network.Addr().Is4()) {
			ours = append(ours, network)
		}
	}
	return ours
}

// Send is the only way out. A packet that has not left is as good as lost: a network that is down may come back.
func (e *Endpoint) Send(packet []byte, to netip.AddrPort) (left bool) {
	if e.Scope == Loopback && !to.Addr().IsLoopback() {
		return false
	}
	_, err := e.socket.WriteToUDPAddrPort(packet, to)
	return err == nil
}

// Broadcast sends to every host on the local network. It is denied if there is one, and the system let nothing out to it.
func (e *Endpoint) Broadcast(packet []byte) (denied bool) {
	networks := e.Networks()
	everyone := networks.Broadcasts()
	if len(everyone) == 0 {
		return false
	}
	left := false
	for _, ip := range everyone {
		left = e.Send(packet, netip.AddrPortFrom(ip, wire.LocalPort)) || left
	}
	// Our own firewall may drop a host's answer to a broadcast, as unasked for. But the attempt has made the host a
	// neighbour, and its answer gets in once we have sent to its room directly.
	neighbours := slices.DeleteFunc(e.machine.Neighbours(), func(ip netip.Addr) bool { return !networks.Reach(ip) })
	for _, ip := range neighbours[:min(len(neighbours), maxNeighbours)] {
		left = e.Send(packet, netip.AddrPortFrom(ip, wire.RoomPort)) || left
	}
	return !left
}

// Close gives up the endpoint's room or place at the relay, and its sockets.
func (e *Endpoint) Close() error {
	var out outbox
	e.mu.Lock()
	close(e.closed)
	e.relay.leave(&out)
	if e.shared != nil {
		_ = e.shared.Close()
	}
	e.mu.Unlock()
	out.send(e)
	e.interrupt()
	err := e.socket.Close()
	e.work.Wait()
	return err
}

func (e *Endpoint) receive(packet []byte, from netip.AddrPort) {
	if message, ok := wire.ParseLocal(packet); ok {
		if e.OnLocal != nil {
			e.OnLocal(e, message, from)
		}
		return
	}
	var out outbox
	defer out.send(e)
	e.mu.Lock()
	defer e.mu.Unlock()
	session, payload, ok := wire.Split(packet)
	peer := e.peers[session]
	switch {
	case !ok:
		if answer, ok := wire.ParseControl(packet); ok {
			e.hearRelay(answer, from, &out)
		}
	case wire.KindOf(packet) == wire.Data:
		addr := Addr{session, from}
		if peer != nil {
			addr = peer.addr
		}
		select {
		case e.inbox <- arrival{bytes.Clone(payload), addr}:
		default:
		}
	case peer != nil:
		peer.hearProbe(packet, from, &out)
	}
}

func (e *Endpoint) keepUp() {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case <-e.closed:
			return
		case <-ticker.C:
		}
		var out outbox
		hurry := false
		e.mu.Lock()
		for _, peer := range e.peers {
			peer.keepUp(&out)
			hurry = hurry || peer.needsHelp()
		}
		e.relay.keepUp(hurry, &out)
		e.mu.Unlock()
		out.send(e)
	}
}

// outbox holds packets until the lock is released: a socket can block, and Health must not wait for it.
type outbox []letter

type letter struct {
	packet []byte
	to     netip.AddrPort // the zero address is the local network
}

func (o *outbox) add(packet []byte, to netip.AddrPort) { *o = append(*o, letter{packet, to}) }

func (o *outbox) send(e *Endpoint) {
	for _, l := range *o {
		if l.to.IsValid() {
			e.Send(l.packet, l.to)
		} else {
			e.Broadcast(l.packet)
		}
	}
}
