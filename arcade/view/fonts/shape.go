package fonts

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// rightToLeft covers Hebrew, Arabic and their neighbours, and their presentation forms.
func rightToLeft(r rune) bool {
	return (r >= 0x590 && r <= 0x8ff || r >= 0xfb1d && r <= 0xfdff || r >= 0xfe70 && r <= 0xfefc) && unicode.IsLetter(r)
}

// reordered covers the scripts of South and South-East Asia, whose letters change form and place within a word.
func reordered(r rune) bool { return r >= 0x900 && r <= 0x109f || r >= 0x1780 && r <= 0x17ff }

const joiner, asEmoji = '\u200d', '\ufe0f'

func pictograph(r rune) bool  { return r >= 0x1f000 && r <= 0x1faff }
func wantsColour(r rune) bool { return pictograph(r) || r == asEmoji }
func skinTone(r rune) bool    { return r >= 0x1f3fb && r <= 0x1f3ff }
func flagTag(r rune) bool     { return r >= 0xe0020 && r <= 0xe007f }
func flagHalf(r rune) bool    { return r >= 0x1f1e6 && r <= 0x1f1ff }

func attaches(r rune) bool {
	return r >= 0x300 && (unicode.IsMark(r) || r == '\u200c' || r == joiner || skinTone(r) || flagTag(r))
}

// continuesEmoji reports whether a character makes one emoji with those before it.
func continuesEmoji(before string, r rune) bool {
	first, size := utf8.DecodeRuneInString(before)
	last, _ := utf8.DecodeLastRuneInString(before)
	symbol := func(r rune) bool { return pictograph(r) || unicode.IsSymbol(r) }
	return flagHalf(first) && size == len(before) && flagHalf(r) || last == joiner && symbol(first) && symbol(r)
}

// NeedsShaping reports whether a text would read wrongly if it were drawn a character at a time.
func NeedsShaping(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return rightToLeft(r) || reordered(r) || attaches(r) })
}

// UnitLength returns how many bytes at the start of a text must be drawn as one: a character with its marks,
// an emoji, a word whose letters join, or words that run from right to left. Units follow each other from the left.
func UnitLength(text string) int {
	first, end := utf8.DecodeRuneInString(text)
	for at := end; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		at += size
		switch {
		case attaches(r), continuesEmoji(text[:at-size], r), reordered(first) && reordered(r), rightToLeft(first) && (rightToLeft(r) || unicode.IsDigit(r) && at-size == end):
			end = at
		// A name may have one space or hyphen between its words. Anything more parts two names, which keep their sides.
		case !rightToLeft(first) || at-size != end || r != ' ' && r != '-':
			return end
		}
	}
	return end
}

type oneFace struct{ face *font.Face }

func (o oneFace) ResolveFace(rune) *font.Face { return o.face }

// shape joins and orders the letters of one unit.
func shape(face *font.Face, letters []rune, bold bool) *Outline {
	weight := font.WeightMedium
	if bold {
		weight = font.WeightBold
	}
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})

	input := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(Em), Direction: di.DirectionLTR}
	if rightToLeft(letters[0]) {
		input.Direction = di.DirectionRTL
	}
	runs := new(shaping.Segmenter).Split(input, oneFace{face})
	if input.Direction == di.DirectionRTL {
		slices.Reverse(runs)
	}
	outline := &Outline{}
	var shaper shaping.HarfbuzzShaper
	for _, run := range runs {
		for _, g := range shaper.Shape(run).Glyphs {
			outline.add(face, g)
		}
	}
	return outline
}

var segmentOps = map[opentype.SegmentOp]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo, opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo, opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

func (o *Outline) add(face *font.Face, g shaping.Glyph) {
	scale := float32(fixed.I(Em)) / float32(face.Upem())
	if bitmap, found := face.GlyphDataBitmap(g.GlyphID); found && bitmap.Format == font.PNG {
		o.Pictures = append(o.Pictures, bitmap.Data)
	}
	drawn, _ := face.GlyphDataOutline(g.GlyphID)
	for _, from := range drawn.Segments {
		to := sfnt.Segment{Op: segmentOps[from.Op]}
		for i, p := range from.ArgsSlice() {
			to.Args[i] = fixed.Point26_6{X: o.Advance + g.XOffset + fixed.Int26_6(p.X*scale), Y: -g.YOffset - fixed.Int26_6(p.Y*scale)}
		}
		o.Segments = append(o.Segments, to)
	}
	o.Advance += g.Advance
}
