package apptest

import (
	"net"
	"net/netip"
	"sync"
	"testing"
)

// Cable passes UDP on to a host on loopback, until it is pulled.
type Cable struct {
	Address string // for a visitor to join at

	mu     sync.Mutex
	pulled map[netip.AddrPort]bool // by the visitor's socket
}

// NewCable leads to a host's address for as long as the test runs.
func NewCable(t *testing.T, host string) *Cable {
	t.Helper()
	near, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = near.Close() })
	c := &Cable{Address: near.LocalAddr().String(), pulled: map[netip.AddrPort]bool{}}
	go c.carry(near, net.UDPAddrFromAddrPort(netip.MustParseAddrPort(host)))
	return c
}

// Pull cuts off for good the sockets that have used it so far.
func (c *Cable) Pull() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for visitor := range c.pulled {
		c.pulled[visitor] = true
	}
}

func (c *Cable) carries(visitor netip.AddrPort) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	pulled := c.pulled[visitor]
	c.pulled[visitor] = pulled
	return !pulled
}

func (c *Cable) carry(near *net.UDPConn, host *net.UDPAddr) {
	ends, packet := map[netip.AddrPort]*net.UDPConn{}, make([]byte, 2048)
	for {
		n, visitor, err := near.ReadFromUDPAddrPort(packet)
		if err == nil && ends[visitor] == nil {
			if ends[visitor], err = net.DialUDP("udp4", nil, host); err == nil {
				go c.carryBack(ends[visitor], near, visitor)
			}
		}
		if err != nil {
			break
		}
		if c.carries(visitor) {
			_, _ = ends[visitor].Write(packet[:n]) // UDP may lose it anyway
		}
	}
	for _, far := range ends {
		_ = far.Close()
	}
}

func (c *Cable) carryBack(far, near *net.UDPConn, visitor netip.AddrPort) {
	packet := make([]byte, 2048)
	for {
		n, err := far.Read(packet)
		if err != nil {
			return
		}
		if c.carries(visitor) {
			_, _ = near.WriteToUDPAddrPort(packet[:n], visitor)
		}
	}
}
