package link

import (
	"crypto/rand"
	"fmt"
	"runtime/debug"
	"strings"
	"unicode"

	"golang.org/x/crypto/argon2"

	"isodrop/arcade/link/wire"
)

// A code is CodeLength characters of CodeAlphabet: 60 bits. The alphabet has no I, O, 0 or 1.
const (
	CodeAlphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
	CodeLength   = 12
)

// Code opens a room, to play or to watch. The zero Code opens none.
type Code struct{ letters string }

// seal is the random part of what a code is made from. The host shows it only to those who have proved the code, or its
// certificate, which anyone may see, would give the code away.
type seal [16]byte

func newSeal() (s seal) {
	rand.Read(s[:])
	return s
}

// code is a fingerprint of a host's certificate, so that knowing a code is not enough to pose as its host.
// The hash is a costly one, since it is cut to 60 bits.
func (s seal) code(certificate []byte) Code {
	const memoryKiB = 256
	letters := argon2.IDKey(certificate, s[:], 1, memoryKiB, 1, CodeLength)
	for i, hashed := range letters {
		letters[i] = CodeAlphabet[int(hashed)%len(CodeAlphabet)]
	}
	return Code{string(letters)}
}

// ParseCode reads a code in any letter case, with or without spaces and hyphens. Its errors are ErrBadCode.
func ParseCode(text string) (Code, error) {
	var letters []byte
	for _, r := range text {
		// Chat programs change the dashes, and add marks that cannot be seen.
		if unicode.IsSpace(r) || unicode.In(r, unicode.Dash, unicode.Cf) {
			continue
		}
		upper := unicode.ToUpper(r)
		if !strings.ContainsRune(CodeAlphabet, upper) {
			return Code{}, fmt.Errorf("%w: no code has %q in it", ErrBadCode, r)
		}
		letters = append(letters, byte(upper))
	}
	if len(letters) != CodeLength {
		return Code{}, fmt.Errorf("%w: a code has %d characters, and this has %d", ErrBadCode, CodeLength, len(letters))
	}
	return Code{string(letters)}, nil
}

// String writes the code in three groups, as in ABCD-EFGH-JKLM.
func (c Code) String() string {
	if c.letters == "" {
		return ""
	}
	return c.letters[:4] + "-" + c.letters[4:8] + "-" + c.letters[8:]
}

// secrets are what a code is stretched into. None of them gives away another, or the code.
type secrets struct {
	room  wire.RoomName // the room's name at a relay
	seek  []byte        // signs the search of the local network
	proof []byte        // signs the handshake
}

// stretchKiB is lowered by the tests that open many rooms.
var stretchKiB uint32 = 9 * 1024

// stretch must never change: another version would take a right code for a wrong one, and could not say who must update.
func (c Code) stretch() secrets {
	const passes = 4
	defer debug.FreeOSMemory() // or the memory of both of a host's codes would stay with the game
	key := argon2.IDKey([]byte(c.letters), []byte("isodrop room code"), passes, stretchKiB, 1, 80)
	return secrets{room: wire.RoomName(key), seek: key[16:48], proof: key[48:]}
}
