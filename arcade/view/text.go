package view

import (
	"image"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/typeface"
	"isodrop/engine"
)

// font is how a text is set.
type font struct {
	family  typeface.Family
	size    float64 // of a capital
	color   canvas.Color
	align   float64 // the part of the text that lies left of its place
	room    float64 // a wider text shrinks, then ends in an ellipsis; 0 is no limit
	raised  bool    // outlined and shaded, to stand out on anything
	opacity float64
	warp    canvas.Warp
}

var unwarped = canvas.Warp{Scale: 1}

func fontOf(family typeface.Family, size float64, c canvas.Color) font {
	return font{family: family, size: size, color: c, opacity: 1, warp: unwarped}
}

func arcade(size float64, c canvas.Color) font { return fontOf(typeface.Arcade, size, c) }
func body(size float64, c canvas.Color) font   { return fontOf(typeface.Body, size, c) }
func bold(size float64, c canvas.Color) font   { return fontOf(typeface.Bold, size, c) }

func headline(size float64, c canvas.Color) font {
	f := arcade(size, c).centred()
	f.raised = true
	return f
}

func (f font) aligned(align float64) font { f.align = align; return f }
func (f font) centred() font              { return f.aligned(0.5) }
func (f font) right() font                { return f.aligned(1) }
func (f font) fit(room float64) font      { f.room = max(room, 1); return f }
func (f font) faded(opacity float64) font { f.opacity = opacity; return f }
func (f font) zoomed(scale float64) font  { f.warp.Scale = scale; return f }

// setting is a text fitted into its room.
type setting struct {
	face     *typeface.Face
	length   int // bytes of the text that are shown
	ellipsis bool
	width    float64 // in pixels
}

func (p pen) set(text string, f font) setting {
	const longest, mostShrink, smallest = 400, 0.68, 6
	s := setting{length: len(text)}
	for s.length > longest || s.length < len(text) && !utf8.RuneStart(text[s.length]) && s.length > 0 {
		s.length = min(s.length-1, longest)
	}
	family, height, room := f.family.For(text[:s.length]), int(f.size*p.unit+0.5), f.room*p.unit
	least := min(height, max(int(float64(height)*mostShrink), smallest))
	for {
		s.face = p.glyphs.Face(family, height)
		if s.width = s.face.Width(text[:s.length]); room == 0 || s.width <= room {
			return s
		}
		if height <= least {
			break
		}
		height = max(min(height-1, int(float64(height)*room/s.width)), least)
	}
	s.ellipsis, s.width = true, s.width+s.face.Glyph('…').Advance
	for s.length > 0 && s.width > room {
		r, n := utf8.DecodeLastRuneInString(text[:s.length])
		s.length, s.width = s.length-n, s.width-s.face.Glyph(r).Advance
	}
	return s
}

func (p pen) measure(text string, f font) float64 { return p.set(text, f).width / p.unit }

// text draws one line with the middle of its capitals at y, and returns its width.
func (p pen) text(text string, x, y float64, f font) float64 {
	if text == "" {
		return 0
	}
	s := p.set(text, f)
	height := float64(s.face.Height())
	left := -s.width * f.align * f.warp.Scale
	start := p.at(x, y).Add(left, left*f.warp.Shear+height/2*f.warp.Scale)
	top, bottom := f.color, f.color
	if f.raised {
		top = f.color.Mix(white, 0.8)
		shadow := f.color.Mix(night, 0.86).Fade(f.opacity * f.opacity)
		p.glyphRun(text, s, start, f.warp, true, shadow, shadow)
	}
	p.glyphRun(text, s, start, f.warp, false, top.Fade(f.opacity), bottom.Fade(f.opacity))
	if p.onText != nil && f.warp == unwarped {
		p.onText(image.Rectangle{Min: start.Add(0, -height).Round(), Max: start.Add(s.width, 0).Round()})
	}
	return s.width / p.unit
}

func (p pen) glyphRun(text string, s setting, at canvas.Point, warp canvas.Warp, backing bool, top, bottom canvas.Color) {
	at = canvas.Point{X: math.Round(at.X), Y: math.Round(at.Y)}
	put := func(r rune) {
		g := s.face.Glyph(r)
		mask := g.Mask
		if backing {
			mask = s.face.Backing(g)
		}
		if warp == unwarped {
			p.canvas.Mask(mask, at.Round(), top, bottom)
		} else {
			p.canvas.Warped(mask, at, warp, top, bottom)
		}
		at = at.Add(g.Advance*warp.Scale, g.Advance*warp.Scale*warp.Shear)
	}
	for _, r := range text[:s.length] {
		put(r)
	}
	if s.ellipsis {
		put('…')
	}
}

const lineSpacing = 1.9 // in capitals

// nextLine splits off as much of a text as fits the font's room, at a space where it can.
func (p pen) nextLine(text string, f font) (line, rest string) {
	face := p.glyphs.Face(f.family, int(f.size*p.unit+0.5))
	width, space := 0.0, 0
	for i, r := range text {
		switch r {
		case '\n':
			return text[:i], text[i+1:]
		case ' ':
			space = i
		}
		if width += face.Glyph(r).Advance; width > f.room*p.unit && i > 0 {
			if space > 0 {
				i = space
			}
			return text[:i], strings.TrimLeft(text[i:], " ")
		}
	}
	return text, ""
}

// measureParagraph returns the size of a wrapped text of at most so many lines.
func (p pen) measureParagraph(text string, f font, most int) (width, height float64) {
	for n := 0; text != "" && n < most; n++ {
		var line string
		line, text = p.nextLine(text, f)
		width, height = max(width, p.measure(line, f)), height+f.size*lineSpacing
	}
	return width, height
}

// paragraph wraps a text to the font's room, downwards from top. The last line allowed takes all that is left.
func (p pen) paragraph(text string, x, top float64, f font, most int) {
	for n := 0; text != "" && n < most; n++ {
		line, rest := p.nextLine(text, f)
		if n == most-1 {
			line = text
		}
		p.text(line, x, top+(float64(n)+0.5)*f.size*lineSpacing, f)
		text = rest
	}
}

// figure is a short text built without allocating. It is valid until the next one is begun.
type figure []byte

func (v *View) figure() figure { return v.digits[:0] }

func (f figure) word(s string) figure { return append(f, s...) }

// number appends n with commas between the thousands.
func (f figure) number(n int) figure {
	if n >= 1000 {
		return f.number(n/1000).word(",").padded(n%1000, 3)
	}
	return strconv.AppendInt(f, int64(n), 10)
}

func (f figure) padded(n, digits int) figure {
	for limit := 10; digits > 1; digits, limit = digits-1, limit*10 {
		if n < limit {
			f = append(f, '0')
		}
	}
	return strconv.AppendInt(f, int64(n), 10)
}

func (f figure) decimal(x float64, places int) figure {
	return strconv.AppendFloat(f, x, 'f', places, 64)
}

func (f figure) clock(ticks int) figure {
	seconds := max(ticks, 0) / engine.TicksPerSecond
	return f.number(seconds/60).word(":").padded(seconds%60, 2)
}

func (f figure) stopwatch(ticks int) figure {
	return f.clock(ticks).word(".").padded(ticks%engine.TicksPerSecond*100/engine.TicksPerSecond, 2)
}

// print draws a figure. The digits of its size are rasterised together, so that a changing number never has to.
func (p pen) print(text figure, x, y float64, f font) {
	p.glyphs.Face(f.family, int(f.size*p.unit+0.5)).Width("0123456789,.:")
	p.text(string(text), x, y, f)
}
