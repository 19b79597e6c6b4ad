package paint

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/typeface"
)

// fittedText is a text fitted into its room.
type fittedText struct {
	face     *typeface.Face
	length   int // bytes of the text that are shown
	ellipsis bool
	width    float64 // in pixels
}

func (p Pen) fitText(text string, f Font) fittedText {
	const longest = 400
	s := fittedText{length: len(text)}
	for s.length > longest || s.length < len(text) && !utf8.RuneStart(text[s.length]) && s.length > 0 {
		s.length = min(s.length-1, longest)
	}
	for try, room := p.settingsOf(f), f.Room*p.Unit; ; {
		s.face = p.face(f, try.setting)
		if s.width = s.face.Width(text[:s.length]); room == 0 || s.width <= room {
			return s
		}
		if more := try.tighten(room / s.width); !more {
			break
		}
	}
	dots := s.face.Glyph('…').Advance
	s.length, s.width = fittingStart(s.face, text[:s.length], f.Room*p.Unit-dots)
	s.ellipsis, s.width = true, s.width+dots
	return s
}

// fittingStart returns the bytes and the width of as much of a text as fits.
func fittingStart(face *typeface.Face, text string, room float64) (length int, width float64) {
	for text != "" {
		g, size := face.Next(text)
		if width+g.Advance <= room {
			length, width, text = length+size, width+g.Advance, text[size:]
			continue
		}
		// The glyph may be a whole word, of which a part fits.
		_, last := utf8.DecodeLastRuneInString(text[:size])
		text = text[:size-last]
	}
	return length, width
}

// Measure returns the width that [Pen.Text] would.
func (p Pen) Measure(text string, f Font) float64 { return p.fitText(text, f).width / p.Unit }

// Fits reports whether a text is shown whole, with no ellipsis.
func (p Pen) Fits(text string, f Font) bool { return !p.fitText(text, f).ellipsis }

// Reads reports whether a text is shown whole, and large enough to read.
func (p Pen) Reads(text string, f Font) bool {
	s := p.fitText(text, f)
	return !s.ellipsis && s.face.Height() >= p.Floor.Needed
}

// Text draws one line with the middle of its capitals at y, and returns its width.
func (p Pen) Text(text string, x, y float64, f Font) float64 {
	if text == "" {
		return 0
	}
	s := p.fitText(text, f)
	height := float64(s.face.Height())
	left := -s.width * f.align * f.Warp.Scale
	start := p.At(x, y).Add(left, left*f.Warp.Shear+height/2*f.Warp.Scale)
	top, bottom, under := f.Color, f.Color, p.Canvas.Drawn()
	if f.raised {
		top = f.Color.Mix(theme.White, 0.8)
		shadow := f.Color.Mix(theme.Night, 0.86).Fade(f.Opacity * f.Opacity)
		p.glyphRun(text, s, start, f.Warp, true, shadow, shadow)
	}
	p.glyphRun(text, s, start, f.Warp, false, top.Fade(f.Opacity), bottom.Fade(f.Opacity))
	if p.Setter.OnText != nil && f.Warp == unwarped {
		// The copy keeps every caller's text off the heap.
		box := image.Rectangle{Min: start.Add(0, -height).Round(), Max: start.Add(s.width, 0).Round()}
		line := Line{Text: strings.Clone(text), Box: box, Layer: p.Setter.Layer, Clipped: s.ellipsis, Fine: f.fine, Over: under}
		if f.Opacity > 0.6 {
			line.Ink = top.Mix(bottom, 0.5)
		}
		if f.raised {
			line.Outline = f.Color.Mix(theme.Night, 0.86)
		}
		p.Setter.OnText(line)
	}
	return s.width / p.Unit
}

func (p Pen) glyphRun(text string, s fittedText, at canvas.Point, warp canvas.Warp, backing bool, top, bottom canvas.Color) {
	at = canvas.Point{X: math.Round(at.X), Y: math.Round(at.Y)}
	put := func(g *typeface.Glyph) {
		mask := g.Mask
		if backing {
			mask = s.face.Backing(g)
		}
		switch {
		case g.Picture != nil && !backing && warp.Scale == 1:
			p.Canvas.Sprite(g.Picture, at.Round(), float64(bottom>>24)/0xff)
		case warp == unwarped:
			p.Canvas.Mask(mask, at.Round(), top, bottom)
		default:
			p.Canvas.Warped(mask, at, warp, top, bottom)
		}
		at = at.Add(g.Advance*warp.Scale, g.Advance*warp.Scale*warp.Shear)
	}
	for text = text[:s.length]; text != ""; {
		g, size := s.face.Next(text)
		put(g)
		text = text[size:]
	}
	if s.ellipsis {
		put(s.face.Glyph('…'))
	}
}
