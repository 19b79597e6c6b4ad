package link

import (
	"context"
	"fmt"
	"net/netip"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/paths"
)

// confine says where to bind, and where we may send: on loopback alone if any of the addresses is there.
func confine(ips ...netip.Addr) (netip.Addr, paths.Scope) {
	for _, ip := range ips {
		if ip.IsLoopback() && ip.Is4() {
			return loopback4, paths.Loopback
		} else if ip.IsLoopback() {
			return netip.IPv6Loopback(), paths.Loopback
		}
	}
	return netip.IPv6Unspecified(), paths.Anywhere
}

func bindHost(m machine.Machine, listen, relay address) (machine.Socket, paths.Scope, error) {
	ip, scope := confine(listen.ip, relay.ip)
	if listen.given() && (scope == paths.Anywhere || listen.ip.IsLoopback()) {
		found, err := listen.resolve(context.Background(), m)
		if err != nil {
			return nil, scope, err
		}
		ip = found[0].Addr()
		_, scope = confine(ip)
	}
	port := listen.port
	if !listen.given() {
		if socket, err := bind(m, netip.AddrPortFrom(ip, DefaultPort)); err == nil {
			return socket, scope, nil
		}
	}
	socket, err := bind(m, netip.AddrPortFrom(ip, port))
	return socket, scope, err
}

// newGuestEndpoint binds any free port, for reaching these addresses.
func newGuestEndpoint(m machine.Machine, options paths.Options, toward ...netip.Addr) (*paths.Endpoint, error) {
	var ip netip.Addr
	ip, options.Scope = confine(toward...)
	socket, err := bind(m, netip.AddrPortFrom(ip, 0))
	if err != nil {
		return nil, err
	}
	return paths.New(m, socket, options), nil
}

func bind(m machine.Machine, addr netip.AddrPort) (machine.Socket, error) {
	socket, err := m.Listen(addr)
	switch {
	case machine.InUse(err):
		return nil, fmt.Errorf("%w: %d", ErrPortInUse, addr.Port())
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrNoNetwork, err)
	}
	return socket, nil
}

func ipsOf(addrs []netip.AddrPort) (ips []netip.Addr) {
	for _, addr := range addrs {
		ips = append(ips, addr.Addr())
	}
	return ips
}
