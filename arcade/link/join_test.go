package link

import (
	"context"
	"errors"
	"io"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"isodrop/arcade/link/paths"
	"isodrop/arcade/link/simnet"
)

func (w *world) wantVersion(err error, want VersionError) {
	w.Helper()
	if got, ok := errors.AsType[*VersionError](err); !ok || got == nil || *got != want {
		w.Fatalf("got %v, want %v", err, &want)
	}
}

func TestEachFailureToJoinHasItsCause(t *testing.T) {
	simulate(t, func(w *world) {
		room, guest := w.publicRoom(HostOptions{Relay: relayIP}), w.home(simnet.Ordinary)
		right, wrong := room.Code(), newCode()
		for _, c := range []struct {
			options JoinOptions
			want    error
		}{
			{JoinOptions{At: publicIP}, ErrBadCode},
			{JoinOptions{Code: right, At: "192.0.2.300"}, ErrBadAddress},
			{JoinOptions{Code: right, At: "nobody.example"}, ErrNameNotFound},
			{JoinOptions{Code: right, Relay: "nobody.example"}, ErrNameNotFound},
			{JoinOptions{Code: right, At: publicIP + ":9"}, ErrNoAnswer},
			{JoinOptions{Code: right, Relay: relayIP + ":9"}, ErrRelayUnreachable},
			{JoinOptions{Code: right}, ErrNoRoom},
			{JoinOptions{Code: wrong, Relay: relayIP}, ErrNoRoom},
			{JoinOptions{Code: wrong, At: publicIP}, ErrWrongCode},
		} {
			start := time.Now()
			if err := w.try(guest, c.options); !errors.Is(err, c.want) || time.Since(start) > 9*time.Second {
				w.Errorf("%+v: %v after %v, want %v", c.options, err, time.Since(start), c.want)
			}
		}
		ctx, cancel := context.WithTimeout(w.Context(), time.Second)
		defer cancel()
		_, err := join(ctx, guest, JoinOptions{Code: right, At: publicIP + ":9"})
		w.want(err, context.DeadlineExceeded)
		if len(room.Guests()) > 0 {
			w.Error("someone got in")
		}
	})
}

func TestEachFailureToHostHasItsCause(t *testing.T) {
	simulate(t, func(w *world) {
		w.startRelay(1)
		m := w.home(simnet.Ordinary)
		first, second := w.host(m, HostOptions{Relay: relayIP}), w.host(m, HostOptions{Relay: relayIP})
		if a, b := first.Status().Addresses, second.Status().Addresses; a[0].String() != "192.168.1.2:27460" || a[0] == b[0] {
			w.Errorf("two rooms on one machine are at %v and %v", a, b)
		}
		w.want(second.Status().RelayErr, ErrRelayFull)
		for listen, want := range map[string]error{":27460": ErrPortInUse, "10.9.9.9": ErrNoNetwork, "a b": ErrBadAddress} {
			_, err := host(m, HostOptions{Listen: listen})
			w.want(err, want)
		}
		first.Close()
		w.within(5*time.Second, "the freed room is taken", func() bool { return second.Status().Relay == Ready })

		w.startRelay(100)
		named := w.host(m, HostOptions{Relay: "relay.example"})
		w.want(named.Status().RelayErr, ErrNameNotFound)
		w.Name("relay.example", "192.0.2.9")
		w.within(15*time.Second, "no relay there", func() bool { return errors.Is(named.Status().RelayErr, ErrRelayUnreachable) })
		w.Name("relay.example", "192.0.2.9", relayIP)
		w.within(15*time.Second, "its second address answers", func() bool { return named.Status().Relay == Ready })
	})
}

func TestARoomSurvivesANewAddressInItsRelaysName(t *testing.T) {
	simulate(t, func(w *world) {
		w.Name("relay.example", relayIP)
		room := w.host(w.home(simnet.Ordinary), HostOptions{Relay: "relay.example"})
		w.Name("relay.example", relayIP, "203.0.113.2")
		w.Drop(func(simnet.Packet) bool { return true })
		time.Sleep(10 * time.Second)
		w.Drop(nil)
		time.Sleep(5 * time.Second)
		if status := room.Status(); status.Relay != Ready {
			w.Errorf("%+v", status)
		}
	})
}

func TestANameWithADeadAddress(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.host(w.Machine(nil, "2001:db8::1/64"), HostOptions{})
		w.Name("ana.example", "192.0.2.9", "2001:db8::1")
		p := w.join(room, w.Machine(nil, "2001:db8:1::1/64"), JoinOptions{At: "ana.example"})
		w.flows(p, time.Second, false)
	})
}

