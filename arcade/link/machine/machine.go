// Package machine is all that the transport uses of the computer's network, so that tests can simulate it.
package machine

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"

	"isodrop/arcade/link/wire"
)

// Socket is a *net.UDPConn.
type Socket interface {
	ReadFromUDPAddrPort(packet []byte) (int, netip.AddrPort, error)
	WriteToUDPAddrPort(packet []byte, to netip.AddrPort) (int, error)
	LocalAddr() net.Addr
	Close() error
}

// Machine is one computer.
type Machine interface {
	// Listen binds an address. The unspecified IPv6 address stands for all, IPv4 too.
	Listen(addr netip.AddrPort) (Socket, error)
	// ListenShared hears IPv4 broadcasts to a port, and lets other programs do the same.
	ListenShared(port uint16) (Socket, error)
	// Networks leaves out loopback. The one that leads to the internet comes first.
	Networks() Networks
	// Neighbours are the IPv4 machines that this one has lately exchanged packets with directly, even if its firewall
	// then dropped them.
	Neighbours() []netip.Addr
	LookUp(ctx context.Context, name string) ([]netip.Addr, error)
}

// Networks are a machine's addresses, each with the length of its network's prefix.
type Networks []netip.Prefix

// Reach says whether an address is on this machine or one of its networks.
func (n Networks) Reach(ip netip.Addr) bool {
	return ip.IsLoopback() || slices.ContainsFunc(n, func(network netip.Prefix) bool { return network.Contains(ip) })
}

// Broadcasts has the address of everyone on each IPv4 network.
func (n Networks) Broadcasts() (all []netip.Addr) {
	for _, network := range n {
		if !network.Addr().Is4() || network.Bits() > 30 {
			continue
		}
		ip := network.Addr().As4()
		for i, mask := range net.CIDRMask(network.Bits(), 32) {
			ip[i] |= ^mask
		}
		all = append(all, netip.AddrFrom4(ip))
	}
	return all
}

// Bound is where a socket listens.
func Bound(socket Socket) netip.AddrPort { return unmap(socket.LocalAddr().(*net.UDPAddr).AddrPort()) }

func unmap(addr netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(addr.Addr().Unmap(), addr.Port())
}

// Read calls handle for each packet until the socket is closed. The packet is only lent.
func Read(socket Socket, handle func(packet []byte, from netip.AddrPort)) {
	buffer := make([]byte, wire.MaxPacket+1)
	for {
		// Other errors concern one packet: Windows has one for a packet that is too long.
		switch n, from, err := socket.ReadFromUDPAddrPort(buffer); {
		case errors.Is(err, net.ErrClosed):
			return
		case err == nil && n <= wire.MaxPacket:
			handle(buffer[:n], unmap(from))
		}
	}
}
