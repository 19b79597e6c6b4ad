package fonts

import (
	"encoding/binary"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// packedOutline is an [Outline] as varints, since a kiosk keeps all of Chinese once a guest has chosen it. "" is none.
type packedOutline string

func pack(o *Outline) packedOutline {
	if o == nil {
		return ""
	}
	data := binary.AppendVarint(binary.AppendVarint(make([]byte, 0, 2048), int64(o.Advance)), int64(len(o.Segments)))
	for _, s := range o.Segments {
		data = binary.AppendVarint(data, int64(s.Op))
		for _, p := range s.Args {
			data = binary.AppendVarint(binary.AppendVarint(data, int64(p.X)), int64(p.Y))
		}
	}
	for _, picture := range o.Pictures {
		data = append(binary.AppendVarint(data, int64(len(picture))), picture...)
	}
	return packedOutline(data)
}

func (p packedOutline) unpack() *Outline {
	if p == "" {
		return nil
	}
	data := []byte(p)
	next := func() int64 {
		value, size := binary.Varint(data)
		data = data[size:]
		return value
	}
	o := &Outline{Advance: fixed.Int26_6(next()), Segments: make(sfnt.Segments, next())}
	for i := range o.Segments {
		s := &o.Segments[i]
		s.Op = sfnt.SegmentOp(next())
		for j := range s.Args {
			s.Args[j] = fixed.Point26_6{X: fixed.Int26_6(next()), Y: fixed.Int26_6(next())}
		}
	}
	for len(data) > 0 {
		size := next()
		o.Pictures, data = append(o.Pictures, data[:size]), data[size:]
	}
	return o
}
