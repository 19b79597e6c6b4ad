package link

import (
	"errors"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/link/simnet"
)

// unplug drops all that is sent from or to some addresses.
func (w *world) unplug(ips ...string) {
	w.Drop(func(p simnet.Packet) bool {
		from, to := p.From.Addr(), p.To.Addr()
		return from != to && (slices.Contains(ips, from.String()) || slices.Contains(ips, to.String()))
	})
}

func TestAFullRoomOffersWatchingOnlyIfItsHostAllows(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.publicRoom(HostOptions{})
		w.join(room, w.home(simnet.Ordinary), JoinOptions{At: publicIP, Ticket: "Bo"})
		play := JoinOptions{Code: room.Code(), At: publicIP, Ticket: "Cy"}
		watch := play
		watch.Watch = true
		for _, options := range []JoinOptions{play, watch} {
			if err := w.try(w.home(simnet.Ordinary), options); !errors.Is(err, ErrFull) || errors.Is(err, ErrFullButWatch) {
				w.Fatalf("%+v gives %v", options, err)
			}
		}
		room.SetPolicy(Policy{OffersWatching: true})
		w.want(w.try(w.home(simnet.Ordinary), play), ErrFullButWatch)
		if cy := w.join(room, w.home(simnet.Ordinary), watch); cy.host.Role() != Watcher || cy.guest.Role() != Watcher {
			w.Fatal("a second player came in")
		}
	})
}

func TestASilentPlayersPlaceGoesToThemAtOnceOrToAnyoneBetweenMatches(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.publicRoom(HostOptions{})
		bo := JoinOptions{At: publicIP, Ticket: "bo"}
		w.join(room, w.home(simnet.Ordinary), bo)
		w.unplug("192.168.1.2")
		again := w.join(room, w.home(simnet.Ordinary), bo)

		room.SetPolicy(Policy{BetweenMatches: true})
		cy := JoinOptions{Code: room.Code(), At: publicIP, Ticket: "Cy"}
		w.want(w.try(w.home(simnet.Ordinary), cy), ErrFull)
		w.unplug("192.168.2.2")
		time.Sleep(deserted)
		w.join(room, w.home(simnet.Ordinary), cy)
		w.want(again.host.Err(), ErrLost)
	})
}

func TestAnotherFriendCannotEndAMatchInAShortOutage(t *testing.T) {
	for _, tickets := range [][2]string{{"one", "another"}, {}} {
		simulate(t, func(w *world) {
			room := w.publicRoom(HostOptions{})
			w.join(room, w.home(simnet.Ordinary), JoinOptions{At: publicIP, Ticket: tickets[0]})
			w.unplug("192.168.1.2")
			time.Sleep(deserted)
			w.want(w.try(w.home(simnet.Ordinary), JoinOptions{Code: room.Code(), At: publicIP, Ticket: tickets[1]}), ErrFull)
		})
	}
}

// wantWitnessed follows a silence for as long as a match waits, and checks who had a witness throughout.
func (w *world) wantWitnessed(p pair, host, guest bool) {
	w.Helper()
	got := [2]bool{true, true}
	for range 300 {
		time.Sleep(100 * time.Millisecond)
		got = [2]bool{got[0] && p.host.Witnessed(), got[1] && p.guest.Witnessed()}
	}
	if got != [2]bool{host, guest} || p.host.Status().Silence < 29*time.Second {
		w.Errorf("the host and the guest had witnesses: %v, in %v of silence", got, p.host.Status().Silence)
	}
}

func TestTheRelayTellsWhoseCableIsOut(t *testing.T) {
	const hostIP, guestIP = "192.168.1.2", "192.168.2.2"
	for _, out := range []string{hostIP, guestIP, relayIP} {
		simulate(t, func(w *world) {
			room := w.host(w.home(simnet.Symmetric), HostOptions{Relay: relayIP})
			p := w.join(room, w.home(simnet.Symmetric), JoinOptions{Relay: relayIP})
			w.unplug(out)
			w.wantWitnessed(p, out == guestIP, out == hostIP)
		})
	}
}

func TestAWatcherIsAWitnessUnlessItIsNearerThanThePlayer(t *testing.T) {
	for _, near := range []bool{false, true} {
		simulate(t, func(w *world) {
			room := w.host(w.Machine(nil, publicIP+"/24"), HostOptions{})
			p := w.join(room, w.home(simnet.Ordinary), JoinOptions{At: publicIP})
			watcher := w.home(simnet.Ordinary)
			if near {
				watcher = w.Machine(nil, "192.0.2.2/24")
			}
			w.join(room, watcher, JoinOptions{Code: room.WatchCode(), At: publicIP})
			w.unplug("192.168.1.2")
			w.wantWitnessed(p, !near, false)
		})
	}
}
