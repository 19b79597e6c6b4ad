package simnet

import (
	"net/netip"
	"slices"
	"time"

	"isodrop/arcade/link/machine"
)

// NAT is how a router picks its outside port.
type NAT bool

// The kinds of NAT. Both let in only answers, and neither turns a packet back to its own network.
const (
	Ordinary  NAT = false // one port for each socket inside
	Symmetric NAT = true  // a new port for each address that it talks to
)

// Router joins a local network to the internet.
type Router struct {
	public netip.Addr
	nat    NAT
	flows  []flow
}

type flow struct {
	inside, remote netip.AddrPort
	port           uint16
}

// Router adds one.
func (n *Net) Router(public string, nat NAT) *Router {
	n.mu.Lock()
	defer n.mu.Unlock()
	r := &Router{public: netip.MustParseAddr(public), nat: nat}
	n.routers = append(n.routers, r)
	return r
}

func (r *Router) outward(p Packet) netip.AddrPort {
	next := flow{p.From, p.To, uint16(50000 + len(r.flows))}
	for _, f := range r.flows {
		if f.inside == p.From && (r.nat == Ordinary || f.remote == p.To) {
			next.port = f.port
		}
	}
	if !slices.Contains(r.flows, next) {
		r.flows = append(r.flows, next)
	}
	return netip.AddrPortFrom(r.public, next.port)
}

func (n *Net) carry(sender *Machine, p Packet) {
	n.sent = append(n.sent, p)
	if n.drop != nil && n.drop(p) || n.random.Float64() < n.loss {
		return
	}
	switch {
	case p.To.Addr().IsLoopback():
		sender.deliver(p)
		return
	case sender.addr.Contains(p.To.Addr()) && n.deliver(sender.router, p):
		return
	case sender.router != nil:
		p.From = sender.router.outward(p)
	}
	n.deliver(nil, p)
	for _, r := range n.routers {
		for _, f := range r.flows {
			if r != sender.router && p.To == netip.AddrPortFrom(r.public, f.port) && f.remote == p.From {
				n.deliver(r, Packet{p.From, f.inside, p.Data})
			}
		}
	}
}

// deliver hands a packet to the machines behind a router that it is for.
func (n *Net) deliver(behind *Router, p Packet) (delivered bool) {
	for _, m := range n.machines {
		if m.router == behind && (m.addr.Addr() == p.To.Addr() || slices.Contains(machine.Networks{m.addr}.Broadcasts(), p.To.Addr())) {
			m.deliver(p)
			delivered = true
		}
	}
	return delivered
}

// Firewall is a machine's own.
type Firewall uint8

// The firewalls.
const (
	Open           Firewall = iota
	OnlyAnswers             // from the very address and port that a socket has sent to, as on Linux
	NoLocalNetwork          // sending there fails, as on macOS without the permission
)

type exchange struct {
	port   uint16
	remote netip.AddrPort
}

// SetFirewall replaces Open.
func (m *Machine) SetFirewall(f Firewall) {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	m.firewall = f
}

func (m *Machine) deliver(p Packet) {
	// Who sends to this machine alone must first ask for its hardware address, and no firewall stops that.
	if from := p.From.Addr(); p.To.Addr() == m.addr.Addr() && m.addr.Contains(from) && !slices.Contains(m.neighbours, from) {
		m.neighbours = append(m.neighbours, from)
	}
	if m.firewall == OnlyAnswers && !m.asked[exchange{p.To.Port(), p.From}] {
		return
	}
	for _, s := range m.sockets {
		if s.addr == p.To || s.addr.Port() == p.To.Port() && s.addr.Addr().IsUnspecified() {
			select {
			case s.inbox <- flight{p, time.Now().Add(m.net.delay)}:
			default:
			}
		}
	}
}
