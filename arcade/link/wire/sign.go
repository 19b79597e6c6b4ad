package wire

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"net/netip"
)

// Tag is the first half of an HMAC-SHA-256.
type Tag [16]byte

// Sign makes the tag of some fields. All but the last must have a fixed length.
func Sign(key []byte, fields ...[]byte) Tag {
	mac := hmac.New(sha256.New, key)
	for _, field := range fields {
		mac.Write(field)
	}
	return Tag(mac.Sum(nil))
}

// Equal takes the same time whatever the tags.
func (t Tag) Equal(other Tag) bool { return hmac.Equal(t[:], other[:]) }

// NewTag draws one that nobody can guess.
func NewTag() (t Tag) {
	rand.Read(t[:])
	return t
}

const addrSize = 18

// AddrBytes writes an address as IPv6, and then the port.
func AddrBytes(addr netip.AddrPort) []byte {
	ip := addr.Addr().As16()
	return append(ip[:], byte(addr.Port()>>8), byte(addr.Port()))
}

func parseAddr(from [addrSize]byte) netip.AddrPort {
	if from == [addrSize]byte{} {
		return netip.AddrPort{}
	}
	return netip.AddrPortFrom(netip.AddrFrom16([16]byte(from[:])).Unmap(), uint16(from[16])<<8|uint16(from[17]))
}
