package link

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"isodrop/arcade/link/simnet"
)

func (w *world) direct() pair {
	return w.join(w.publicRoom(HostOptions{}), w.home(simnet.Ordinary), JoinOptions{At: publicIP})
}

func TestMessagesArriveInOrderOverLossAndBeforeTheGoodbye(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.direct()
		w.Degrade(10*time.Millisecond, 0.1)
		sizes := []int{0, 1, maxMessage, 300, 1200, 7}
		w.want(p.host.Send(make([]byte, maxMessage+1)), ErrTooLarge)
		w.want(p.host.SendDatagram(make([]byte, maxDatagram+1)), ErrTooLarge)
		for i, size := range sizes {
			w.want(p.host.Send(bytes.Repeat([]byte{byte(i)}, size)), nil)
		}
		p.host.Close()
		w.want(p.host.Send(nil), ErrClosed)
		got := 0
		for message := range p.guest.Messages() {
			if !bytes.Equal(message, bytes.Repeat([]byte{byte(got)}, sizes[got])) {
				w.Fatalf("message %d has changed", got)
			}
			got++
		}
		if w.want(p.guest.Err(), ErrLeft); got != len(sizes) {
			w.Errorf("%d messages arrived", got)
		}
	})
}

func TestTheLargestDatagramFitsThroughTheRelay(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.meetAtRelay(w.home(simnet.Symmetric), w.home(simnet.Symmetric))
		w.want(p.guest.SendDatagram(make([]byte, maxDatagram)), nil)
		w.within(time.Second, "it arrives", func() bool { return len(p.host.Datagrams()) == 1 })
	})
}

// On the simulated clock, time moves only while everything waits.
func TestNoCallWaits(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.direct()
		w.Drop(func(simnet.Packet) bool { return true })
		start := time.Now()
		var err error
		for range 2000 {
			_, err = p.host.SendDatagram(make([]byte, 100)), p.host.Send(make([]byte, 1000))
			p.host.Status()
		}
		p.guest.Close()
		if w.want(err, ErrTooSlow); time.Since(start) > 0 {
			w.Errorf("waited for %v", time.Since(start))
		}
	})
}

func TestASlowReaderIsDroppedAndTold(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.publicRoom(HostOptions{})
		player := w.join(room, w.home(simnet.Ordinary), JoinOptions{At: publicIP})
		watcher := w.join(room, w.home(simnet.Ordinary), JoinOptions{Code: room.WatchCode(), At: publicIP})
		for i := range 400 {
			_ = watcher.host.SendDatagram([]byte{byte(i / 2)})
			time.Sleep(time.Millisecond)
		}
		time.Sleep(time.Second)
		if oldest := <-watcher.guest.Datagrams(); oldest[0] != (400-256)/2 {
			w.Errorf("the oldest datagram that is left is %v", oldest)
		}
		w.within(time.Minute, "the backlog is full", func() bool { return errors.Is(watcher.host.Send(make([]byte, 2000)), ErrTooSlow) })
		next(w.T, watcher.guest.Done())
		w.want(watcher.guest.Err(), ErrTooSlow)
		w.flows(player, 0, false)
	})
}

func TestAnOversizedMessageEndsTheConn(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.direct()
		_, err := p.guest.stream.Write([]byte{0xff, 0xff})
		w.want(err, nil)
		next(w.T, p.guest.Done())
		w.want(p.host.Err(), ErrProtocol)
	})
}

func TestAnIdleConnLasts(t *testing.T) {
	simulate(t, func(w *world) {
		p := w.meetAtRelay(w.home(simnet.Symmetric), w.home(simnet.Symmetric))
		for range 3 * 600 {
			if time.Sleep(100 * time.Millisecond); p.host.Status().Silence > 1200*time.Millisecond {
				w.Fatalf("%+v", p.host.Status())
			}
		}
		w.flows(p, 0, true)
	})
}

func TestAPlayerWhoFellSilentMayTakeTheirOwnPlaceAgain(t *testing.T) {
	simulate(t, func(w *world) {
		room := w.publicRoom(HostOptions{})
		bo := JoinOptions{Code: room.Code(), At: publicIP, Ticket: "Bo"}
		first := w.join(room, w.home(simnet.Ordinary), bo)
		time.Sleep(10 * time.Second)
		w.want(w.try(w.home(simnet.Ordinary), bo), ErrFull)

		w.Drop(func(p simnet.Packet) bool { return p.From.Addr().String() == "192.168.1.2" })
		time.Sleep(deserted)
		w.want(w.try(w.home(simnet.Ordinary), JoinOptions{Code: room.Code(), At: publicIP, Ticket: "Cy"}), ErrFull)
		w.want(first.host.Err(), nil)

		again := w.join(room, w.home(simnet.Ordinary), bo)
		w.want(first.host.Err(), ErrLost)
		w.flows(again, time.Second, false)
	})
}
