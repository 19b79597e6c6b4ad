package wire

import (
	"net/netip"
	"slices"
)

// Version counts changes to what a game and a relay say to each other.
const Version = 1

// RoomName is what a relay knows of a code.
type RoomName [16]byte

// Control is a request to a relay, or an answer. Its first three fields are the same in every version.
type Control struct {
	Kind    Kind
	Version uint8
	Ticket  Tag // drawn by the game: it owns the room or the place, and marks the relay's answers as true
	Cookie  Tag // made by the relay: it shows that the game receives at the address that it sends from
	Session Session
	Rooms   [2]RoomName // Open: the names for playing and for watching. Visit: the first
	Peer    netip.AddrPort
}

const (
	controlHead = 2 + len(Tag{})
	retrySize   = controlHead + len(Tag{})
	controlSize = retrySize + len(Session{}) + 2*len(RoomName{}) + addrSize
)

// size keeps the answers that go to an unproven address much shorter than the requests.
func (c Control) size() int {
	switch {
	case c.Kind == OtherVersion || c.Version != Version:
		return controlHead
	case c.Kind == Retry:
		return retrySize
	}
	return controlSize
}

// Bytes is the packet.
func (c Control) Bytes() []byte {
	return slices.Concat([]byte{byte(c.Kind), c.Version}, c.Ticket[:], c.Cookie[:], c.Session[:],
		c.Rooms[0][:], c.Rooms[1][:], AddrBytes(c.Peer))[:c.size()]
}

// ParseControl reads only the first three fields of another version's packet.
func ParseControl(packet []byte) (c Control, ok bool) {
	if len(packet) < controlHead || KindOf(packet) < Open || KindOf(packet) > Full {
		return Control{}, false
	}
	c.Kind, c.Version = KindOf(packet), packet[1]
	if c.Version == Version && len(packet) != c.size() {
		return Control{}, false
	}
	var peer [addrSize]byte
	take(packet[2:c.size()], c.Ticket[:], c.Cookie[:], c.Session[:], c.Rooms[0][:], c.Rooms[1][:], peer[:])
	c.Peer = parseAddr(peer)
	return c, true
}
