// Package simnet is a network in memory, for tests that run on the simulated clock of testing/synctest. It has local
// networks with broadcasts, routers with NAT, delay and loss, and opens no socket.
package simnet

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"syscall"
	"time"

	"isodrop/arcade/link/machine"
)

// Packet is one that a machine sent, with the addresses that it gave.
type Packet struct {
	From, To netip.AddrPort
	Data     []byte
}

// Net is the internet and everything on it.
type Net struct {
	mu       sync.Mutex
	machines []*Machine
	routers  []*Router
	names    map[string][]netip.Addr
	random   *rand.Rand
	delay    time.Duration
	loss     float64
	drop     func(Packet) bool
	sent     []Packet
}

// New has a delay of 10 ms, and no loss.
func New() *Net {
	return &Net{names: map[string][]netip.Addr{}, random: rand.New(rand.NewPCG(1, 2)), delay: 10 * time.Millisecond}
}

// Degrade sets the one-way delay, and the share of packets that are lost.
func (n *Net) Degrade(delay time.Duration, loss float64) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.delay, n.loss = delay, loss
}

// Drop loses the packets that it picks. Nil loses none.
func (n *Net) Drop(pick func(Packet) bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.drop = pick
}

// Name gives a name its addresses.
func (n *Net) Name(name string, ips ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.names[name] = nil
	for _, ip := range ips {
		n.names[name] = append(n.names[name], netip.MustParseAddr(ip))
	}
}

// Sent has every packet since the last call, also those that were lost.
func (n *Net) Sent() []Packet {
	n.mu.Lock()
	defer n.mu.Unlock()
	sent := n.sent
	n.sent = nil
	return sent
}

// Machine is one computer, with one address.
type Machine struct {
	net     *Net
	addr    netip.Prefix
	router  *Router
	sockets []*socket
	bound   []netip.AddrPort
	lookUps int

	neighbours []netip.Addr
	firewall   Firewall
	asked      map[exchange]bool
}

// Machine adds one at an address such as 192.168.1.2/24: behind a router, or with nil on the internet itself.
func (n *Net) Machine(router *Router, addr string) *Machine {
	m := &Machine{net: n, asked: map[exchange]bool{}}
	m.Move(router, addr)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.machines = append(n.machines, m)
	return m
}

// Move gives the machine a new address.
func (m *Machine) Move(router *Router, addr string) {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	m.router, m.addr = router, netip.MustParsePrefix(addr)
}

// Used tells every address that the machine ever bound, and how many names it looked up.
func (m *Machine) Used() (bound []netip.AddrPort, lookUps int) {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	return slices.Clone(m.bound), m.lookUps
}

// Networks implements machine.Machine.
func (m *Machine) Networks() machine.Networks {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	return machine.Networks{m.addr}
}

// Neighbours implements machine.Machine.
func (m *Machine) Neighbours() []netip.Addr {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	return slices.Clone(m.neighbours)
}

// LookUp implements machine.Machine.
func (m *Machine) LookUp(_ context.Context, name string) ([]netip.Addr, error) {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	m.lookUps++
	return m.net.names[name], nil
}

// Listen implements machine.Machine.
func (m *Machine) Listen(addr netip.AddrPort) (machine.Socket, error) { return m.listen(addr, false) }

// ListenShared implements machine.Machine.
func (m *Machine) ListenShared(port uint16) (machine.Socket, error) {
	return m.listen(netip.AddrPortFrom(netip.IPv4Unspecified(), port), true)
}

func (m *Machine) listen(addr netip.AddrPort, shared bool) (machine.Socket, error) {
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	if ip := addr.Addr(); !ip.IsUnspecified() && !ip.IsLoopback() && ip != m.addr.Addr() {
		return nil, syscall.EADDRNOTAVAIL
	}
	if addr.Port() == 0 {
		addr = netip.AddrPortFrom(addr.Addr(), uint16(40000+len(m.bound)))
	}
	if !shared && slices.ContainsFunc(m.sockets, func(s *socket) bool { return s.addr.Port() == addr.Port() }) {
		return nil, syscall.EADDRINUSE
	}
	s := &socket{machine: m, addr: addr, inbox: make(chan flight, 4096), closed: make(chan struct{})}
	m.sockets, m.bound = append(m.sockets, s), append(m.bound, addr)
	return s, nil
}

type flight struct {
	Packet
	lands time.Time
}

type socket struct {
	machine *Machine
	addr    netip.AddrPort
	inbox   chan flight
	closed  chan struct{}
}

func (s *socket) LocalAddr() net.Addr { return net.UDPAddrFromAddrPort(s.addr) }

func (s *socket) Close() error {
	m := s.machine
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	if i := slices.Index(m.sockets, s); i >= 0 {
		m.sockets = slices.Delete(m.sockets, i, i+1)
		close(s.closed)
	}
	return nil
}

func (s *socket) ReadFromUDPAddrPort(into []byte) (int, netip.AddrPort, error) {
	select {
	case f := <-s.inbox:
		select {
		case <-time.After(time.Until(f.lands)):
			return copy(into, f.Data), f.From, nil
		case <-s.closed:
		}
	case <-s.closed:
	}
	return 0, netip.AddrPort{}, net.ErrClosed
}

func (s *socket) WriteToUDPAddrPort(data []byte, to netip.AddrPort) (int, error) {
	m := s.machine
	m.net.mu.Lock()
	defer m.net.mu.Unlock()
	if !slices.Contains(m.sockets, s) {
		return 0, net.ErrClosed
	}
	if m.firewall == NoLocalNetwork && m.addr.Contains(to.Addr()) {
		return 0, syscall.EHOSTUNREACH
	}
	m.asked[exchange{s.addr.Port(), to}] = true
	from := m.addr.Addr()
	if to.Addr().IsLoopback() {
		from = to.Addr()
	}
	m.net.carry(m, Packet{netip.AddrPortFrom(from, s.addr.Port()), to, bytes.Clone(data)})
	return len(data), nil
}
