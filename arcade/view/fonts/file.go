package fonts

import (
	"os"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// file is a font on the disk, of which no more is read than is needed.
type file struct {
	path string

	opened bool
	cmap   font.Cmap // nil if it is damaged
	varies bool      // in weight, and its outlines as stored may be the thinnest
	member int       // of a collection

	buffer *sfnt.Buffer // of lean
	lean   *sfnt.Font   // reads a glyph at a time, and so keeps its file open
	whole  *font.Face   // can shape, but holds all of the file in memory
}

// read lends the font's tables to a function. A damaged font is as good as none, even if it makes the parser panic.
func (f *file) read(use func(members []*opentype.Loader)) {
	defer func() { _ = recover() }()
	source, err := os.Open(f.path)
	if err != nil {
		return
	}
	defer source.Close() //nolint:errcheck // it is only read
	if members, err := opentype.NewLoaders(source); err == nil {
		use(members)
	}
}

func (f *file) lists(r rune) bool {
	if !f.opened {
		f.opened = true
		f.read(f.readCmap)
	}
	if f.cmap == nil {
		return false
	}
	glyph, listed := f.cmap.Lookup(r)
	return listed && glyph != 0
}

func (f *file) readCmap(members []*opentype.Loader) {
	// Japan, Korea and China write some characters differently, and a collection has a member for each.
	for i, member := range members {
		if about, _ := font.Describe(member, nil); strings.HasSuffix(about.Family, " SC") { //text:exempt a font's name
			f.member = i
			break
		}
	}
	f.varies = members[f.member].HasTable(opentype.MustNewTag("fvar")) //text:exempt a table's name
	raw, err := members[f.member].RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return
	}
	if table, _, err := tables.ParseCmap(raw); err == nil {
		f.cmap, _, _ = font.ProcessCmap(table, tables.FPNone)
	}
}

func (f *file) outline(letters []rune, bold bool) *Outline {
	defer func() { _ = recover() }()
	if len(letters) == 1 && f.whole == nil && !f.varies {
		if outline, err := f.loneOutline(letters[0]); err == nil {
			return outline
		}
	}
	if f.whole == nil {
		f.read(f.readWhole)
	}
	if f.whole == nil {
		f.cmap = nil
		return nil
	}
	return shape(f.whole, letters, bold)
}

func (f *file) readWhole(members []*opentype.Loader) {
	if parsed, err := font.NewFont(members[f.member]); err == nil {
		f.whole = font.NewFace(parsed)
	}
}

// loneOutline spares a Chinese name the memory of a whole Chinese font. It fails on the newest kinds of font.
// The segments are valid until the next call.
func (f *file) loneOutline(r rune) (*Outline, error) {
	if f.lean == nil {
		if err := f.openLean(); err != nil {
			return nil, err
		}
	}
	glyph, _ := f.cmap.Lookup(r)
	advance, err := f.lean.GlyphAdvance(f.buffer, sfnt.GlyphIndex(glyph), fixed.I(Em), 0)
	if err != nil {
		return nil, err
	}
	segments, err := f.lean.LoadGlyph(f.buffer, sfnt.GlyphIndex(glyph), fixed.I(Em), nil)
	return &Outline{Segments: segments, Advance: advance}, err
}

func (f *file) openLean() error {
	source, err := os.Open(f.path)
	if err != nil {
		return err
	}
	collection, err := sfnt.ParseCollectionReaderAt(source)
	if err == nil {
		f.buffer = new(sfnt.Buffer)
		f.lean, err = collection.Font(f.member)
	}
	if err != nil {
		_ = source.Close()
	}
	return err
}
