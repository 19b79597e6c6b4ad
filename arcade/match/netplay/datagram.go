package netplay

import (
	"encoding/binary"
	"errors"
)

const (
	datagramHeader = 11
	maxDatagram    = 1000 // bytes, which fits any path's packets
)

// datagram goes to the other player every tick, with every frame that they have not acknowledged.
type datagram struct {
	match   byte // the low byte of the match's number
	lead    int8 // half frames by which the sender is ahead of what it has received, on average
	stops   byte // see standstill
	heard   int  // frames that the sender has received
	first   int  // frame at which presses starts
	presses []byte
}

func (d *datagram) appendHeader(out []byte) []byte {
	out = append(out, d.match, byte(d.lead), d.stops)
	out = binary.BigEndian.AppendUint32(out, uint32(d.heard))
	return binary.BigEndian.AppendUint32(out, uint32(d.first))
}

func parseDatagram(b []byte) (datagram, error) {
	if len(b) < datagramHeader || len(b) > maxDatagram {
		return datagram{}, errors.New("a datagram of the wrong size")
	}
	heard, first := binary.BigEndian.Uint32(b[3:]), binary.BigEndian.Uint32(b[7:])
	if heard > maxFrames || first > maxFrames {
		return datagram{}, errors.New("a frame beyond the longest match")
	}
	return datagram{match: b[0], lead: int8(b[1]), stops: b[2], heard: int(heard), first: int(first), presses: b[datagramHeader:]}, nil
}
