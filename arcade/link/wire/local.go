package wire

import "slices"

const (
	// RoomPort is where a room is open, unless that port is taken or another is asked for.
	RoomPort = 27460
	// LocalPort is where every host hears the broadcasts of its local network.
	LocalPort = 27461
	// MaxName is the most bytes of a host's name.
	MaxName = 64
)

// Local is a question to the local network, or a room's answer, Here. List asks for every room, and Seek for the room of one
// code. It is the same in every version, so that a room is found even by a game that must then be told to update.
type Local struct {
	Kind  Kind
	Nonce Tag // drawn by who asks, and sent back
	Tag   Tag // Seek and its answer: see Signed. The answer to List: the room's, the same at each of its addresses
	Full  bool
	Name  string
}

const (
	localHead = 1 + 2*len(Tag{}) + 2
	localSize = localHead + MaxName
)

// Signed tags the message with the key of a code. A new nonce gives a new tag, so it tells a listener nothing.
func (l Local) Signed(key []byte) Local {
	l.Tag = Sign(key, []byte{byte(l.Kind)}, l.Nonce[:])
	return l
}

// SignedBy says whether the sender had the key.
func (l Local) SignedBy(key []byte) bool { return l.Signed(key).Tag.Equal(l.Tag) }

// Bytes is the packet, which has one size whatever the name.
func (l Local) Bytes() []byte {
	var full byte
	if l.Full {
		full = 1
	}
	var name [MaxName]byte
	length := copy(name[:], l.Name)
	return slices.Concat([]byte{byte(l.Kind)}, l.Nonce[:], l.Tag[:], []byte{full, byte(length)}, name[:])
}

// ParseLocal leaves the name as it came.
func ParseLocal(packet []byte) (l Local, ok bool) {
	if len(packet) != localSize || KindOf(packet) < List || KindOf(packet) > Here || packet[localHead-1] > MaxName {
		return Local{}, false
	}
	rest := take(packet[1:], l.Nonce[:], l.Tag[:])
	l.Kind, l.Full, l.Name = KindOf(packet), rest[0] != 0, string(rest[2:2+rest[1]])
	return l, true
}
