package replay

import (
	"encoding/binary"

	"isodrop/engine"
)

// An edge is one byte: the button in bits 0-2, down in bit 3, the seat in bit 4, and the ticks since the
// last edge in bits 5-7. A gap of longGap there is followed by a varint of the rest.
const (
	buttonMask = 7
	downBit    = 1 << 3
	seatShift  = 4
	gapShift   = 5
	longGap    = 7
	longEdge   = 1 + binary.MaxVarintLen32
)

func appendEdge(packed []byte, gap, seat int, edge engine.Edge) []byte {
	b := byte(edge.Button) | byte(seat)<<seatShift | byte(min(gap, longGap))<<gapShift
	if edge.Down {
		b |= downBit
	}
	packed = append(packed, b)
	if gap >= longGap {
		packed = binary.AppendUvarint(packed, uint64(gap-longGap))
	}
	return packed
}

// cursor stands on one edge of a replay. A copy remembers the place.
type cursor struct {
	tick, seat int // the edge was applied when Match.Tick was tick
	edge       engine.Edge
	rest       []byte
	ended      bool // it stands past the last edge
	broken     bool // and that is because the bytes made no sense
}

func firstEdge(packed []byte) cursor {
	c := cursor{rest: packed}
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
	c.seat, c.edge = int(b>>seatShift&1), engine.Edge{Button: engine.Button(b & buttonMask), Down: b&downBit != 0}
	c.tick += int(b >> gapShift)
	if b>>gapShift == longGap {
		more, size := binary.Uvarint(c.rest)
		if size <= 0 || more > MaxTicks {
			c.ended, c.broken = true, true
			return
		}
		c.tick, c.rest = c.tick+int(more), c.rest[size:]
	}
}
