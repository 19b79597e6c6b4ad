package link

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/relay"
	"isodrop/arcade/link/simnet"
)

const relayIP = "203.0.113.1"

// world is a simulated internet with a relay, on a simulated clock. A test in it fails if it leaves a goroutine behind.
type world struct {
	*testing.T
	*simnet.Net
	server *simnet.Machine
	relay  machine.Socket
	homes  int
}

func simulate(t *testing.T, test func(w *world)) {
	t.Helper()
	defer func(full uint32) { stretchKiB = full }(stretchKiB)
	stretchKiB = 8
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, Net: simnet.New()}
		w.server = w.Machine(nil, relayIP+"/32")
		w.startRelay(100)
		t.Cleanup(func() { _ = w.relay.Close() })
		test(w)
	})
}

// newCode is no room's.
func newCode() Code { return newSeal().code(nil) }

// startRelay starts a new one, which remembers nothing of the last.
func (w *world) startRelay(rooms int) {
	if w.relay != nil {
		_ = w.relay.Close()
	}
	w.relay = w.listen(w.server, DefaultRelayPort)
	go relay.Serve(w.relay, relay.Limits{Rooms: rooms, RoomsPerAddress: 4, Rate: 64000})
}

func (w *world) listen(m *simnet.Machine, port uint16) machine.Socket {
	socket, err := m.Listen(netip.AddrPortFrom(netip.IPv6Unspecified(), port))
	w.want(err, nil)
	w.Cleanup(func() { _ = socket.Close() })
	return socket
}

func (w *world) router(nat simnet.NAT) *simnet.Router {
	w.homes++
	return w.Router(fmt.Sprint("198.51.100.", w.homes), nat)
}

func (w *world) home(nat simnet.NAT) *simnet.Machine {
	return w.Machine(w.router(nat), fmt.Sprintf("192.168.%d.2/24", w.homes))
}

func (w *world) neighbours() (a, b *simnet.Machine, router *simnet.Router) {
	router = w.router(simnet.Ordinary)
	return w.Machine(router, "192.168.0.2/24"), w.Machine(router, "192.168.0.3/24"), router
}

func (w *world) want(got, want error) {
	w.Helper()
	if !errors.Is(got, want) {
		w.Fatalf("got %v, want %v", got, want)
	}
}

func (w *world) within(limit time.Duration, what string, holds func() bool) {
	w.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > limit {
			w.Fatalf("not within %v: %s", limit, what)
		}
	}
}

func (w *world) host(m *simnet.Machine, options HostOptions) *Room {
	w.Helper()
	room, err := host(m, options)
	w.want(err, nil)
	w.Cleanup(func() { room.Close(); <-room.Done() })
	w.within(time.Minute, "word from the relay", func() bool { return room.Status().Relay != Trying })
	return room
}

// publicRoom is at publicIP, with no router in the way.
func (w *world) publicRoom(options HostOptions) *Room {
	return w.host(w.Machine(nil, publicIP+"/32"), options)
}

const publicIP = "192.0.2.1"

func (w *world) try(m *simnet.Machine, options JoinOptions) error {
	conn, err := join(w.Context(), m, options)
	if err == nil {
		w.keep(conn)
	}
	return err
}

func (w *world) keep(conn *Conn) { w.Cleanup(func() { conn.Close(); <-conn.Done() }) }

// pair is both ends of a connection.
type pair struct{ host, guest *Conn }

func (w *world) join(room *Room, m *simnet.Machine, options JoinOptions) pair {
	w.Helper()
	if options.Code == (Code{}) {
		options.Code = room.Code()
	}
	guest, err := join(w.Context(), m, options)
	w.want(err, nil)
	w.keep(guest)
	return pair{next(w.T, room.Guests()), guest}
}

func next[T comparable](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(time.Minute):
		t.Fatal("nothing came")
	}
	return value
}

// play sends a datagram a tick each way, and says how many the worse side got and how long each took, the quickest first.
func (p pair) play(d time.Duration) (arrived int, took []time.Duration) {
	const tick = time.Second / 60
	start := time.Now()
	var got [2]int
	for time.Since(start) < d {
		now, _ := time.Now().MarshalBinary()
		for i, conn := range []*Conn{p.host, p.guest} {
			_ = conn.SendDatagram(now)
			for len(conn.Datagrams()) > 0 {
				var sent time.Time
				if sent.UnmarshalBinary(<-conn.Datagrams()) == nil && !sent.Before(start) {
					got[i]++
					took = append(took, time.Since(sent))
				}
			}
		}
		time.Sleep(tick)
	}
	slices.Sort(took)
	return min(got[0], got[1]), took
}

// flows checks that after settling, the next second of play arrives by that kind of path.
func (w *world) flows(p pair, settle time.Duration, relayed bool) {
	w.Helper()
	p.play(settle)
	arrived, _ := p.play(time.Second)
	if host, guest := p.host.Status(), p.guest.Status(); arrived < 55 || host.Relayed != relayed || guest.Relayed != relayed {
		w.Fatalf("%d of 60 arrived; host %+v %v, guest %+v %v; want relayed %v", arrived, host, p.host.Err(), guest, p.guest.Err(), relayed)
	}
}
