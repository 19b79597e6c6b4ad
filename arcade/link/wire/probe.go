package wire

import "slices"

// Challenge means something only to the side that made it. The zero Challenge is none.
type Challenge [12]byte

// Probe tests one path between two games that have shaken hands.
type Probe struct {
	Session Session
	Ask     Challenge // to be sent back
	Echo    Challenge // the Ask of the probe that this one answers
}

const probeSigned = sessionHead + 2*len(Challenge{})

// Bytes is the packet, signed with the sender's key.
func (p Probe) Bytes(key []byte) []byte {
	packet := slices.Concat([]byte{byte(Check)}, p.Session[:], p.Ask[:], p.Echo[:])
	tag := Sign(key, packet)
	return append(packet, tag[:]...)
}

// ParseProbe accepts only what was signed with key.
func ParseProbe(packet, key []byte) (p Probe, ok bool) {
	if KindOf(packet) != Check || len(packet) != probeSigned+len(Tag{}) ||
		!Sign(key, packet[:probeSigned]).Equal(Tag(packet[probeSigned:])) {
		return Probe{}, false
	}
	take(packet[1:], p.Session[:], p.Ask[:], p.Echo[:])
	return p, true
}
