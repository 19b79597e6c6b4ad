package link

import (
	"bytes"
	"errors"
	"log"
	"net"
	"net/netip"
	"os"
	"testing"
	"time"

	"isodrop/arcade/link/relay"
)

func TestRealSocketsOnLoopback(t *testing.T) {
	var printed bytes.Buffer
	log.SetOutput(&printed)
	defer log.SetOutput(os.Stderr)
	socket, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(netip.AddrPortFrom(loopback4, 0)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.Close() })
	go relay.Serve(socket, relay.Limits{Rooms: 4, RoomsPerAddress: 4, Rate: 64000})
	w, relayAt := &world{T: t}, socket.LocalAddr().String()

	room, err := Host(HostOptions{Listen: "127.0.0.1:0", Relay: relayAt})
	w.want(err, nil)
	at := room.Status().Addresses[0].String()
	_, err = Host(HostOptions{Listen: at})
	w.want(err, ErrPortInUse)
	w.within(time.Minute, "the relay has the room", func() bool { return room.Status().Relay == Ready })

	var guests []*Conn
	for _, options := range []JoinOptions{{Code: room.Code(), At: at}, {Code: room.WatchCode(), Relay: relayAt}} {
		guest, err := Join(t.Context(), options)
		w.want(err, nil)
		host := next(t, room.Guests())
		w.within(time.Minute, "a datagram arrives", func() bool { return guest.SendDatagram([]byte{1}) == nil && len(host.Datagrams()) > 0 })
		if relayed := options.At == ""; guest.Status().Relayed != relayed || host.Status().Relayed != relayed {
			t.Errorf("%+v: %+v and %+v", options, guest.Status(), host.Status())
		}
		w.want(host.Send([]byte("bye")), nil)
		guests = append(guests, guest)
	}
	room.Close()
	for _, guest := range guests {
		if next(t, guest.Done()); string(<-guest.Messages()) != "bye" || !errors.Is(guest.Err(), ErrLeft) {
			t.Errorf("no last message, or %v", guest.Err())
		}
	}
	if next(t, room.Done()); printed.Len() > 0 {
		t.Errorf("printed %s", &printed)
	}
}
