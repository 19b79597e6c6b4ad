package paint

import (
	"cmp"
	"image"
	"math"
	"strings"
	"unicode"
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
	const longest, mostShrink, smallest = 400, 0.68, 6
	s := fittedText{length: len(text)}
	for s.length > longest || s.length < len(text) && !utf8.RuneStart(text[s.length]) && s.length > 0 {
		s.length = min(s.length-1, longest)
	}
	height, room := int(f.Size*p.Unit+0.5), f.Room*p.Unit
	least := min(height, max(int(float64(height)*mostShrink), smallest))
	for {
		s.face = p.Setter.Glyphs.Face(f.Family, height)
		if s.width = s.face.Width(text[:s.length]); room == 0 || s.width <= room {
			return s
		}
		if height <= least {
			break
		}
		height = max(min(height-1, int(float64(height)*room/s.width)), least)
	}
	dots := s.face.Glyph('…').Advance
	s.length, s.width = fittingStart(s.face, text[:s.length], room-dots)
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

// Text draws one line with the middle of its capitals at y, and returns its width.
func (p Pen) Text(text string, x, y float64, f Font) float64 {
	if text == "" {
		return 0
	}
	s := p.fitText(text, f)
	height := float64(s.face.Height())
	left := -s.width * f.align * f.Warp.Scale
	start := p.At(x, y).Add(left, left*f.Warp.Shear+height/2*f.Warp.Scale)
	top, bottom := f.Color, f.Color
	if f.raised {
		top = f.Color.Mix(theme.White, 0.8)
		shadow := f.Color.Mix(theme.Night, 0.86).Fade(f.Opacity * f.Opacity)
		p.glyphRun(text, s, start, f.Warp, true, shadow, shadow)
	}
	p.glyphRun(text, s, start, f.Warp, false, top.Fade(f.Opacity), bottom.Fade(f.Opacity))
	if p.Setter.OnText != nil && f.Warp == unwarped {
		// The copy keeps every caller's text off the heap.
		box := image.Rectangle{Min: start.Add(0, -height).Round(), Max: start.Add(s.width, 0).Round()}
		p.Setter.OnText(Line{Text: strings.Clone(text), Box: box, Layer: p.Setter.Layer, Clipped: s.ellipsis})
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

// LineSpacing is the pitch of a paragraph's lines, in capitals.
const LineSpacing = 1.9

const firstIdeographic = 0x2e80

// Pitch is the distance between two tightly set lines: the usual one, or more for Chinese, which is never drawn as small.
func (p Pen) Pitch(text string, usual float64) float64 {
	const leastPixels = 13
	if strings.ContainsFunc(text, func(r rune) bool { return r >= firstIdeographic }) {
		return max(usual, leastPixels/p.Unit)
	}
	return usual
}

// mayBreak reports whether a line may end between a character and the rest. Chinese has no spaces, but its stops never
// start a line, and a figure or a letter stays with the word that follows it, as in "2 行".
func mayBreak(before rune, rest string) bool {
	after, size := utf8.DecodeRuneInString(rest)
	if after == ' ' {
		next, _ := utf8.DecodeRuneInString(rest[size:])
		return before >= firstIdeographic || next < firstIdeographic || !unicode.In(before, unicode.Upper, unicode.Digit)
	}
	return before != ' ' && max(before, after) >= firstIdeographic &&
		!unicode.In(before, unicode.Ps, unicode.Pi) && !unicode.In(after, unicode.Po, unicode.Pe, unicode.Pf)
}

// nextLine splits off as much of a text as fits the font's room, between words where it can.
func (p Pen) nextLine(text string, f Font) (line, rest string) {
	face := p.Setter.Glyphs.Face(f.Family, int(f.Size*p.Unit+0.5))
	room := f.Room * p.Unit
	width, gap, clause, before := 0.0, 0, 0, rune(0)
	for i := 0; i < len(text); {
		r, _ := utf8.DecodeRuneInString(text[i:])
		if r == '\n' {
			return text[:i], text[i+1:]
		} else if mayBreak(before, text[i:]) {
			if gap = i; width > room/3 && strings.ContainsRune("，。；：！？", before) { //text:exempt stops
				clause = i
			}
		}
		g, size := face.Next(text[i:])
		if width += g.Advance; width > room && i > 0 {
			// Nothing marks where a Chinese word ends, so a clause's end is better if it costs no line.
			if clause > 0 && face.Width(text[clause:]) <= room {
				gap = clause
			}
			i = cmp.Or(gap, i)
			return strings.TrimRight(text[:i], " "), strings.TrimLeft(text[i:], " ")
		}
		i, before = i+size, r
	}
	return text, ""
}

// MeasureParagraph returns the size of a wrapped text of at most so many lines.
func (p Pen) MeasureParagraph(text string, f Font, most int) (width, height float64) {
	for n := 0; text != "" && n < most; n++ {
		var line string
		line, text = p.nextLine(text, f)
		width, height = max(width, p.Measure(line, f)), height+f.Size*LineSpacing
	}
	return width, height
}

// Paragraph wraps a text to the font's room, downwards from top. The last line allowed takes all that is left.
func (p Pen) Paragraph(text string, x, top float64, f Font, most int) {
	for n := 0; text != "" && n < most; n++ {
		line, rest := p.nextLine(text, f)
		if n == most-1 {
			line = text
		}
		p.Text(line, x, top+(float64(n)+0.5)*f.Size*LineSpacing, f)
		text = rest
	}
}
