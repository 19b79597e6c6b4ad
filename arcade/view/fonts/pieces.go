package fonts

import (
	"slices"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// piece is letters that one font has, or with no font one letter that none has.
type piece struct {
	font    *file
	letters []rune
}

// pieceTogether draws a word that no one font has: each part in a font that has it, and a box for each letter that is left.
// It returns nil for a single letter with its marks, which the caller can draw without them.
func pieceTogether(files []*file, letters []rune, bold bool) *Outline {
	if !slices.ContainsFunc(letters[1:], func(r rune) bool { return !attaches(r) }) {
		return nil
	}
	pieces := piecesOf(files, letters)
	if rightToLeft(letters[0]) {
		slices.Reverse(pieces)
	}
	whole := &Outline{}
	for _, p := range pieces {
		var part *Outline
		if p.font != nil {
			part = p.font.outline(p.letters, bold)
		}
		if part == nil {
			part = box()
		}
		whole.join(part)
	}
	return whole
}

func piecesOf(files []*file, letters []rune) (pieces []piece) {
	for _, r := range letters {
		last := len(pieces) - 1
		// A space or a digit starts no run of letters, which would take its direction from it.
		if last >= 0 && pieces[last].font != nil && pieces[last].font.lists(r) && (attaches(r) || unicode.IsLetter(pieces[last].letters[0])) {
			pieces[last].letters = append(pieces[last].letters, r)
		} else if !attaches(r) {
			p := piece{letters: []rune{r}}
			if at := slices.IndexFunc(files, func(f *file) bool { return f.lists(r) }); at >= 0 {
				p.font = files[at]
			}
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// join puts another outline on the right.
func (o *Outline) join(next *Outline) {
	for _, s := range next.Segments {
		for i := range s.Args {
			s.Args[i].X += o.Advance
		}
		o.Segments = append(o.Segments, s)
	}
	o.Pictures = append(o.Pictures, next.Pictures...)
	o.Advance += next.Advance
}

// box stands for a letter that no font has.
func box() *Outline {
	const line, right, top = Em / 12, Em * 5 / 8, -Em * 18 / 25
	o := &Outline{Advance: fixed.I(right + line)}
	ring := func(x0, x1, y0, y1 int) {
		op := sfnt.SegmentOpMoveTo
		for _, corner := range []fixed.Point26_6{fixed.P(x0, y0), fixed.P(x1, y0), fixed.P(x1, y1), fixed.P(x0, y1), fixed.P(x0, y0)} {
			o.Segments = append(o.Segments, sfnt.Segment{Op: op, Args: [3]fixed.Point26_6{corner}})
			op = sfnt.SegmentOpLineTo
		}
	}
	ring(line, right, top, 0)
	ring(right-line, 2*line, top+line, -line) // the other way round, which makes it a hole
	return o
}
