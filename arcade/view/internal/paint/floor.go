package paint

import (
	"isodrop/arcade/view/typeface"
)

// SofaText is the least height of the capitals that a player needs, in a screen's units: 26 pixels at 1080p.
const SofaText = 14.5

// Floor is the least height of capitals, in pixels. A pen raises any smaller font to it.
type Floor struct {
	Needed int // to be read from the sofa
	Wanted int // where there is room: more, if the player has asked for large text
}

// Least is the height of the pen's smallest capitals, in its units.
func (p Pen) Least() float64 { return float64(p.Floor.Wanted) / p.Unit }

// AtMost returns a pen whose large text is no larger than a size.
func (p Pen) AtMost(size float64) Pen {
	p.Floor.Wanted = max(min(p.Floor.Wanted, int(size*p.Unit)), p.Floor.Needed)
	return p
}

// Dense returns a pen for what has no room for large text.
func (p Pen) Dense() Pen { return p.AtMost(0) }

// Shrunk is [Pen.Within] for a last resort, in which the smallest text shrinks too.
func (p Pen) Shrunk(b Box, zoom float64) Pen {
	p.Floor = Floor{int(float64(p.Floor.Needed) * zoom), int(float64(p.Floor.Wanted) * zoom)}
	return p.Within(b, zoom)
}

// setting is one way to set a font.
type setting struct {
	height int // in pixels
	cut    typeface.Cut
}

// settings are the ways to set a font, from the widest. A text that is too wide first shrinks, as far as the floor.
// Then it is condensed, and only then does it go under the floor.
type settings struct {
	setting
	wanted, needed, least int // heights
}

func (p Pen) settingsOf(f Font) settings {
	const mostShrink, smallest = 0.68, 6
	own, floor := int(f.Size*p.Unit+0.5), p.Floor
	if f.fine {
		floor = Floor{}
	}
	least := min(own, max(int(float64(own)*mostShrink), smallest))
	s := settings{setting{height: max(own, floor.Wanted)}, max(least, floor.Wanted), max(least, floor.Needed), least}
	if f.settled.height > 0 {
		s.setting = f.settled
	}
	return s
}

// tighten goes on to a setting that is about a share as wide, and reports whether there is one.
func (s *settings) tighten(share float64) bool {
	shrink := func(to int) { s.height = max(min(s.height-1, int(float64(s.height)*share)), to) }
	condense := func(to typeface.Cut) {
		// A cut that is tried is rasterised, so those that cannot fit are passed over.
		wanted := s.cut.Width() * share * 1.03
		for s.cut++; s.cut < to && s.cut.Width() > wanted; {
			s.cut++
		}
	}
	switch {
	case s.height > s.wanted:
		shrink(s.wanted)
	case s.cut < typeface.Narrow:
		condense(typeface.Narrow)
	case s.height > s.needed:
		shrink(s.needed)
	case s.cut < typeface.Narrowest:
		condense(typeface.Narrowest)
	case s.height > s.least:
		shrink(s.least)
	default:
		return false
	}
	return true
}

func (p Pen) face(f Font, s setting) *typeface.Face {
	return p.Setter.Glyphs.CutFace(f.Family, s.height, s.cut)
}

// Widen is how many times wider the floor has made text of a size, and so the room that was meant for it.
func (p Pen) Widen(size float64) float64 { return max(p.Least()/size, 1) }
