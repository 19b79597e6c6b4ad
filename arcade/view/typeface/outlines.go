package typeface

import (
	"image"
	"math"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"isodrop/arcade/view/fonts"
)

func embedded(ttf []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		font, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // the bytes are compiled in
		}
		return font
	})
}

var goFonts = [...]func() *sfnt.Font{Body: embedded(gomedium.TTF), Bold: embedded(gobold.TTF)}

// goCapHeight is the height of the Go fonts' capitals in ems.
const goCapHeight = 0.723

// NotBuiltIn returns those of some letters that only a system font can draw.
func NotBuiltIn(letters string) string {
	var buffer sfnt.Buffer
	return strings.Map(func(r rune) rune {
		if index, _ := goFonts[Body]().GlyphIndex(&buffer, r); index != 0 || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, letters)
}

func (f *Face) weight() Family {
	if f.family == Body {
		return Body
	}
	return Bold
}

// drawGoGlyph returns nil for a character that the Go fonts lack.
func (f *Face) drawGoGlyph(r rune) (*image.Alpha, float64) {
	font, buffer := goFonts[f.weight()](), &f.cache.buffer
	em := fixed.Int26_6(float64(f.height) / goCapHeight * 64)
	index, err := font.GlyphIndex(buffer, r)
	if err != nil || index == 0 {
		return nil, 0
	}
	advance, err := font.GlyphAdvance(buffer, index, em, 0)
	if err != nil {
		return nil, 0
	}
	segments, err := font.LoadGlyph(buffer, index, em, nil)
	if err != nil {
		return nil, 0
	}
	return f.fill(segments, 1, f.lean(), 0), float64(advance) / 64 * f.cut.Width()
}

// placing is how a system font's letter stands among the face's own. Lengths are in pixels.
type placing struct{ em, lean, sink float64 }

// setSquare covers Chinese characters, and the kana and full-width stops that stand among them.
func setSquare(r rune) bool {
	return unicode.Is(unicode.Han, r) || r >= 0x3000 && r <= 0x30ff || r >= 0xff01 && r <= 0xff60
}

// placeHan keeps a Chinese character readable: its strokes run together at sizes where a capital is still clear.
func (f *Face) placeHan() placing {
	const leastEm, leastSlantedEm, middle = 12, 14, 0.38 // the middle of a character is so many ems above the baseline
	height := float64(f.height)
	at := placing{em: height / goCapHeight}
	if f.family < Body {
		at.em = min(at.em, 1.08*height+3) // large ones fill their square, and would tower over the capitals
	}
	if at.em = math.Round(max(at.em, min(leastEm, 1.75*height))); at.em >= leastSlantedEm {
		at.lean = f.lean()
	}
	at.sink = math.Round(middle*at.em - height/2)
	return at
}

// drawFromSystem returns nil for a text that no font has.
func (f *Face) drawFromSystem(text string) *Glyph {
	at := placing{em: max(1, math.Round(float64(f.height)/goCapHeight)), lean: f.lean()}
	if first, _ := utf8.DecodeRuneInString(text); setSquare(first) {
		at = f.placeHan()
	}
	em := at.em
	request := fonts.Request{Text: text, Bold: f.weight() == Bold}
	var outline *fonts.Outline
	var ready bool
	if !f.cache.NeverWait {
		outline = fonts.System.Outline(request)
	} else if outline, ready = fonts.System.TryOutline(request); !ready {
		return &Glyph{Advance: em * float64(utf8.RuneCountInString(text)+1) / 2, awaited: true}
	}
	if outline == nil {
		return nil
	}
	if len(outline.Pictures) > 0 {
		return f.drawEmoji(outline.Pictures)
	}
	return f.glyph(f.fill(outline.Segments, float32(em/fonts.Em), at.lean, at.sink), math.Round(float64(outline.Advance)/64*em/fonts.Em*f.cut.Width()))
}

// fill rasterises an outline, slanted by lean and so many pixels below the baseline.
func (f *Face) fill(segments sfnt.Segments, scale float32, lean, sink float64) *image.Alpha {
	place := func(p fixed.Point26_6) (x, y float32) {
		x, y = float32(p.X)/64*scale*float32(f.cut.Width()), float32(p.Y)/64*scale+float32(sink)
		return x - float32(lean)*(y+float32(f.height)/2), y
	}
	b := segments.Bounds()
	left, bottom := place(fixed.Point26_6{X: b.Min.X, Y: b.Max.Y})
	right, top := place(fixed.Point26_6{X: b.Max.X, Y: b.Min.Y})
	floor := func(x float32) int { return int(math.Floor(float64(x))) }
	// A name can stack marks without end, so its height is cut off.
	reach := 3 * f.height
	glyph := image.NewAlpha(image.Rect(floor(left), max(floor(top), -reach), -floor(-right), min(-floor(-bottom), reach)))

	raster := &f.cache.raster
	raster.Reset(glyph.Rect.Dx(), glyph.Rect.Dy())
	for _, s := range segments {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i], y[i] = place(p)
			x[i], y[i] = x[i]-float32(glyph.Rect.Min.X), y[i]-float32(glyph.Rect.Min.Y)
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	raster.Draw(glyph, glyph.Rect, image.Opaque, image.Point{})
	return glyph
}
