package netplay

import (
	"math/rand/v2"
	"slices"
	"time"
)

// weather is what a simulated link does to its packets.
type weather struct {
	delay, jitter   time.Duration // one way; jitter reorders
	loss, duplicate float64
	outages         []outage
	unmeasured      bool // the delay came after the start, so the boards run into their limit
}

type outage struct{ from, to time.Duration }

type parcel struct {
	at   time.Duration
	data []byte // nil closes the stream
}

// simConn is one end of a simulated link.
type simConn struct {
	weather
	now    *time.Duration
	random *rand.Rand
	far    *simConn
	tap    func(kind string, data []byte) // sees all that is sent

	datagrams, messages chan []byte
	flying, stream      []parcel // on their way to the far end
	closed              bool
	witnessed           bool
	heardAt             time.Duration
}

func newSimLink(w weather, now *time.Duration, random *rand.Rand) (a, b *simConn) {
	end := func() *simConn {
		return &simConn{weather: w, now: now, heardAt: *now, random: random, datagrams: make(chan []byte, 64), messages: make(chan []byte, 64)}
	}
	a, b = end(), end()
	a.far, b.far = b, a
	return a, b
}

func (c *simConn) Datagrams() <-chan []byte { return c.datagrams }
func (c *simConn) Messages() <-chan []byte  { return c.messages }
func (c *simConn) Broken() bool             { return false }
func (c *simConn) Witnessed() bool          { return c.witnessed }

func (c *simConn) Path() Path {
	if c.unmeasured {
		return Path{Silence: *c.now - c.heardAt}
	}
	return Path{RTT: 2*c.delay + c.jitter, Silence: *c.now - c.heardAt}
}

func (c *simConn) Backlog() (bytes int) {
	for _, p := range c.stream {
		bytes += len(p.data)
	}
	return bytes
}

func (c *simConn) lostAt(now time.Duration) bool { return c.random.Float64() < c.loss || c.cutAt(now) }

func (c *simConn) cutAt(now time.Duration) bool {
	return slices.ContainsFunc(c.outages, func(o outage) bool { return o.from <= now && now < o.to })
}

func (c *simConn) travel() time.Duration {
	return c.delay + time.Duration(c.random.Int64N(int64(c.jitter)+1))
}

func (c *simConn) SendDatagram(data []byte) error {
	if c.tap != nil {
		c.tap("datagram", data)
	}
	for send := !c.closed && !c.lostAt(*c.now); send; send = c.random.Float64() < c.duplicate {
		c.flying = append(c.flying, parcel{*c.now + c.travel(), slices.Clone(data)})
	}
	return nil
}

// Send tries again after each round trip, until the message gets through.
func (c *simConn) Send(data []byte) error {
	if c.closed {
		return nil
	}
	if c.tap != nil && data != nil {
		c.tap("message", data)
	}
	at := *c.now
	for c.lostAt(at) {
		at += 2*c.delay + 50*time.Millisecond
	}
	c.stream = append(c.stream, parcel{at + c.travel(), slices.Clone(data)})
	return nil
}

func (c *simConn) Close() {
	_ = c.Send(nil)
	c.closed = true
}

// deliver hands this end what has arrived.
func (c *simConn) deliver() {
	from := c.far
	if !from.cutAt(*c.now) { // the link's own probes
		c.heardAt = *c.now
	}
	from.flying = slices.DeleteFunc(from.flying, func(p parcel) bool {
		if p.at <= *c.now && len(c.datagrams) < cap(c.datagrams) {
			c.datagrams <- p.data
		}
		return p.at <= *c.now
	})
	for ; len(from.stream) > 0 && from.stream[0].at <= *c.now && len(c.messages) < cap(c.messages); from.stream = from.stream[1:] {
		if data := from.stream[0].data; data == nil {
			close(c.messages)
		} else {
			c.messages <- data
		}
	}
}
