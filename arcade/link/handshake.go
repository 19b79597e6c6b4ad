package link

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"io"
	"strings"
	"time"

	"github.com/quic-go/quic-go"

	"isodrop/arcade/link/paths"
)

const (
	alpn = "isodrop"
	// linkVersion counts changes to what follows the greetings: the seal, the framing of messages, and the probes.
	linkVersion = 2
	// How long a handshake may take, and then the greetings.
	handshakeTime = 8 * time.Second
)

// word is the point of a greeting.
type word uint8

const (
	haveCode word = iota // from the guest
	knocking
	comePlay // from the host
	comeWatch
	wrongCode
	tooManyGuesses
	otherVersion
	roomFull
	refused
	fullButWatch    // from the host: it would let them watch
	haveCodeToWatch // from the guest
	knockingToWatch
)

func (w word) knocks() bool { return w == knocking || w == knockingToWatch }

// role says whether the word lets a guest in, and as what.
func (w word) role() (role Role, in bool) {
	if w == comeWatch {
		return Watcher, true
	}
	return Player, w == comePlay
}

type proof [sha256.Size]byte

// greeting is the first message each way. Its layout is the same in every version, so that any two can tell which is older.
type greeting struct {
	version uint32 // linkVersion, then the Version of the options
	word    word
	proof   proof
	name    string // of a guest who knocks
	mark    string // of a guest's ticket; it follows the name, after a zero byte

	seal []byte // from a host, to a guest of its version with a right code; it follows the greeting
}

const greetingHead = 4 + 1 + sha256.Size

func fullVersion(version uint16) uint32 { return linkVersion<<16 | uint32(version) }

// markOf stands for a ticket in a greeting, which is sent before the host has proved who it is.
func markOf(ticket string) string {
	if ticket == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(ticket))
	return string(sum[:])
}

func (g greeting) write(to io.Writer) error {
	message := append(binary.BigEndian.AppendUint32(nil, g.version), byte(g.word))
	message = append(append(message, g.proof[:]...), g.name...)
	if g.mark != "" {
		message = append(append(message, 0), g.mark...)
	}
	_, err := to.Write(append(appendMessage(nil, message), g.seal...))
	return err
}

func readGreeting(from io.Reader) (greeting, error) {
	message, err := readMessage(from, 1024)
	if err != nil {
		return greeting{}, err
	}
	if len(message) < greetingHead {
		return greeting{}, ErrProtocol
	}
	name, mark, _ := strings.Cut(string(message[greetingHead:]), "\x00")
	return greeting{
		version: binary.BigEndian.Uint32(message),
		word:    word(message[4]),
		proof:   proof(message[5:]),
		name:    cleanName(name),
		mark:    mark,
	}, nil
}

// What is drawn from a TLS session. The two sides' proofs differ, so that neither can be sent back as the other.
const (
	guestProof = "EXPORTER-isodrop guest proof"
	hostProof  = "EXPORTER-isodrop host proof"
	probeKeys  = "EXPORTER-isodrop probe keys"
)

// attach hands a connection's paths to the endpoint, with a key for each direction.
func attach(endpoint *paths.Endpoint, conn *quic.Conn, isHost bool) *paths.Peer {
	keys := export(conn, probeKeys)
	send, receive := keys[:32], keys[32:]
	if isHost {
		send, receive = receive, send
	}
	return endpoint.Attach(conn.RemoteAddr().(paths.Addr), send, receive, conn.ConnectionStats().MinRTT)
}

func export(conn *quic.Conn, label string) []byte {
	state := conn.ConnectionState().TLS
	material, err := state.ExportKeyingMaterial(label, nil, 64)
	if err != nil {
		panic(err) // TLS 1.3 always exports, and QUIC has no other TLS.
	}
	return material
}

// prove shows that we have the code. The proof holds for this TLS session alone, so someone in the middle cannot pass it on.
func (s secrets) prove(conn *quic.Conn, label string) proof {
	mac := hmac.New(sha256.New, s.proof)
	mac.Write(export(conn, label))
	return proof(mac.Sum(nil))
}

func (s secrets) provedBy(g greeting, conn *quic.Conn, label string) bool {
	want := s.prove(conn, label)
	return hmac.Equal(want[:], g.proof[:])
}

// madeBy reads the seal that follows a host's greeting, and says whether the code is that host's. TLS has already shown
// that it holds the key of its certificate.
func (c Code) madeBy(host *quic.Conn, stream io.Reader) (bool, error) {
	var s seal
	if _, err := io.ReadFull(stream, s[:]); err != nil {
		return false, err
	}
	return s.code(host.ConnectionState().TLS.PeerCertificates[0].Raw) == c, nil
}

// hostTLS has a certificate for one room, which no authority vouches for: the room's codes do.
func hostTLS() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	blank := &x509.Certificate{}
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, public, private)
	return &tls.Config{
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
		NextProtos:             []string{alpn},
		SessionTicketsDisabled: true,
	}, err
}

func guestTLS() *tls.Config {
	return &tls.Config{InsecureSkipVerify: true, ServerName: alpn, NextProtos: []string{alpn}}
}

// quicConfig allows the other side so many streams.
func quicConfig(streams int64) *quic.Config {
	const window = 256 << 10
	return &quic.Config{
		Versions:                       []quic.Version{quic.Version1},
		HandshakeIdleTimeout:           handshakeTime,
		MaxIdleTimeout:                 patience,
		KeepAlivePeriod:                2 * time.Second,
		InitialStreamReceiveWindow:     window,
		MaxStreamReceiveWindow:         window,
		InitialConnectionReceiveWindow: window,
		MaxConnectionReceiveWindow:     window,
		MaxIncomingStreams:             streams,
		MaxIncomingUniStreams:          -1,
		EnableDatagrams:                true,
		// The path changes underneath, so packets keep to the size that fits every path.
		InitialPacketSize:       1200,
		DisablePathMTUDiscovery: true,
	}
}
