package link

import (
	"bytes"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"isodrop/arcade/link/paths"
)

// The sizes, in bytes, of a datagram, of a message, and of all the messages that wait to be sent.
const (
	maxDatagram = 1000
	maxMessage  = 32 << 10
	maxBacklog  = 1 << 20
)

const (
	// A Conn outlasts the 30 s of silence that a match waits, so that the match decides.
	patience = 45 * time.Second
	// How long Close tries to deliver the last messages.
	farewell = 2 * time.Second

	sizeBytes = 2
)

// Conn is an encrypted connection between a host and a guest who was let in. It resumes by itself after a silence of up to
// 45 s, also when either side has a new address.
type Conn struct {
	quic   *quic.Conn
	stream *quic.Stream
	path   *paths.Peer
	role   Role
	mark   string // of a guest's ticket, on the host's side

	outgoing, datagrams, messages chan []byte
	wake                          chan struct{}
	done                          chan struct{}

	mu      sync.Mutex
	unsent  []byte // whole messages, each after its size
	backlog int
	err     error
}

// Status is how a Conn is doing.
type Status struct {
	RTT     time.Duration // there and back, smoothed
	Relayed bool
	Silence time.Duration // since the other side was last heard; up to about a second on a sound link that is idle
}

// Role is the guest's role, on both sides.
func (c *Conn) Role() Role { return c.role }

// Status allocates nothing.
func (c *Conn) Status() Status {
	rtt, relayed, silence := c.path.Health()
	return Status{RTT: rtt, Relayed: relayed, Silence: silence}
}

// Witnessed reports whether this machine is in touch with another, at least as far away as the other side.
// While it is, a silence is not of this machine's making. It never holds on both sides of a Conn that stays silent.
func (c *Conn) Witnessed() bool { return c.path.Witnessed() }

// SendDatagram sends a copy of data at once. It may be lost or overtaken. When they cannot leave, the oldest are dropped.
func (c *Conn) SendDatagram(data []byte) error {
	if len(data) > maxDatagram {
		return ErrTooLarge
	}
	if err := c.Err(); err != nil {
		return err
	}
	pushOut(c.outgoing, bytes.Clone(data))
	return nil
}

// Datagrams has those that arrived. When it is not read the oldest are dropped. It is never closed.
func (c *Conn) Datagrams() <-chan []byte { return c.datagrams }

// Send queues a copy of a message, which arrives once and in order. If the backlog would pass maxBacklog, the Conn ends
// with ErrTooSlow.
func (c *Conn) Send(message []byte) error {
	if len(message) > maxMessage {
		return ErrTooLarge
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err != nil {
		return c.err
	}
	if c.backlog+sizeBytes+len(message) > maxBacklog {
		c.err = ErrTooSlow
		go c.end(ErrTooSlow)
		return ErrTooSlow
	}
	c.unsent = appendMessage(c.unsent, message)
	c.backlog += sizeBytes + len(message)
	c.wakeWriter()
	return nil
}

// Backlog is the bytes that wait to be sent. Who has much to send can pace it by this.
func (c *Conn) Backlog() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.backlog
}

// Messages has those that arrived. It is closed after the last one, and then Err says why.
func (c *Conn) Messages() <-chan []byte { return c.messages }

// Close ends the Conn. What was queued by Send is still delivered, for up to two seconds.
func (c *Conn) Close() {
	if c.setErr(ErrClosed) {
		c.wakeWriter()
		time.AfterFunc(farewell, func() { c.end(ErrClosed) })
	}
}

// Done is closed when the Conn has ended and said its goodbye. Wait for it before the program exits.
func (c *Conn) Done() <-chan struct{} { return c.done }

// Err is nil while the Conn lasts, and then ErrClosed, ErrLeft, ErrLost, ErrTooSlow or ErrProtocol. Messages may still
// hold some.
func (c *Conn) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (c *Conn) setErr(err error) (first bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err != nil {
		return false
	}
	c.err = err
	return true
}

func (c *Conn) wakeWriter() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// pushOut adds to a queue, and makes room by dropping the oldest.
func pushOut(queue chan []byte, data []byte) {
	for {
		select {
		case queue <- data:
			return
		default:
		}
		select {
		case <-queue:
		default:
		}
	}
}
