// Package wire is the format of every UDP packet between games, and between a game and a relay. The first byte is the Kind,
// and numbers are big-endian. No answer is longer than its question.
package wire

import "crypto/rand"

// MaxPacket fits the smallest MTU of IPv6.
const MaxPacket = 1232

// Kind is a packet's first byte. The numbers never change.
type Kind uint8

// Between two games, directly or through a relay.
const (
	Data  Kind = 1 // a Session, then a QUIC packet
	Check Kind = 2 // a Probe
)

// On the local network: see Local.
const (
	List Kind = 8 + iota
	Seek
	Here
)

// From a game to a relay, and from Retry on the answers: see Control.
const (
	Open  Kind = 16 + iota // a host opens its room, or keeps it open
	Visit                  // a guest asks for a room, or keeps its place
	Leave

	Retry        // ask again with this Cookie
	OtherVersion // the relay speaks this Version
	Opened
	Meet // to both: this Session is forwarded, and its other end is at Peer
	NoRoom
	Full
)

// KindOf is 0 for an empty packet.
func KindOf(packet []byte) Kind {
	if len(packet) == 0 {
		return 0
	}
	return Kind(packet[0])
}

// Session names one guest's connection, whichever way its packets go. The guest draws it.
type Session [4]byte

// NewSession draws one.
func NewSession() (s Session) {
	rand.Read(s[:])
	return s
}

const sessionHead = 1 + len(Session{})

// AppendData wraps a QUIC packet.
func AppendData(to []byte, session Session, payload []byte) []byte {
	return append(append(append(to, byte(Data)), session[:]...), payload...)
}

// Split opens a Data or Check packet as far as a relay does.
func Split(packet []byte) (session Session, payload []byte, ok bool) {
	if kind := KindOf(packet); kind != Data && kind != Check || len(packet) <= sessionHead || len(packet) > MaxPacket {
		return Session{}, nil, false
	}
	return Session(packet[1:]), packet[sessionHead:], true
}

// take copies the next bytes of a packet, whose length has been checked, into each field.
func take(packet []byte, fields ...[]byte) (rest []byte) {
	for _, field := range fields {
		packet = packet[copy(field, packet):]
	}
	return packet
}
