// Package typeface rasterises glyphs at their real pixel size: the game's own arcade face, the Go fonts, and for
// other letters the system's fonts.
package typeface

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
	"golang.org/x/text/unicode/norm"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/fonts"
)

// Family is a design of letters.
type Family uint8

// The families. The arcade face has capitals only.
const (
	Arcade  Family = iota // slanted
	Upright               // the arcade face with no slant
	Body
	Bold
)

// Glyph is one character. Its masks are drawn at the left of its baseline, and are nil for a blank.
type Glyph struct {
	Advance float64
	Mask    *canvas.Mask
	Picture *canvas.Sprite // of a colour emoji, whose mask is its silhouette

	alpha   *image.Alpha
	backing *canvas.Mask
	awaited bool // a blank that stands in while a font is read
}

// Face is a family at one size.
type Face struct {
	cache  *Cache
	family Family
	height int
	cut    Cut
	ascii  [utf8.RuneSelf]*Glyph
	others map[rune]*Glyph
	words  map[string]*Glyph
}

// Cut is how far a face is condensed, so that a long text can keep its height.
type Cut uint8

// The cuts run from Regular to Narrowest. Up to Narrow, the eye hardly notices.
const (
	Regular   Cut = 0
	Narrow    Cut = 2
	Narrowest Cut = 4
)

// Width is that of the cut's letters, as a share of the regular ones'.
func (c Cut) Width() float64 { return [...]float64{1, 0.9, 0.8, 0.72, 0.64}[c] }

type faceKey struct {
	family Family
	cut    Cut
	height int
}

// Cache keeps the glyphs that have been asked for. The zero value is empty.
type Cache struct {
	// NeverWait leaves a letter blank until it has been read from a system font, in place of waiting for the disk.
	NeverWait bool

	faces  map[faceKey]*Face
	bytes  int
	raster vector.Rasterizer
	buffer sfnt.Buffer
}

// Bytes is roughly the memory that the cache holds.
func (c *Cache) Bytes() int { return c.bytes }

// Face returns a family whose capitals are so many pixels high.
func (c *Cache) Face(family Family, height int) *Face { return c.CutFace(family, height, Regular) }

// CutFace is [Cache.Face] in any cut.
func (c *Cache) CutFace(family Family, height int, cut Cut) *Face {
	const emptyFaceBytes = 1200
	key := faceKey{family, cut, max(height, 1)}
	face := c.faces[key]
	if face == nil {
		if c.faces == nil {
			c.faces = map[faceKey]*Face{}
		}
		face = &Face{cache: c, family: family, height: key.height, cut: cut, others: map[rune]*Glyph{}, words: map[string]*Glyph{}}
		c.faces[key] = face
		c.bytes += emptyFaceBytes
	}
	return face
}

// Height is that of a capital, in pixels.
func (f *Face) Height() int { return f.height }

// Width is the advance of a text, in pixels.
func (f *Face) Width(text string) float64 {
	width := 0.0
	for text != "" {
		g, size := f.Next(text)
		width, text = width+g.Advance, text[size:]
	}
	return width
}

// Next returns the first glyph of a text, and the bytes that it stands for. Glyphs follow each other from the left:
// letters that join or run from right to left come as one.
func (f *Face) Next(text string) (g *Glyph, size int) {
	if text[0] < utf8.RuneSelf && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return f.Glyph(rune(text[0])), 1
	}
	size = fonts.UnitLength(text)
	if r, n := utf8.DecodeRuneInString(text); n == size {
		return f.Glyph(r), size
	}
	if g = f.words[text[:size]]; g == nil {
		word := strings.Clone(text[:size]) // so that a caller's text can stay on its stack
		if g = f.drawWord(word); !g.awaited {
			f.words[word] = g
		}
	}
	return g, size
}

// Glyph returns a character, or an empty box in place of one that no font has.
func (f *Face) Glyph(r rune) *Glyph {
	if uint32(r) < utf8.RuneSelf {
		if f.ascii[r] == nil {
			f.ascii[r] = f.draw(r)
		}
		return f.ascii[r]
	}
	g := f.others[r]
	if g == nil {
		if g = f.draw(r); !g.awaited {
			f.others[r] = g
		}
	}
	return g
}

// draw tries the arcade face, the Go fonts and the system's in turn.
func (f *Face) draw(r rune) *Glyph {
	if f.family < Body {
		r = unicode.ToUpper(r)
	}
	switch {
	case unicode.IsSpace(r):
		return f.glyph(nil, math.Round(float64(f.height)*spaceWidth*f.cut.Width()))
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Cc, unicode.Other_Default_Ignorable_Code_Point):
		return f.glyph(nil, 0) // marks and controls take no room
	case r == utf8.RuneError:
		return f.glyph(placeholder(f.height))
	}
	if source, accent, ok := arcadeLetter(r); ok && f.family < Body {
		return f.glyph(drawAccented(&f.cache.raster, source, accent, f.height, f.lean(), f.cut))
	}
	if alpha, advance := f.drawGoGlyph(r); alpha != nil {
		return f.glyph(alpha, advance)
	}
	if g := f.drawFromSystem(string(r)); g != nil {
		return g
	}
	// A letter without its accents reads better than a box.
	if base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r))); base != r {
		return f.Glyph(base)
	}
	return f.glyph(placeholder(f.height))
}

func (f *Face) drawWord(word string) *Glyph {
	word = norm.NFC.String(word)
	first, size := utf8.DecodeRuneInString(word)
	if size == len(word) {
		return f.Glyph(first)
	}
	if g := f.drawFromSystem(word); g != nil {
		return g
	}
	return f.Glyph(first)
}

func (f *Face) lean() float64 {
	if f.family == Arcade {
		return slant
	}
	return 0
}

func (f *Face) glyph(alpha *image.Alpha, advance float64) *Glyph {
	const emptyGlyphBytes = 160
	g := &Glyph{Advance: advance, alpha: alpha}
	f.cache.bytes += emptyGlyphBytes
	if alpha != nil {
		g.Mask = canvas.NewMask(alpha)
		f.cache.bytes += len(alpha.Pix)
	}
	return g
}

func placeholder(height int) (*image.Alpha, float64) {
	line := max(1, height/9)
	box := image.NewAlpha(image.Rect(line, -height, line+max(height*3/4, 1), 0))
	draw.Draw(box, box.Rect, image.Opaque, image.Point{}, draw.Src)
	draw.Draw(box, box.Rect.Inset(line), image.Transparent, image.Point{}, draw.Src)
	return box, float64(box.Rect.Max.X + line)
}