func TestVersionsSayWhoIsOlder(t *testing.T) {
	simulate(t, func(w *world) {
		room, guest := w.publicRoom(HostOptions{Version: 2}), w.home(simnet.Ordinary)
		for version, older := range map[uint16]bool{1: true, 3: false} {
			w.wantVersion(w.try(guest, JoinOptions{Code: room.Code(), At: publicIP, Version: version}), VersionError{WeAreOlder: older})
			w.wantVersion(room.Status().Mismatch, VersionError{WeAreOlder: !older})
		}
		w.join(room, guest, JoinOptions{At: publicIP, Version: 2})
	})
}

func TestPlaces(t *testing.T) {
	simulate(t, func(w *world) {
		room, m := w.publicRoom(HostOptions{Relay: relayIP}), w.home(simnet.Symmetric)
		watch, play := JoinOptions{Code: room.WatchCode(), Relay: relayIP}, JoinOptions{Code: room.Code(), Relay: relayIP}
		for range maxWatchers {
			if p := w.join(room, m, watch); p.host.Role() != Watcher || p.guest.Role() != Watcher {
				w.Fatal("the watching code plays")
			}
		}
		w.want(w.try(m, watch), ErrFull)
		p := w.join(room, m, play)
		if p.host.Role() != Player || p.guest.Role() != Player {
			w.Fatal("the playing code watches")
		}
		w.want(w.try(m, play), ErrFull)
		p.guest.Close()
		next(w.T, p.host.Done())
		w.join(room, m, play)
	})
}

func TestGuessesAreLimitedForTheGuesserAlone(t *testing.T) {
	simulate(t, func(w *world) {
		room, guesser := w.publicRoom(HostOptions{}), w.home(simnet.Symmetric)
		for range 5 {
			w.want(w.try(guesser, JoinOptions{Code: newCode(), At: publicIP}), ErrWrongCode)
		}
		w.want(w.try(guesser, JoinOptions{Code: room.Code(), At: publicIP}), ErrTooManyGuesses)
		w.join(room, w.home(simnet.Ordinary), JoinOptions{Code: room.WatchCode(), At: publicIP})
		time.Sleep(11 * time.Second)
		w.join(room, guesser, JoinOptions{At: publicIP})
	})
}

// shakeHands connects as a guest would, and leaves the greeting to the test.
func (w *world) shakeHands(m *simnet.Machine, at string) (*quic.Conn, error) {
	to, _ := parseRemote(at, DefaultPort)
	endpoint, ways, err := reachAt(w.Context(), m, to, address{})
	w.want(err, nil)
	transport := &quic.Transport{Conn: endpoint}
	w.Cleanup(func() { _, _ = transport.Close(), endpoint.Close() })
	return visit{ways: ways}.dial(w.Context(), transport)
}

func (w *world) exchange(conn *quic.Conn, hello greeting) (greeting, *quic.Stream) {
	stream, err := conn.OpenStream()
	w.want(err, nil)
	w.want(hello.write(stream), nil)
	reply, err := readGreeting(stream)
	w.want(err, nil)
	return reply, stream
}

func TestSomeoneInTheMiddleFoolsNeitherSide(t *testing.T) {
	simulate(t, func(w *world) {
		room, middle, guest := w.publicRoom(HostOptions{}), w.Machine(nil, "192.0.2.66/32"), w.home(simnet.Ordinary)
		endpoint := paths.New(middle, w.listen(middle, DefaultPort), paths.Options{})
		transport := &quic.Transport{Conn: endpoint}
		defer func() { _, _ = transport.Close(), endpoint.Close() }()
		config, _ := hostTLS()
		listener, err := transport.Listen(config, quicConfig(1))
		w.want(err, nil)
		joined := make(chan error, 1)
		go func() { joined <- w.try(guest, JoinOptions{Code: room.Code(), At: "192.0.2.66"}) }()

		fromGuest, err := listener.Accept(w.Context())
		w.want(err, nil)
		stream, err := fromGuest.AcceptStream(w.Context())
		w.want(err, nil)
		hello, _ := readGreeting(stream)
		toHost, err := w.shakeHands(middle, publicIP)
		w.want(err, nil)
		if reply, _ := w.exchange(toHost, hello); reply.word != wrongCode {
			w.Errorf("the host took a proof that was passed on: %+v", reply)
		}
		w.want(greeting{version: hello.version, word: comePlay, proof: hello.proof}.write(stream), nil)
		w.want(next(w.T, joined), ErrWrongCode)
	})
}

