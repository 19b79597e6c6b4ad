package paths

import (
	"net/netip"
	"slices"
	"time"

	"isodrop/arcade/link/machine"
)

// witnessTries is how many requests in a row a relay may miss, and still be in touch.
const witnessTries = 4

// Witnessed reports whether the endpoint is in touch with a machine at least as far away as the peer. A nearer one proves
// nothing: a relay on this machine still answers when the cable is out.
//
// A peer that came by the relay asks the relay too, so nothing else may count: two who both reach it reach each other.
// Any other peer has no witness of its own, and the host's other peers count.
func (p *Peer) Witnessed() bool {
	e, ours := p.e, p.e.Networks()
	e.mu.Lock()
	defer e.mu.Unlock()
	if p.met.IsValid() {
		return e.relay.unanswered <= witnessTries && distance(ours, e.relay.state.Addr) >= distance(ours, p.met)
	}
	for _, other := range e.peers {
		if other != p && time.Since(other.heard) < deadTime && distance(ours, other.current.addr) >= distance(ours, p.current.addr) {
			return true
		}
	}
	return false
}

// distance is 0 for this machine, 1 for its local network and 2 for beyond.
func distance(ours machine.Networks, addr netip.AddrPort) int {
	switch ip := addr.Addr(); {
	case !ip.IsValid(), ip.IsLoopback(), slices.ContainsFunc(ours, func(own netip.Prefix) bool { return own.Addr() == ip }):
		return 0
	case ours.Reach(ip):
		return 1
	}
	return 2
}
