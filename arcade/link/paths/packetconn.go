package paths

import (
	"fmt"
	"net"
	"net/netip"
	"time"

	"isodrop/arcade/link/wire"
)

// Addr is a peer as QUIC knows it. Until the peer is attached its packets go to First, so a stranger costs no memory here,
// and QUIC's own check of the address holds for the real one.
type Addr struct {
	Session wire.Session
	First   netip.AddrPort
}

// Network implements net.Addr.
func (Addr) Network() string { return "isodrop" }

func (a Addr) String() string { return fmt.Sprintf("%x@%s", a.Session, a.First) }

type arrival struct {
	payload []byte
	from    Addr
}

// ReadFrom implements net.PacketConn.
func (e *Endpoint) ReadFrom(into []byte) (int, net.Addr, error) {
	select {
	case next := <-e.inbox:
		return copy(into, next.payload), next.from, nil
	case <-e.interrupted:
		return 0, nil, net.ErrClosed
	}
}

// WriteTo implements net.PacketConn. It never fails, as QUIC would end the connection.
func (e *Endpoint) WriteTo(payload []byte, to net.Addr) (int, error) {
	addr := to.(Addr)
	packet, path := wire.AppendData(make([]byte, 0, len(payload)+8), addr.Session, payload), addr.First
	e.mu.Lock()
	if peer := e.peers[addr.Session]; peer != nil && peer.addr == addr {
		path = peer.current.addr
		peer.remember(packet)
	}
	e.mu.Unlock()
	e.Send(packet, path)
	return len(payload), nil
}

// LocalAddr implements net.PacketConn.
func (e *Endpoint) LocalAddr() net.Addr { return Addr{First: e.Bound()} }

// SetReadDeadline ends all reading for good. A quic.Transport sets a deadline only to stop, when it is closed.
func (e *Endpoint) SetReadDeadline(time.Time) error {
	e.interrupt()
	return nil
}

// SetDeadline is SetReadDeadline.
func (e *Endpoint) SetDeadline(at time.Time) error { return e.SetReadDeadline(at) }

// SetWriteDeadline does nothing.
func (*Endpoint) SetWriteDeadline(time.Time) error { return nil }

// SetReadBuffer does nothing: a match needs no large buffers, and quic-go prints a warning where it cannot ask for them.
func (*Endpoint) SetReadBuffer(int) error { return nil }

// SetWriteBuffer does nothing, like SetReadBuffer.
func (*Endpoint) SetWriteBuffer(int) error { return nil }
