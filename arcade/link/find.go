package link

import (
	"context"
	"fmt"
	"net/netip"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/paths"
	"isodrop/arcade/link/wire"
)

// How long the local network has to answer. A relay that knows no such room is asked once more, as the host may be on its
// way back after the relay's restart.
const (
	localTime  = 3 * time.Second
	noRoomTime = 5 * time.Second
)

// reachAt makes an endpoint for one typed address, and gives the ways there: a name may have several.
func reachAt(ctx context.Context, m machine.Machine, at, relay address) (*paths.Endpoint, []paths.Addr, error) {
	if relay.ip.IsLoopback() && !at.ip.IsLoopback() {
		return nil, nil, fmt.Errorf("%w: with a relay on loopback, the host must be on loopback too", ErrBadAddress)
	}
	addrs, err := at.resolve(ctx, m)
	if err != nil {
		return nil, nil, err
	}
	var ways []paths.Addr
	for _, addr := range addrs {
		ways = append(ways, paths.Addr{Session: wire.NewSession(), First: addr})
	}
	endpoint, err := newGuestEndpoint(m, paths.Options{Pinned: true}, ipsOf(addrs)...)
	return endpoint, ways, err
}

// findRoom asks the local network and the relay at once, and gives the way to the first that has the room.
func findRoom(ctx context.Context, m machine.Machine, relay address, keys secrets) (*paths.Endpoint, []paths.Addr, error) {
	s := search{
		session:  wire.NewSession(),
		question: wire.Local{Kind: wire.Seek, Nonce: wire.NewTag()}.Signed(keys.seek),
		nearby:   make(chan netip.AddrPort, 1),
	}
	var err error
	s.endpoint, err = newGuestEndpoint(m, paths.Options{Searches: true, OnLocal: func(_ *paths.Endpoint, answer wire.Local, from netip.AddrPort) {
		if answer.Kind == wire.Here && answer.Nonce == s.question.Nonce && answer.SignedBy(keys.seek) && len(s.nearby) == 0 {
			s.nearby <- from
		}
	}}, relay.ip)
	if err != nil {
		return nil, nil, err
	}
	if relay.given() {
		// A slow name server must not hold up a room next door.
		s.lookedUp = make(chan error, 1)
		go func() {
			addrs, err := relay.resolve(ctx, m)
			if err == nil {
				s.endpoint.UseRelay(addrs, wire.Control{Kind: wire.Visit, Session: s.session, Rooms: [2]wire.RoomName{keys.room}})
			}
			s.lookedUp <- err
		}()
	}
	first, err := s.run(ctx)
	if err != nil {
		_ = s.endpoint.Close()
		return nil, nil, err
	}
	return s.endpoint, []paths.Addr{{Session: s.session, First: first}}, nil
}

type search struct {
	endpoint *paths.Endpoint
	session  wire.Session
	question wire.Local
	nearby   chan netip.AddrPort
	lookedUp chan error // nil without a relay
}

func (s *search) run(ctx context.Context) (netip.AddrPort, error) {
	start := time.Now()
	var asked time.Time
	var failure error // of the relay, or without one of the local network
	for {
		if time.Since(asked) >= askLocalTime {
			asked = time.Now()
			if denied := s.endpoint.Broadcast(s.question.Bytes()); s.lookedUp == nil {
				if failure = ErrNoRoom; denied {
					failure = ErrLocalDenied
				}
			}
		}
		select {
		case addr := <-s.nearby:
			return addr, nil
		case failure = <-s.lookedUp:
		case <-ctx.Done():
			return netip.AddrPort{}, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
		switch relay := s.endpoint.Relay(); {
		case relay.Answer == wire.Meet:
			return relay.Addr, nil
		case relay.Answer == wire.Full:
			failure = ErrFull // A guest needs no new room, only a place in one.
		case relay.Answer == wire.NoRoom && time.Since(start) > noRoomTime:
			failure = ErrNoRoom
		case failure == nil:
			failure = relayFailure(relay)
		}
		if failure != nil && time.Since(start) > localTime {
			return netip.AddrPort{}, failure
		}
	}
}
