package replay

import (
	"encoding/binary"

	"isodrop/engine"
)

// An edge is one byte: the button in bits 0-2, down in bit 3, then the seat, and above it the ticks since the last
// edge. The longest gap that fits there is followed by a varint of the rest.
const (
	buttonMask = 7
	downBit    = 1 << 3
	seatShift  = 4
	longEdge   = 1 + binary.MaxVarintLen32
)

// packing is how many bits of an edge hold the seat.
type packing int

func packingOf(s *engine.Setup) packing {
	if s.Listed() > 2 {
		return 2
	}
	return 1
}

func (p packing) gapShift() int { return seatShift + int(p) }
func (p packing) longGap() int  { return 0xff >> p.gapShift() }

func (p packing) appendEdge(packed []byte, gap int, seat engine.Seat, edge engine.Edge) []byte {
	b := byte(edge.Button) | byte(seat)<<seatShift | byte(min(gap, p.longGap()))<<p.gapShift()
	if edge.Down {
		b |= downBit
	}
	packed = append(packed, b)
	if gap >= p.longGap() {
		packed = binary.AppendUvarint(packed, uint64(gap-p.longGap()))
	}
	return packed
}

// cursor stands on one edge of a replay. A copy remembers the place.
type cursor struct {
	packing packing
	seat    engine.Seat
	tick    int // the edge was applied when Match.Tick was tick
	edge    engine.Edge
	rest    []byte
	ended   bool // it stands past the last edge
	broken  bool // and that is because the bytes made no sense
}

func (r *Replay) firstEdge() cursor {
	c := cursor{rest: r.edges, packing: packingOf(&r.Setup)}
	c.next()
	return c
}

func (c *cursor) next() {
	if len(c.rest) == 0 {
		c.ended = true
		return
	}
	b := c.rest[0]
	c.rest = c.rest[1:]
	c.seat, c.edge = engine.Seat(b>>seatShift&(1<<c.packing-1)), engine.Edge{Button: engine.Button(b & buttonMask), Down: b&downBit != 0}
	gap := int(b >> c.packing.gapShift())
	c.tick += gap
	if gap == c.packing.longGap() {
		more, size := binary.Uvarint(c.rest)
		if size <= 0 || more > MaxTicks {
			c.ended, c.broken = true, true
			return
		}
		c.tick, c.rest = c.tick+int(more), c.rest[size:]
	}
}
