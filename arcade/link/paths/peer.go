package paths

import (
	"net/netip"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A path is probed this long after its last proof, and then at every retry until it has another.
	probeTime = time.Second
	retryTime = 2 * tick
	// With no proof for so long, a path gives way to any that has one, and then it is forgotten.
	deadTime   = 2500 * time.Millisecond
	forgetTime = 45 * time.Second

	// How long after a move to the relay a direct path is sought in earnest, and how often the local network is called
	// during that time and after it.
	punchTime    = 3 * time.Second
	searchSoon   = 500 * time.Millisecond
	searchSeldom = 10 * time.Second

	maxRoutes      = 6
	probesPerOffer = 3
)

// Peer is the other end of one connection. The endpoint's lock guards it.
type Peer struct {
	e                   *Endpoint
	addr                Addr
	sendKey, receiveKey []byte

	routes  []*route
	current *route
	rtt     time.Duration
	met     netip.AddrPort // where the relay sees it, if it came by one

	heard, moved, searched time.Time

	gambles *rate.Limiter // probes to addresses that never answered
	answers *rate.Limiter

	recent  [][]byte // the last packets of QUIC
	repeats int      // how many more times to send them again
}

// route is one path to a peer.
type route struct {
	addr           netip.AddrPort
	relayed        bool
	proved, probed time.Time // proved is when the last probe to come back was sent
	offers         int       // probes left for a path that is not known to work
}

func (r *route) alive() bool { return time.Since(r.proved) < deadTime }

// Attach starts to look after the paths to a peer that has shaken hands, in a round trip of rtt. Each side signs its
// probes with the key that the other receives with. Attach returns nil if the session is taken.
func (e *Endpoint) Attach(addr Addr, sendKey, receiveKey []byte, rtt time.Duration) *Peer {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.peers[addr.Session] != nil {
		return nil
	}
	now := time.Now()
	p := &Peer{
		e: e, addr: addr, sendKey: sendKey, receiveKey: receiveKey, rtt: rtt, heard: now, moved: now, met: e.relay.visitors[addr.Session],
		gambles: rate.NewLimiter(1, 40), answers: rate.NewLimiter(50, 50),
	}
	p.current = p.add(addr.First)
	p.current.proved = now
	e.peers[addr.Session] = p
	return p
}

// Detach forgets the peer.
func (p *Peer) Detach() {
	p.e.mu.Lock()
	defer p.e.mu.Unlock()
	delete(p.e.peers, p.addr.Session)
}

// Heard notes that something true came from the peer.
func (p *Peer) Heard() {
	p.e.mu.Lock()
	defer p.e.mu.Unlock()
	p.heard = time.Now()
}

// Health tells of the path in use.
func (p *Peer) Health() (rtt time.Duration, relayed bool, silence time.Duration) {
	p.e.mu.Lock()
	defer p.e.mu.Unlock()
	return p.rtt, p.current.relayed, time.Since(p.heard)
}

func (p *Peer) find(addr netip.AddrPort) *route {
	for _, r := range p.routes {
		if r.addr == addr {
			return r
		}
	}
	return nil
}

// add finds a route or makes it, if need be in the place of the one that has gone longest without proof.
func (p *Peer) add(addr netip.AddrPort) *route {
	if r := p.find(addr); r != nil {
		return r
	}
	if len(p.routes) == maxRoutes {
		var stalest *route
		for _, r := range p.routes {
			if r != p.current && (stalest == nil || r.proved.Before(stalest.proved)) {
				stalest = r
			}
		}
		p.routes = slices.DeleteFunc(p.routes, func(r *route) bool { return r == stalest })
	}
	r := &route{addr: addr, relayed: p.e.relay.isAt(addr)}
	p.routes = append(p.routes, r)
	return r
}

// offer has an address probed a few times.
func (p *Peer) offer(addr netip.AddrPort) { p.add(addr).offers = probesPerOffer }

// choose stays on a direct path while it lives, and takes the relay only when none does.
func (p *Peer) choose() {
	rank := func(r *route) int {
		switch {
		case !r.alive():
			return 0
		case r.relayed:
			return 1
		}
		return 2
	}
	for _, r := range p.routes {
		if rank(r) > rank(p.current) {
			p.current, p.moved = r, time.Now()
		}
	}
}

// needsHelp says whether the relay and the local network should be asked often.
func (p *Peer) needsHelp() bool {
	return time.Since(p.current.proved) > deadTime*3/4 || p.current.relayed && time.Since(p.moved) < punchTime
}

func (p *Peer) keepUp(out *outbox) {
	p.choose()
	now := time.Now()
	p.routes = slices.DeleteFunc(p.routes, func(r *route) bool {
		return r != p.current && r.offers == 0 && now.Sub(r.proved) > forgetTime
	})
	for _, r := range p.routes {
		due := now.Sub(r.proved) >= probeTime || r == p.current && p.repeats > 0
		if !due || now.Sub(r.probed) < retryTime {
			continue
		}
		r.offers = max(r.offers-1, 0)
		if !r.proved.IsZero() || r.relayed || p.gambles.Allow() {
			r.probed = now
			out.add(p.probe(r.addr), r.addr)
		}
	}
	wait := searchSeldom
	if p.needsHelp() {
		wait = searchSoon
	}
	if p.e.Searches && (p.current.relayed || p.needsHelp()) && now.Sub(p.searched) >= wait {
		p.searched = now
		out.add(p.probe(netip.AddrPort{}), netip.AddrPort{})
	}
}
