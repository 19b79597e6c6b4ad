package link

import (
	"bytes"
	"net/netip"
	"testing"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/simnet"
	"isodrop/arcade/link/wire"
)

func (w *world) meetAtRelay(a, b *simnet.Machine) pair {
	w.Helper()
	return w.join(w.host(a, HostOptions{Relay: relayIP}), b, JoinOptions{Relay: relayIP})
}

func TestOrdinaryRoutersGoDirectAndOutliveTheRelay(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.meetAtRelay(w.home(simnet.Ordinary), w.home(simnet.Ordinary))
		w.flows(p, time.Second, false)
		if rtt := p.guest.Status().RTT; rtt < 19*time.Millisecond || rtt > 21*time.Millisecond {
			w.Errorf("RTT %v over 10 ms each way", rtt)
		}
		_ = w.relay.Close()
		w.flows(p, 5*time.Second, false)
	})
}

func TestADirectPathThatDiesGivesWayToTheRelay(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.meetAtRelay(w.home(simnet.Ordinary), w.home(simnet.Ordinary))
		w.flows(p, time.Second, false)
		w.Drop(func(p simnet.Packet) bool { return p.From.Addr().IsPrivate() && p.To.Addr().String() != relayIP })
		w.flows(p, 3500*time.Millisecond, true)
		w.Drop(nil)
		w.flows(p, time.Second, false)
	})
}

func TestASymmetricRouterStaysRelayedThroughARestart(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.meetAtRelay(w.home(simnet.Ordinary), w.home(simnet.Symmetric))
		w.flows(p, 4*time.Second, true)
		w.startRelay(100)
		w.flows(p, 3500*time.Millisecond, true)
	})
}

func TestAWaitingRoomComesBackAfterTheRelayRestarts(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.host(w.home(simnet.Ordinary), HostOptions{Relay: relayIP})
		time.Sleep(2 * time.Minute)
		w.startRelay(100)
		w.join(room, w.home(simnet.Ordinary), JoinOptions{Relay: relayIP})
	})
}

func TestNeighboursWhoMeetAtTheRelayGoDirect(t *testing.T) {
	simulate(t, func(w *world) {
		a, b, _ := w.neighbours()
		w.Drop(func(p simnet.Packet) bool { return wire.KindOf(p.Data) == wire.Seek })
		w.flows(w.meetAtRelay(a, b), time.Second, false)
	})
}

func TestNewAddresses(t *testing.T) {
	for name, moves := range map[string][2]bool{"host": {true, false}, "guest": {false, true}, "both": {true, true}} {
		t.Run(name+" on the internet", func(t *testing.T) {
			simulate(t, func(w *world) {
				machines := []*simnet.Machine{w.home(simnet.Ordinary), w.home(simnet.Ordinary)}
				p := w.meetAtRelay(machines[0], machines[1])
				w.flows(p, time.Second, false)
				for i, m := range machines {
					if moves[i] {
						m.Move(w.router(simnet.Ordinary), "10.0.0.2/24")
					}
				}
				w.flows(p, 4*time.Second, false)
			})
		})
		t.Run(name+" on a local network", func(t *testing.T) {
			simulate(t, func(w *world) {
				a, b, router := w.neighbours()
				p := w.join(w.host(a, HostOptions{}), b, JoinOptions{})
				if moves[0] {
					a.Move(router, "192.168.0.12/24")
				}
				if moves[1] {
					b.Move(router, "192.168.0.13/24")
				}
				w.flows(p, 3500*time.Millisecond, false)
			})
		})
	}
}

func TestAtUsesOnePathAndFollowsTheGuest(t *testing.T) {
	simulate(t, func(w *world) {
		room, guest := w.publicRoom(HostOptions{Relay: relayIP}), w.home(simnet.Symmetric)
		p := w.join(room, guest, JoinOptions{At: publicIP, Relay: relayIP})
		guest.Move(w.router(simnet.Symmetric), "10.0.0.2/24")
		w.flows(p, 3500*time.Millisecond, false)
		for _, sent := range w.Sent() {
			if sent.From.Addr().IsPrivate() && sent.To != room.Status().Addresses[0] {
				w.Fatalf("the guest sent to %v", sent.To)
			}
		}
	})
}

