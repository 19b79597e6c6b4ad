package relay

import (
	"bytes"
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"isodrop/arcade/link/machine"
	"isodrop/arcade/link/wire"
)

// bench hands packets to a relay, and keeps what it sends.
type bench struct {
	machine.Socket
	*testing.T
	relay *relay
	sent  map[netip.AddrPort][][]byte
}

func newBench(t *testing.T) *bench {
	b := &bench{T: t}
	b.relay = newRelay(b, Limits{Rooms: 3, RoomsPerAddress: 2, Rate: 10000})
	return b
}

func onBench(t *testing.T, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) { test(newBench(t)) })
}

func (b *bench) WriteToUDPAddrPort(packet []byte, to netip.AddrPort) (int, error) {
	b.sent[to] = append(b.sent[to], bytes.Clone(packet))
	return len(packet), nil
}

func (b *bench) send(packet []byte, from netip.AddrPort) map[netip.AddrPort][][]byte {
	b.sent = map[netip.AddrPort][][]byte{}
	b.relay.handle(packet, from)
	return b.sent
}

func (b *bench) askOnce(request wire.Control, from netip.AddrPort) (answer wire.Control) {
	for _, packet := range b.send(request.Bytes(), from)[from] {
		answer, _ = wire.ParseControl(packet)
	}
	return answer
}

func (b *bench) ask(request wire.Control, from netip.AddrPort, want wire.Kind) {
	b.Helper()
	request.Cookie = b.relay.cookie(from, time.Now())
	if got := b.askOnce(request, from).Kind; got != want {
		b.Fatalf("the answer is %d, want %d", got, want)
	}
}

// carries says whether a packet of the session goes to that address, and fails if it goes to another.
func (b *bench) carries(session byte, from, to netip.AddrPort) bool {
	b.Helper()
	packet := wire.AppendData(nil, wire.Session{session}, make([]byte, 1000-5-packetCost))
	sent := b.send(packet, from)
	if len(sent) > 0 && (len(sent) > 1 || len(sent[to]) != 1 || !bytes.Equal(sent[to][0], packet)) {
		b.Fatalf("sent %v", sent)
	}
	return len(sent) > 0
}

func at(n int) netip.AddrPort { return netip.MustParseAddrPort(fmt.Sprintf("192.0.2.%d:9", n)) }

func opening(room byte) wire.Control {
	return wire.Control{Kind: wire.Open, Version: wire.Version, Ticket: wire.Tag{room}, Rooms: [2]wire.RoomName{{room}, {room, 1}}}
}

func visiting(name wire.RoomName, session byte) wire.Control {
	return wire.Control{Kind: wire.Visit, Version: wire.Version, Ticket: wire.Tag{0, session}, Session: wire.Session{session}, Rooms: [2]wire.RoomName{name}}
}

var (
	host, guest1, stranger = at(1), at(2), at(66)
	playing, watching      = wire.RoomName{1}, wire.RoomName{1, 1}
)

func (b *bench) pair() {
	b.ask(opening(1), host, wire.Opened)
	b.ask(visiting(playing, 7), guest1, wire.Meet)
}

func TestOnlyTheTwoEndsOfASessionAreCarried(t *testing.T) {
	onBench(t, func(b *bench) {
		b.pair()
		b.ask(visiting(watching, 8), stranger, wire.Meet)
		if !b.carries(7, guest1, host) || !b.carries(7, host, guest1) || b.carries(7, stranger, host) || b.carries(9, guest1, host) {
			b.Fail()
		}
	})
}

func TestAForgedSenderGetsLittleAndChangesNothing(t *testing.T) {
	onBench(t, func(b *bench) {
		b.pair()
		forged := opening(1)
		forged.Cookie = b.askOnce(forged, host).Cookie
		answers := 0
		for range 1000 {
			for _, answer := range b.send(forged.Bytes(), stranger)[stranger] {
				if answers++; 2*len(answer) > len(forged.Bytes()) {
					b.Fatalf("%x", answer)
				}
			}
		}
		if answers != 64 || !b.carries(7, guest1, host) {
			b.Errorf("%d answers", answers)
		}
		time.Sleep(2 * cookieTime)
		if b.askOnce(forged, host).Kind != wire.Retry {
			b.Error("an old cookie is good")
		}
	})
}

