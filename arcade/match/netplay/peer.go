package netplay

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"isodrop/engine"
)

// Conn is an encrypted connection to a machine that has been let in. No method waits.
type Conn interface {
	// SendDatagram and Send take a copy. Their errors are not needed, since a Conn that has ended closes Messages.
	SendDatagram(data []byte) error
	Send(message []byte) error
	Datagrams() <-chan []byte
	Messages() <-chan []byte // each comes once, and in order
	Backlog() int            // bytes of messages that wait to be sent
	Path() Path
	// Witnessed reports whether this machine is in touch with a third, which shows that a silence is the other side's
	// doing. It must never hold at both ends of a connection for as long as that is silent.
	Witnessed() bool
	Broken() bool // it has ended, and not by either side's choice
	Close()       // what has been sent is still delivered
}

// Path is how a connection runs.
type Path struct {
	RTT     time.Duration
	Relayed bool
	Silence time.Duration // since the other side was last heard
}

// Why a peer is gone.
var (
	ErrLeft         = errors.New("the other side left")
	ErrLost         = errors.New("the connection was lost")
	ErrRemoved      = errors.New("the host sent this visitor away")
	ErrFoul         = errors.New("the other game broke the protocol")
	ErrWeAreOlder   = errors.New("this game is older than the other, and must be updated")
	ErrTheyAreOlder = errors.New("the other game is older than this one, and must be updated")
)

// The most that is read from one peer in a tick, so that a flood cannot hold up a frame.
const (
	messagesPerTick  = 8
	datagramsPerTick = 32
)

// The garbage delay is also how far a board may lead. It is at least leastGarbageDelay frames to ride out lost
// packets, and then longer by the travel time, up to mostTravel.
const (
	leastGarbageDelay = 15
	mostTravel        = 45
)

// peer is another machine in the room.
type peer struct {
	conn Conn
	err  error // why it is gone
}

func (p *peer) send(m *message) {
	if data, err := json.Marshal(m); err == nil && p.err == nil {
		_ = p.conn.Send(data) // see Conn
	}
}

// keepsUp reports whether the peer has taken nearly all that was sent to it.
func (p *peer) keepsUp() bool { return p.conn.Backlog() < 8<<10 }

func (p *peer) silent() bool { return p.conn.Path().Silence >= LongSilence }

func (p *peer) travelFrames() int {
	const frame = time.Second / engine.TicksPerSecond
	return min(int((p.conn.Path().RTT+frame)/(2*frame)), mostTravel)
}

func (p *peer) readMessages(handle func(*message) error) {
	for range messagesPerTick {
		if p.err != nil {
			return
		}
		select {
		case data, open := <-p.conn.Messages():
			p.take(data, open, handle)
		default:
			return
		}
	}
}

func (p *peer) take(data []byte, open bool, handle func(*message) error) {
	if !open {
		if p.conn.Broken() {
			p.drop(ErrLost)
		}
		p.drop(ErrLeft)
		return
	}
	m, err := parseMessage(data)
	switch {
	case errors.Is(err, ErrWeAreOlder):
		p.send(&message{TooOld: new(true)})
		p.drop(err)
	case err != nil:
		p.foul(err)
	case m.TooOld != nil:
		p.drop(ErrTheyAreOlder)
	default:
		p.foul(handle(m))
	}
}

func (p *peer) readDatagrams(handle func([]byte) error) {
	for range datagramsPerTick {
		select {
		case data := <-p.conn.Datagrams():
			if p.foul(handle(data)); p.err != nil {
				return
			}
		default:
			return
		}
	}
}

var (
	errOutOfTurn    = errors.New("a message out of turn")
	errUnsentFrames = errors.New("an answer to frames that were never sent")
)

// foul drops the peer if there is an error in what it sent.
func (p *peer) foul(err error) {
	if err != nil {
		p.drop(fmt.Errorf("%w: it sent %w", ErrFoul, err))
	}
}

// drop closes the connection. The first reason stands.
func (p *peer) drop(why error) {
	if p.err == nil {
		p.err = why
		p.conn.Close()
	}
}