func TestOutages(t *testing.T) {
	for name, lost := range map[string]func(simnet.Packet) bool{
		"both ways":      func(simnet.Packet) bool { return true },
		"from the host":  func(p simnet.Packet) bool { return p.From.Port() == DefaultPort },
		"from the guest": func(p simnet.Packet) bool { return p.From.Addr().String() == "192.168.2.2" },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(w *world) {
				p := w.meetAtRelay(w.home(simnet.Ordinary), w.home(simnet.Symmetric))
				for _, length := range []time.Duration{2 * time.Second, 7 * time.Second, 19 * time.Second, 33 * time.Second} {
					w.Drop(lost)
					w.want(p.host.Send([]byte("meanwhile")), nil)
					p.play(length)
					if silence := max(p.host.Status().Silence, p.guest.Status().Silence); silence < length-time.Second/10 {
						w.Errorf("a silence of %v in an outage of %v", silence, length)
					}
					w.Drop(nil)
					w.flows(p, 1200*time.Millisecond, true)
					if len(p.guest.Messages()) != 1 || string(<-p.guest.Messages()) != "meanwhile" {
						w.Fatal("the message did not arrive once")
					}
				}
				w.Drop(func(simnet.Packet) bool { return true })
				time.Sleep(patience + 3*time.Second)
				w.want(p.host.Err(), ErrLost)
				w.want(p.guest.Err(), ErrLost)
			})
		})
	}
}

// QUIC slows down when packets are lost, and a match must stay under what it still allows. It holds a datagram back only
// when several acknowledgements in a row are lost.
func TestABadLinkHoldsBackFewDatagramsAndCostsLittle(t *testing.T) {
	simulate(t, func(w *world) {
		const delay, seconds = 100 * time.Millisecond, 20
		w.Degrade(delay, 0.1)
		p := w.join(w.publicRoom(HostOptions{}), w.home(simnet.Ordinary), JoinOptions{At: publicIP})
		p.play(3 * time.Second)
		w.Sent()
		arrived, took := p.play(seconds * time.Second)
		p99 := took[len(took)*99/100]
		const headers = 28 // of IPv4 and UDP
		bytes := 0
		for _, sent := range w.Sent() {
			bytes += len(sent.Data) + headers
		}
		w.Logf("%d arrived, 99 %% within %v; %d bytes a second each way", arrived, p99, bytes/seconds/2)
		if arrived < seconds*50 || p99 > delay+time.Second/60+time.Millisecond || bytes/seconds/2 > 9000 {
			w.Fail()
		}
	})
}

func TestNobodyElseSeesCodesNamesOrPlay(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.host(w.home(simnet.Ordinary), HostOptions{Relay: relayIP, Name: "Anastasia"})
		p := w.join(room, w.home(simnet.Symmetric), JoinOptions{Relay: relayIP, Ticket: "Bonaventure"})
		_, _ = p.host.Send([]byte("a plain message")), p.guest.SendDatagram([]byte("a plain datagram"))
		w.flows(p, 0, true)
		keys := room.secrets[Player]
		for _, sent := range w.Sent() {
			hidden := []string{room.Code().letters, string(keys.proof), string(keys.seek), "Anastasia", "Bonaventure", "a plain"}
			if sent.To.Port() == wire.LocalPort {
				hidden = append(hidden, string(keys.room[:]))
			}
			for _, secret := range hidden {
				if bytes.Contains(sent.Data, []byte(secret)) {
					w.Fatalf("%q went to %v", secret, sent.To)
				}
			}
		}
	})
}

func TestCopiedAndChangedPacketsDoNothing(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.publicRoom(HostOptions{})
		p := w.join(room, w.home(simnet.Ordinary), JoinOptions{At: publicIP})
		w.Sent()
		p.play(3 * time.Second)
		time.Sleep(time.Second)
		for len(p.host.Datagrams()) > 0 {
			<-p.host.Datagrams()
		}
		stranger, at, copied := w.listen(w.Machine(nil, "192.0.2.66/32"), 66), room.Status().Addresses[0], 0
		for _, sent := range w.Sent() {
			if sent.To == at {
				_, _ = stranger.WriteToUDPAddrPort(sent.Data, at)
				sent.Data[len(sent.Data)-1]++
				_, _ = stranger.WriteToUDPAddrPort(sent.Data, at)
				if wire.KindOf(sent.Data) == wire.Check {
					copied++
				}
			}
		}
		time.Sleep(time.Second)
		if len(p.host.Datagrams()) > 0 {
			w.Error("a copied datagram was delivered")
		}
		w.flows(p, 5*time.Second, false)
		for _, sent := range w.Sent() {
			if sent.To.Port() == 66 {
				if copied--; copied < 0 || wire.KindOf(sent.Data) != wire.Check {
					w.Fatal("the stranger got more than an answer to each probe")
				}
			}
		}
	})
}

