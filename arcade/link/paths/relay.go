package paths

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"isodrop/arcade/link/wire"
)

const (
	// The relay is asked again and again, which also mends a new address of ours and a restart of the relay.
	askSeldom = 4 * time.Second
	askSoon   = 500 * time.Millisecond
	// After so many requests with no answer the relay's next address is tried, and after more it is taken to be away.
	triesPerAddress = 3
	triesInAll      = 10

	maxVisitors = 64
)

// RelayState is the last word from the relay.
type RelayState struct {
	Answer  wire.Kind // 0 before the first: else Opened, Meet, NoRoom, Full or OtherVersion
	Version uint8
	Addr    netip.AddrPort
	Silent  bool // it has not answered for some seconds
}

// relayClient keeps a room open at a relay, or a guest's place in one. The endpoint's lock guards it.
type relayClient struct {
	addrs      []netip.AddrPort
	at         int
	request    wire.Control
	asked      time.Time
	unanswered int
	state      RelayState
	visitors   map[wire.Session]netip.AddrPort
}

// UseRelay starts to make a request, an Open or a Visit, of the relay that has these addresses.
func (e *Endpoint) UseRelay(addrs []netip.AddrPort, request wire.Control) {
	var out outbox
	defer out.send(e)
	e.mu.Lock()
	defer e.mu.Unlock()
	// One ticket for life: a relay whose name has new addresses may be the same relay, and still have our room.
	request.Version, request.Ticket = wire.Version, cmp.Or(e.relay.request.Ticket, wire.NewTag())
	e.relay = relayClient{addrs: addrs, request: request, visitors: map[wire.Session]netip.AddrPort{}}
	e.relay.ask(&out)
}

// Relay tells how the request stands.
func (e *Endpoint) Relay() RelayState {
	e.mu.Lock()
	defer e.mu.Unlock()
	state := e.relay.state
	state.Silent = e.relay.unanswered > triesInAll
	return state
}

// Origin is the real address of a peer, as we or the relay saw it.
func (e *Endpoint) Origin(addr Addr) (origin netip.AddrPort, relayed bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	relayed = e.relay.isAt(addr.First)
	if visitor, known := e.relay.visitors[addr.Session]; known && relayed {
		return visitor, true
	}
	return addr.First, relayed
}

func (c *relayClient) isAt(addr netip.AddrPort) bool { return slices.Contains(c.addrs, addr) }

func (c *relayClient) keepUp(hurry bool, out *outbox) {
	wait := askSeldom
	if hurry || c.unanswered > 0 && c.unanswered <= 2*triesInAll {
		wait = askSoon
	}
	if len(c.addrs) > 0 && time.Since(c.asked) >= wait {
		c.ask(out)
	}
}

func (c *relayClient) ask(out *outbox) {
	if c.unanswered > 0 && c.unanswered%triesPerAddress == 0 {
		c.at = (c.at + 1) % len(c.addrs)
	}
	c.unanswered++
	c.asked = time.Now()
	out.add(c.request.Bytes(), c.addrs[c.at])
}

func (c *relayClient) leave(out *outbox) {
	if c.state.Addr.IsValid() {
		c.request.Kind = wire.Leave
		out.add(c.request.Bytes(), c.addrs[c.at])
	}
	c.addrs = nil
}

func (e *Endpoint) hearRelay(answer wire.Control, from netip.AddrPort, out *outbox) {
	c := &e.relay
	if !c.isAt(from) || !answer.Ticket.Equal(c.request.Ticket) || answer.Kind < wire.Retry {
		return
	}
	if answer.Version != wire.Version {
		answer.Kind = wire.OtherVersion
	}
	fresh := answer.Cookie != c.request.Cookie
	c.request.Cookie, c.at = answer.Cookie, slices.Index(c.addrs, from)
	if answer.Kind == wire.Retry {
		if fresh {
			out.add(c.request.Bytes(), from)
		}
		return
	}
	if answer.Kind == wire.Meet {
		e.meet(answer.Session, answer.Peer, from)
		if c.request.Kind == wire.Open {
			return // It answers a guest's request, not ours.
		}
	}
	c.state, c.unanswered = RelayState{Answer: answer.Kind, Version: answer.Version, Addr: from}, 0
}

// meet starts the probes that open both routers for a direct path.
func (e *Endpoint) meet(session wire.Session, at, relay netip.AddrPort) {
	if len(e.relay.visitors) == maxVisitors {
		clear(e.relay.visitors) // Those who are still there come again.
	}
	e.relay.visitors[session] = at
	peer := e.peers[session]
	if peer == nil {
		return
	}
	peer.met = at
	peer.offer(relay)
	// A relay on the internet has no business pointing into our own network.
	if ip := at.Addr(); e.Scope == Anywhere && ip.IsGlobalUnicast() && (!ip.IsPrivate() || relay.Addr().IsPrivate()) {
		peer.offer(at)
	}
}