func TestKnowingACodeIsNotEnoughToPoseAsItsHost(t *testing.T) {
	simulate(t, func(w *world) {
		room, guest := w.publicRoom(HostOptions{}), w.home(simnet.Ordinary)
		// This room has all that a guest of the first can learn, but a certificate of its own.
		poser := w.host(w.Machine(nil, "192.0.2.66/32"), HostOptions{})
		poser.secrets, poser.seals = room.secrets, room.seals
		for _, code := range []Code{room.WatchCode(), room.Code()} {
			w.want(w.try(guest, JoinOptions{Code: code, At: "192.0.2.66"}), ErrWrongCode)
			w.want(w.try(guest, JoinOptions{Code: code, At: publicIP}), nil)
		}
	})
}

func TestASealIsShownOnlyForItsOwnCode(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.publicRoom(HostOptions{})
		for code, want := range map[Code][]byte{newCode(): nil, room.WatchCode(): room.seals[Watcher][:]} {
			conn, err := w.shakeHands(w.home(simnet.Ordinary), publicIP)
			w.want(err, nil)
			_, stream := w.exchange(conn, greeting{version: room.version, proof: code.stretch().prove(conn, guestProof)})
			_ = stream.SetReadDeadline(time.Now().Add(time.Second))
			if got, _ := io.ReadAll(stream); !slices.Equal(got, want) {
				w.Errorf("%x followed the greeting, want %x", got, want)
			}
		}
	})
}

func TestSilentStrangersAreRationedAndDropped(t *testing.T) {
	simulate(t, func(w *world) {
		room, stranger := w.publicRoom(HostOptions{}), w.home(simnet.Ordinary)
		var conns []*quic.Conn
		for {
			conn, err := w.shakeHands(stranger, publicIP)
			if conns = append(conns, conn); err != nil || len(conns) > 40 {
				w.want(err, ErrTooManyGuesses)
				break
			}
		}
		w.join(room, w.home(simnet.Ordinary), JoinOptions{At: publicIP})
		next(w.T, conns[0].Context().Done())
	})
}

func TestBrowseAndKnock(t *testing.T) {
	simulate(t, func(w *world) {
		a, b, _ := w.neighbours()
		w.host(a, HostOptions{Name: "Zoe"})
		room := w.host(a, HostOptions{Name: "Ana"})
		w.host(w.home(simnet.Ordinary), HostOptions{Name: "Far"})
		ana := LocalRoom{Name: "Ana", Address: room.Status().Addresses[0]}
		lists := func(want ...LocalRoom) {
			w.Helper()
			if got, err := browse(w.Context(), b, ""); err != nil || !slices.Equal(got, want) {
				w.Fatalf("listed %v, %v; want %v", got, err, want)
			}
		}
		zoe := LocalRoom{Name: "Zoe", Address: netip.MustParseAddrPort("192.168.0.2:27460")}
		lists(ana, zoe)

		outcome := make(chan error, 1)
		knock := func(ctx context.Context) {
			conn, err := knockAt(ctx, b, ana, Player, "Bo", "", 0)
			if err == nil {
				w.keep(conn)
			}
			outcome <- err
		}
		go knock(w.Context())
		next(w.T, room.Knocks()).Refuse()
		w.want(next(w.T, outcome), ErrRefused)

		go knock(w.Context())
		unanswered := next(w.T, room.Knocks())
		time.Sleep(knockTime[Player])
		w.want(next(w.T, outcome), ErrRefused)
		unanswered.Admit()

		ctx, giveUp := context.WithCancel(w.Context())
		go knock(ctx)
		abandoned := next(w.T, room.Knocks())
		giveUp()
		w.want(next(w.T, outcome), context.Canceled)
		next(w.T, abandoned.Gone())

		go knock(w.Context())
		k := next(w.T, room.Knocks())
		if time.Sleep(50 * time.Second); k.Name != "Bo" || len(room.Guests()) > 0 {
			w.Fatalf("%q knocks, and %d are in", k.Name, len(room.Guests()))
		}
		k.Admit()
		w.want(next(w.T, outcome), nil)
		if next(w.T, room.Guests()).Role() != Player {
			w.Error("an admitted guest does not play")
		}
		ana.Full = true
		lists(ana, zoe)
		knock(w.Context())
		w.want(next(w.T, outcome), ErrFull)
	})
}

func TestTheInternetCanNeitherListNorKnock(t *testing.T) {
	simulate(t, func(w *world) {
		room, far := w.publicRoom(HostOptions{}), w.home(simnet.Ordinary)
		if rooms, _ := browse(w.Context(), far, publicIP); len(rooms) > 0 {
			w.Errorf("listed %v", rooms)
		}
		_, err := knockAt(w.Context(), far, LocalRoom{Address: room.Status().Addresses[0]}, Player, "Eve", "", 0)
		if w.want(err, ErrRefused); len(room.Knocks()) > 0 {
			w.Error("the host was asked")
		}
	})
}