// A relay that names a third address gets a trickle of small probes sent there, and none into our own network.
func TestALyingRelayCannotAimTheGame(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.meetAtRelay(w.home(simnet.Ordinary), w.home(simnet.Symmetric))
		var meet simnet.Packet
		for _, sent := range w.Sent() {
			if wire.KindOf(sent.Data) == wire.Meet {
				meet = sent
			}
		}
		lie, _ := wire.ParseControl(meet.Data)
		probes := map[string]int{"192.0.2.99:53": 0, "192.168.2.1:53": 0, "127.0.0.1:53": 0, "224.0.0.1:53": 0, "255.255.255.255:53": 0}
		for range 300 {
			for third := range probes {
				lie.Peer = netip.MustParseAddrPort(third)
				_, _ = w.relay.WriteToUDPAddrPort(lie.Bytes(), meet.To)
			}
			p.play(100 * time.Millisecond)
		}
		for _, sent := range w.Sent() {
			if sent.To.Port() == 53 {
				probes[sent.To.String()] += len(sent.Data)
			}
		}
		for third, bytes := range probes {
			if public := third == "192.0.2.99:53"; public != (bytes > 0) || bytes > 3500 {
				w.Errorf("%d bytes went to %s", bytes, third)
			}
		}
	})
}

func TestALoopbackAddressKeepsEverythingOnLoopback(t *testing.T) {
	for name, c := range map[string]struct {
		host HostOptions
		join JoinOptions
	}{
		"relay":                {HostOptions{Relay: "127.0.0.1"}, JoinOptions{Relay: "localhost"}},
		"relay and wildcard":   {HostOptions{Listen: "0.0.0.0:5000", Relay: "127.0.0.1"}, JoinOptions{Relay: "127.0.0.1"}},
		"relay and a name":     {HostOptions{Listen: "ana.example", Relay: "127.0.0.1"}, JoinOptions{Relay: "127.0.0.1"}},
		"listen and far relay": {HostOptions{Listen: "localhost", Relay: "relay.example"}, JoinOptions{At: "127.0.0.1", Relay: "relay.example"}},
		"IPv6":                 {HostOptions{Listen: "::1", Relay: relayIP}, JoinOptions{At: "[::1]", Relay: relayIP}},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(w *world) {
				m := w.server
				relays, _ := m.Used()
				room := w.host(m, c.host)
				room.AskRouter()
				w.flows(w.join(room, m, c.join), 4*time.Second, c.join.At == "")
				w.want(room.Status().RouterErr, ErrNoRouter)
				w.want(w.try(m, JoinOptions{Code: room.Code(), At: "ana.example", Relay: "127.0.0.1"}), ErrBadAddress)
				if rooms, err := browse(w.Context(), m, room.Status().Addresses[0].String()); err != nil || len(rooms) != 1 {
					w.Errorf("browsing found %v, %v", rooms, err)
				}
				bound, lookUps := m.Used()
				for _, addr := range bound[len(relays):] {
					if !addr.Addr().IsLoopback() || lookUps > 0 {
						w.Fatalf("bound %v, and looked up %d names", addr, lookUps)
					}
				}
				for _, sent := range w.Sent() {
					if !sent.To.Addr().IsLoopback() {
						w.Fatalf("sent to %v", sent.To)
					}
				}
			})
		})
	}
}

func TestARelayOfAnotherVersion(t *testing.T) {
	simulate(t, func(w *world) {
		newer := w.listen(w.server, 9)
		go machine.Read(newer, func(packet []byte, from netip.AddrPort) {
			answer, _ := wire.ParseControl(packet)
			answer.Kind, answer.Version = wire.OtherVersion, wire.Version+1
			_, _ = newer.WriteToUDPAddrPort(answer.Bytes(), from)
		})
		room := w.host(w.home(simnet.Ordinary), HostOptions{Relay: relayIP + ":9"})
		w.wantVersion(room.Status().RelayErr, VersionError{WeAreOlder: true, Relay: true})
		w.wantVersion(w.try(w.home(simnet.Ordinary), JoinOptions{Code: room.Code(), Relay: relayIP + ":9"}), VersionError{WeAreOlder: true, Relay: true})
	})
}
