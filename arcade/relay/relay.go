// Package relay is the meeting point of games on different networks, and carries their packets when they cannot reach each
// other. It holds no key, and so can read none of them.
package relay

import (
	"context"
	"net"

	"isodrop/arcade/link/forward"
)

// Limits bound a relay's memory and traffic. A field that is not above zero takes its default.
type Limits struct {
	Rooms           int // open at once; 1000
	RoomsPerAddress int // opened from one IPv4 address or IPv6 /64; 32
	Rate            int // bytes a second, each way, between a host and one guest; 64000
}

// Serve relays on socket until ctx ends, and then closes it.
func Serve(ctx context.Context, socket *net.UDPConn, limits Limits) {
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })()
	_ = socket.SetReadBuffer(4 << 20) // As much as the system allows, to ride out a pause.
	forward.Serve(socket, forward.Limits{
		Rooms:           orDefault(limits.Rooms, 1000),
		RoomsPerAddress: orDefault(limits.RoomsPerAddress, 32),
		Rate:            orDefault(limits.Rate, 64000),
	})
}

func orDefault(value, otherwise int) int {
	if value > 0 {
		return value
	}
	return otherwise
}
