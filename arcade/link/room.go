package link

import (
	"context"
	"net"
	"sync"

	"github.com/quic-go/quic-go"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/paths"
	"isodrop/arcade/link/wire"
)

// HostOptions say where a room is open. An address is an IPv4 or IPv6 address or a name, with or without a port.
type HostOptions struct {
	Listen  string // empty: every address of this machine, on DefaultPort or else any free port
	Relay   string // empty: none
	Name    string // shown in lists on the local network
	Version uint16 // of what is said over a Conn; a guest with another gets a *VersionError
}

// Room waits for guests.
type Room struct {
	codes    [2]Code // by Role
	seals    [2]seal
	secrets  [2]secrets
	name     string
	version  uint32
	id       wire.Tag
	endpoint *paths.Endpoint

	guests chan *Conn
	knocks chan *Knock
	ctx    context.Context
	close  context.CancelFunc
	work   sync.WaitGroup
	done   chan struct{}

	forwarding sync.WaitGroup // apart from the other work, so that a slow router does not keep a closed room listed

	mu     sync.Mutex
	status RoomStatus
	inside [2]int // by Role
	player *Conn  // the last who was let in to play
	limits rateLimits
	policy Policy
	closed bool
}

// Host opens a room, which takes about a tenth of a second. The relay is reached in the background.
func Host(options HostOptions) (*Room, error) { return host(&machine.Real{}, options) }

func host(m machine.Machine, options HostOptions) (*Room, error) {
	listen, err := parseAddress(options.Listen, DefaultPort)
	if err != nil {
		return nil, err
	}
	relay, err := parseRemote(options.Relay, DefaultRelayPort)
	if err != nil {
		return nil, err
	}
	config, err := hostTLS()
	if err != nil {
		return nil, err
	}
	socket, scope, err := bindHost(m, listen, relay)
	if err != nil {
		return nil, err
	}
	r := &Room{
		seals: [2]seal{newSeal(), newSeal()}, name: cleanName(options.Name), version: fullVersion(options.Version),
		id: wire.NewTag(), limits: newRateLimits(),
		guests: make(chan *Conn, 1+maxWatchers), knocks: make(chan *Knock, maxKnocks), done: make(chan struct{}),
	}
	for role, s := range r.seals {
		r.codes[role] = s.code(config.Certificates[0].Certificate[0])
		r.secrets[role] = r.codes[role].stretch()
	}
	r.ctx, r.close = context.WithCancel(context.Background())
	r.endpoint = paths.New(m, socket, paths.Options{Scope: scope, OnLocal: r.answerLocal})
	transport := &quic.Transport{
		Conn: r.endpoint, ConnContext: r.mayShakeHands, DisableVersionNegotiationPackets: true,
		// One more round trip, and a forged address gets a short answer and costs nobody their guesses.
		VerifySourceAddress: func(net.Addr) bool { return true },
	}
	listener, err := transport.Listen(config, quicConfig(1))
	if err != nil {
		_ = r.endpoint.Close()
		return nil, err
	}
	r.endpoint.HearBroadcasts()
	r.status.Addresses = r.addresses()
	r.work.Go(r.watchNetwork)
	if relay.given() && (scope == paths.Anywhere || relay.ip.IsLoopback()) {
		r.status.Relay = Trying
		r.work.Go(func() { r.useRelay(m, relay) })
	}
	go func() {
		r.answerDoor(listener)
		r.mu.Lock() // AskRouter starts no work after this.
		r.closed = true
		r.mu.Unlock()
		r.work.Wait()
		_ = transport.Close()
		_ = r.endpoint.Close()
		r.forwarding.Wait()
		close(r.done)
	}()
	return r, nil
}

// Code lets one guest play.
func (r *Room) Code() Code { return r.codes[Player] }

// WatchCode lets guests watch, and never play.
func (r *Room) WatchCode() Code { return r.codes[Watcher] }

// Guests has each one who proved a code or was admitted: one player and maxWatchers watchers at a time. A place is free
// again when its Conn has ended. The channel is never closed.
func (r *Room) Guests() <-chan *Conn { return r.guests }

// Knocks has those on the local network who ask to come in without a code. The channel is never closed.
func (r *Room) Knocks() <-chan *Knock { return r.knocks }

// Close closes the room and every Conn of it.
func (r *Room) Close() { r.close() }

// Done is closed when the room has said its goodbyes and given back the router's port. Wait for it before the program exits.
func (r *Room) Done() <-chan struct{} { return r.done }
