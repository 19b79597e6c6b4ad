package link

import (
	"testing"
	"time"

	"isodrop/arcade/link/simnet"
)

func TestARoomIsFoundFromBehindTheGuestsFirewall(t *testing.T) {
	simulate(t, func(w *world) {
		a, b, router := w.neighbours()
		c, bystander := w.Machine(router, "192.168.0.4/24"), w.Machine(router, "192.168.0.5/24")
		b.SetFirewall(simnet.OnlyAnswers)
		c.SetFirewall(simnet.OnlyAnswers)
		room := w.host(a, HostOptions{Name: "Ana"})
		if rooms, err := browse(w.Context(), c, ""); err != nil || len(rooms) != 1 || rooms[0].Name != "Ana" {
			w.Errorf("listed %v, %v", rooms, err)
		}
		p := w.join(room, b, JoinOptions{})
		a.Move(router, "192.168.0.12/24")
		b.Move(router, "192.168.0.13/24")
		w.flows(p, 6*time.Second, false)
		if asked := bystander.Neighbours(); len(asked) > 0 {
			w.Errorf("a machine with no room was sent to by %v", asked)
		}
	})
}

func TestASystemThatDeniesTheLocalNetworkIsNamed(t *testing.T) {
	simulate(t, func(w *world) {
		a, b, _ := w.neighbours()
		room := w.host(a, HostOptions{Relay: relayIP})
		b.SetFirewall(simnet.NoLocalNetwork)
		_, err := browse(w.Context(), b, "")
		w.want(err, ErrLocalDenied)
		w.want(w.try(b, JoinOptions{Code: room.Code()}), ErrLocalDenied)
		w.join(room, b, JoinOptions{Code: room.WatchCode(), Relay: relayIP})

		// The system asks the player while the first search is under way.
		time.AfterFunc(2*time.Second, func() { b.SetFirewall(simnet.Open) })
		w.join(room, b, JoinOptions{})
	})
}
