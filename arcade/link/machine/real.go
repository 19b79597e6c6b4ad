package machine

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"sync"
	"syscall"
	"time"
)

// Real is this computer. Its zero value is ready.
type Real struct {
	mu       sync.Mutex
	networks Networks
	listed   time.Time
}

// Listen implements Machine.
func (*Real) Listen(addr netip.AddrPort) (Socket, error) {
	network, local := "udp", net.UDPAddrFromAddrPort(addr)
	if addr.Addr().Is4() {
		network = "udp4"
	} else if addr.Addr().IsUnspecified() {
		local.IP = nil // which also works where IPv6 is switched off
	}
	return listen(network, local)
}

// ListenShared implements Machine.
func (*Real) ListenShared(port uint16) (Socket, error) {
	// Given a multicast address, Go binds the wildcard and shares the port on every system. It joins no group.
	return listen("udp4", &net.UDPAddr{IP: net.IPv4allsys, Port: int(port)})
}

func listen(network string, local *net.UDPAddr) (Socket, error) {
	socket, err := net.ListenUDP(network, local)
	if err != nil {
		return nil, err
	}
	allowBroadcasts(socket)
	return socket, nil
}

// InUse says whether Listen failed because the port is taken.
func InUse(err error) bool {
	const onWindows = syscall.Errno(10048)
	return errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, onWindows)
}

// LookUp implements Machine.
func (*Real) LookUp(ctx context.Context, name string) ([]netip.Addr, error) {
	return net.DefaultResolver.LookupNetIP(ctx, "ip", name)
}

// Networks implements Machine. The answer may be a second old.
func (r *Real) Networks() Networks {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.listed) > time.Second {
		r.networks, r.listed = listNetworks(), time.Now()
	}
	return r.networks
}

func listNetworks() Networks {
	var first4, first6, rest Networks
	out4, out6 := outward("192.0.2.1:9"), outward("[2001:db8::1]:9")
	interfaces, _ := net.Interfaces() // With none, there is no local network.
	for _, card := range interfaces {
		if card.Flags&(net.FlagRunning|net.FlagLoopback) != net.FlagRunning {
			continue
		}
		addrs, _ := card.Addrs()
		for _, addr := range addrs {
			switch network, err := netip.ParsePrefix(addr.String()); {
			case err != nil:
			case network.Addr() == out4:
				first4 = append(first4, network)
			case network.Addr() == out6:
				first6 = append(first6, network)
			case network.Addr().Is4() || network.Addr().IsGlobalUnicast():
				rest = append(rest, network)
			}
		}
	}
	return append(append(first4, first6...), rest...)
}

// outward is our address on the way to an address that is kept for examples. Connecting a UDP socket sends nothing.
func outward(example string) netip.Addr {
	socket, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.MustParseAddrPort(example)))
	if err != nil {
		return netip.Addr{}
	}
	defer func() { _ = socket.Close() }()
	return Bound(socket).Addr()
}
