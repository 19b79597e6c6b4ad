package paths

import (
	"crypto/hmac"
	"encoding/binary"
	"net/netip"
	"time"

	"isodrop/arcade/link/wire"
)

const (
	stampUnit = 100 * time.Microsecond
	stampSize = 4
	// A challenge that comes back later proves nothing.
	challengeTime = 5 * time.Second

	// Proofs so far apart mean that there was an outage.
	outageTime     = probeTime + 2*retryTime + tick
	recentPackets  = 8
	repeatsPerLoss = 3
)

func (e *Endpoint) stamp() uint32 { return uint32(time.Since(e.born) / stampUnit) }

// challenge is the time, signed together with the address. Only who receives there can send it back, and nothing need be
// remembered of an address that may be forged.
func (e *Endpoint) challenge(stamp uint32, to netip.AddrPort) (c wire.Challenge) {
	binary.BigEndian.PutUint32(c[:], stamp)
	tag := wire.Sign(e.secret[:], c[:stampSize], wire.AddrBytes(to))
	copy(c[stampSize:], tag[:])
	return c
}

// roundTrip says how long ago we sent this challenge to that address, if we did.
func (e *Endpoint) roundTrip(echo wire.Challenge, from netip.AddrPort) (rtt time.Duration, ok bool) {
	stamp := binary.BigEndian.Uint32(echo[:])
	sent, rtt := e.challenge(stamp, from), time.Duration(e.stamp()-stamp)*stampUnit
	return rtt, hmac.Equal(sent[:], echo[:]) && rtt < challengeTime
}

func (p *Peer) probe(to netip.AddrPort) []byte {
	return wire.Probe{Session: p.addr.Session, Ask: p.e.challenge(p.e.stamp(), to)}.Bytes(p.sendKey)
}

// hearProbe answers with at most one packet of the same size, so that a forged sender gains nothing.
func (p *Peer) hearProbe(packet []byte, from netip.AddrPort, out *outbox) {
	probe, ok := wire.ParseProbe(packet, p.receiveKey)
	if !ok {
		return
	}
	if p.e.Pinned {
		from = p.addr.First // A host with several addresses may answer from another.
	}
	if rtt, ok := p.e.roundTrip(probe.Echo, from); ok {
		p.prove(p.add(from), rtt, out)
	}
	if probe.Ask == (wire.Challenge{}) || !p.answers.Allow() {
		return
	}
	answer := wire.Probe{Session: p.addr.Session, Echo: probe.Ask}
	if r := p.find(from); r == nil || !r.alive() {
		answer.Ask = p.e.challenge(p.e.stamp(), from)
	}
	out.add(answer.Bytes(p.sendKey), from)
}

func (p *Peer) prove(r *route, rtt time.Duration, out *outbox) {
	now, before, lastProof := time.Now(), p.current, p.current.proved
	sent := now.Add(-rtt)
	if !sent.After(r.proved) {
		return
	}
	r.proved, p.heard = sent, now
	p.choose()
	if r != p.current {
		return
	}
	if r == before {
		p.rtt += (rtt - p.rtt) / 4
	} else {
		p.rtt = rtt
	}
	if sent.Sub(lastProof) > outageTime {
		p.repeats = repeatsPerLoss
	}
	// During an outage QUIC doubles its wait between tries, and could stay quiet for as long again. Its last packets,
	// sent once more, draw the acknowledgement that wakes it.
	if p.repeats > 0 {
		p.repeats--
		for _, packet := range p.recent {
			out.add(packet, r.addr)
		}
	}
}

func (p *Peer) remember(packet []byte) {
	if len(p.recent) == recentPackets {
		p.recent = p.recent[:copy(p.recent, p.recent[1:])]
	}
	p.recent = append(p.recent, packet)
}
