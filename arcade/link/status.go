package link

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/paths"
	"isodrop/arcade/link/upnp"
	"isodrop/arcade/link/wire"
)

// State is how a room stands with its relay, or with the router.
type State uint8

// The states. A relay that has Failed is still tried, and may become Ready.
const (
	Off State = iota
	Trying
	Ready
	Failed
)

// RoomStatus is what a host's screen shows.
type RoomStatus struct {
	Addresses []netip.AddrPort // this machine's, to tell a friend, the likeliest first; do not change them

	Relay    State
	RelayErr error // ErrNameNotFound, ErrRelayUnreachable, ErrRelayFull or a *VersionError

	Router    State
	RouterErr error          // ErrNoRouter, ErrRouterRefused, ErrNoLeases or ErrSharedAddress
	Public    netip.AddrPort // the router's address and port, while it is Ready

	Mismatch *VersionError // of the last guest who was turned away for its version, if any
}

// Status allocates nothing.
func (r *Room) Status() RoomStatus {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.status
}

func (r *Room) update(change func(*RoomStatus)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.status)
}

// AskRouter asks the home router to forward a port for as long as the room is open. Status tells how it went.
func (r *Room) AskRouter() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed || r.status.Router == Trying || r.status.Router == Ready {
		return
	}
	r.status.Router, r.status.RouterErr = Trying, nil
	r.forwarding.Go(func() {
		// A room on loopback has no networks, and so asks nobody.
		err := upnp.Forward(r.ctx, r.endpoint.Networks(), r.endpoint.Bound().Port(), func(public netip.AddrPort) {
			r.update(func(s *RoomStatus) { s.Router, s.Public = Ready, public })
		})
		r.update(func(s *RoomStatus) {
			s.Router, s.RouterErr, s.Public = Failed, err, netip.AddrPort{}
			if r.ctx.Err() != nil {
				s.Router, s.RouterErr = Off, nil
			}
		})
	})
}

// addresses has only the first IPv6 address: answers leave from that one, and a friend's firewall lets in no other.
func (r *Room) addresses() (all []netip.AddrPort) {
	bound := r.endpoint.Bound()
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{bound}
	}
	for _, network := range r.endpoint.Networks() {
		if network.Addr().Is4() || !slices.ContainsFunc(all, func(a netip.AddrPort) bool { return a.Addr().Is6() }) {
			all = append(all, netip.AddrPortFrom(network.Addr(), bound.Port()))
		}
	}
	return all
}

func (r *Room) watchNetwork() {
	for sleep(r.ctx, 2*time.Second) {
		addresses := r.addresses()
		r.update(func(s *RoomStatus) { s.Addresses = addresses })
	}
}

// useRelay opens the room at the relay, and follows how that goes. The name of a relay that has gone silent is looked up
// again, in case it has moved.
func (r *Room) useRelay(m machine.Machine, relay address) {
	const lookAgain = 5 * time.Second
	var addrs []netip.AddrPort
	var lookedUp time.Time
	var lookUpErr error
	for ok := true; ok; ok = sleep(r.ctx, 100*time.Millisecond) {
		if (addrs == nil || r.endpoint.Relay().Silent) && time.Since(lookedUp) > lookAgain {
			var found []netip.AddrPort
			if found, lookUpErr = relay.resolve(r.ctx, m); lookUpErr == nil && !slices.Equal(found, addrs) {
				addrs = found
				r.endpoint.UseRelay(addrs, wire.Control{Kind: wire.Open, Rooms: [2]wire.RoomName{r.secrets[Player].room, r.secrets[Watcher].room}})
			}
			lookedUp = time.Now()
		}
		state := r.endpoint.Relay()
		err := relayFailure(state)
		if addrs == nil {
			err = lookUpErr
		}
		r.update(func(s *RoomStatus) {
			switch s.RelayErr = err; {
			case err != nil:
				s.Relay = Failed
			case state.Answer == wire.Opened:
				s.Relay = Ready
			default:
				s.Relay = Trying
			}
		})
	}
}

func relayFailure(state paths.RelayState) error {
	switch {
	case state.Silent:
		return ErrRelayUnreachable
	case state.Answer == wire.OtherVersion:
		return &VersionError{WeAreOlder: wire.Version < state.Version, Relay: true}
	case state.Answer == wire.Full:
		return ErrRelayFull
	}
	return nil
}

// sleep is false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