func TestOnlyTheTicketMovesOrClosesAPlace(t *testing.T) {
	onBench(t, func(b *bench) {
		b.pair()
		for _, theft := range []wire.Control{opening(1), visiting(playing, 7)} {
			theft.Ticket = wire.Tag{66}
			b.ask(theft, stranger, wire.Full)
			theft.Kind = wire.Leave
			b.ask(theft, stranger, 0)
		}
		b.ask(opening(1), at(11), wire.Opened)
		if !b.carries(7, guest1, at(11)) || b.carries(7, host, guest1) {
			b.Error("the room did not move")
		}
		leave := visiting(playing, 7)
		leave.Kind = wire.Leave
		if b.ask(leave, guest1, 0); b.carries(7, at(11), guest1) {
			b.Error("a guest who left still gets packets")
		}
	})
}

func TestRoomsAndPlacesAreLimitedAndExpire(t *testing.T) {
	onBench(t, func(b *bench) {
		b.ask(opening(1), host, wire.Opened)
		b.ask(opening(2), host, wire.Opened)
		b.ask(opening(3), host, wire.Full)
		b.ask(opening(3), at(3), wire.Opened)
		b.ask(opening(4), at(4), wire.Full)
		for i := range guestsPerDoor {
			b.ask(visiting(watching, byte(100+i)), at(100+i), wire.Meet)
		}
		b.ask(visiting(watching, 99), stranger, wire.Full)
		b.ask(visiting(playing, 7), guest1, wire.Meet)

		time.Sleep(idleTime - time.Second)
		b.ask(opening(1), host, wire.Opened)
		time.Sleep(2 * time.Second)
		if b.carries(7, host, guest1) || len(b.relay.rooms) != 1 {
			b.Errorf("an idle guest is kept, or %d rooms", len(b.relay.rooms))
		}
		time.Sleep(idleTime)
		b.ask(visiting(playing, 7), guest1, wire.NoRoom)
		if r := b.relay; len(r.rooms)+len(r.doors)+len(r.guests)+len(r.roomsAt) > 0 {
			b.Error("something is left")
		}
	})
}

func TestRates(t *testing.T) {
	onBench(t, func(b *bench) {
		b.pair()
		carried, misses := 0, 0
		for range 10 * 1000 {
			if b.carries(7, guest1, host) {
				carried++
			}
			guess := visiting(wire.RoomName{99}, 9)
			if guess.Cookie = b.relay.cookie(stranger, time.Now()); b.askOnce(guess, stranger).Kind == wire.NoRoom {
				misses++
			}
			time.Sleep(time.Millisecond)
		}
		// Ten seconds' worth, and the burst.
		if carried < 115 || carried > 120 || misses < 95 || misses > 64+40 || !b.carries(7, host, guest1) {
			b.Errorf("carried %d KB, and answered %d guesses", carried, misses)
		}
	})
}

func TestAnotherVersionIsTold(t *testing.T) {
	onBench(t, func(b *bench) {
		request := opening(1).Bytes()
		request[1]++
		answer, _ := wire.ParseControl(b.send(append(request, "more fields"...), host)[host][0])
		if answer.Kind != wire.OtherVersion || answer.Version != wire.Version || answer.Ticket != opening(1).Ticket {
			b.Errorf("%+v", answer)
		}
	})
}

// FuzzRelay reads a script of packets, each after its sender and its length. Senders below 8 are given true cookies.
func FuzzRelay(f *testing.F) {
	var script []byte
	leave := opening(1)
	leave.Kind = wire.Leave
	for i, packet := range [][]byte{opening(1).Bytes(), visiting(playing, 7).Bytes(), wire.AppendData(nil, wire.Session{7}, []byte{1}), leave.Bytes()} {
		script = append(append(script, byte(i%2), byte(len(packet))), packet...)
	}
	f.Add(script)
	f.Fuzz(func(t *testing.T, script []byte) {
		b := newBench(t)
		for len(script) >= 2 && len(script) >= 2+int(script[1]) {
			sender, packet := int(script[0]%16), script[2:2+int(script[1])]
			script = script[2+len(packet):]
			if request, ok := wire.ParseControl(packet); ok && sender < 8 {
				request.Cookie = b.relay.cookie(at(sender), time.Now())
				packet = request.Bytes()
			}
			for to, sent := range b.send(packet, at(sender)) {
				proven := to.Addr().As4()[3] < 8
				if len(sent[0]) > len(packet) || !proven && (to != at(sender) || len(sent) > 1) {
					t.Fatalf("%x from %v made %x go to %v", packet, at(sender), sent, to)
				}
			}
			if r := b.relay; len(r.rooms) > 3 || len(r.doors) > 2*len(r.rooms) || len(r.guests) > guestsPerDoor*len(r.doors) {
				t.Fatalf("%d rooms, %d doors, %d guests", len(r.rooms), len(r.doors), len(r.guests))
			}
		}
	})
}
