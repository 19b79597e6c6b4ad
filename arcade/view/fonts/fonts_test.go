package fonts

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/adrg/xdg"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
)

func units(text string) (all []string) {
	for text != "" {
		n := UnitLength(text)
		all, text = append(all, text[:n]), text[n:]
	}
	return all
}

func TestATextFallsIntoUnits(t *testing.T) {
	for _, want := range []string{
		"小|明| |w",
		"e\u0301|!",
		"👩🏽\u200d💻|🎮|🇪🇸|🇨🇳|❤\ufe0f|a\u200d|b",
		"محمد علي| |w",
		"سارة| |3| |:| |2| |דוד",
		"سارة2|,| |علي",
		"سارة| | |·| | |علي",
		"हिन्दी| |क्षत्रिय",
	} {
		if got := strings.Join(units(strings.ReplaceAll(want, "|", "")), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func installed(t *testing.T, l *Library, text string) *Outline {
	t.Helper()
	outline := l.Outline(Request{Text: text})
	if outline == nil {
		t.Fatalf("no font has %q; scripts/install-packages test installs one", text)
	}
	return outline
}

func TestNamesAreJoinedAndRunFromTheRight(t *testing.T) {
	l := In(xdg.FontDirs...)
	if joined, lone := installed(t, l, "ببب"), installed(t, l, "ب"); joined.Advance >= 2*lone.Advance {
		t.Errorf("three joined letters take %v, and one alone %v", joined.Advance, lone.Advance)
	}
	word, last := installed(t, l, "שד").Segments, installed(t, l, "ד\u200d").Segments
	if !reflect.DeepEqual(word[:len(last)], last) {
		t.Error("the last letter is not on the left")
	}
}

func TestAChineseNameReadsNoWholeFont(t *testing.T) {
	l := In(xdg.FontDirs...)
	if reflect.DeepEqual(installed(t, l, "明"), installed(t, l, "红")) {
		t.Error("two characters are drawn alike")
	}
	if i := slices.IndexFunc(l.finder.regular, func(f *file) bool { return f.whole != nil }); i >= 0 {
		t.Errorf("%s is in memory", l.finder.regular[i].path)
	}
}

func TestAKeptOutlineIsTheOneThatWasRead(t *testing.T) {
	l := In(xdg.FontDirs...)
	texts := []string{"明", "红", "ببب", "Д"}
	for _, text := range texts {
		l.ReadAhead(Request{Text: text})
	}
	for _, text := range texts {
		read := In(xdg.FontDirs...).finder.outline(Request{Text: text})
		if kept, ready := l.TryOutline(Request{Text: text}); !ready || kept == nil || !reflect.DeepEqual(kept, read) {
			t.Errorf("%s is kept as %v, and was read as %v", text, kept, read)
		}
	}
}

func TestDamagedFontsArePassedOver(t *testing.T) {
	dir := t.TempDir()
	for name, data := range map[string][]byte{
		"NotoSansCJK.ttc": []byte("ttcf"), "DejaVuSans.ttf": goregular.TTF[:9000], "Arial.ttf": nil, "Last.TTF": goregular.TTF,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	l := In(dir, filepath.Join(dir, "missing"))
	if l.KnownToCover("Дж") || !l.Covers("Дж") || !l.KnownToCover("Дж") || l.Covers("Д明") || l.Outline(Request{Text: "明"}) != nil {
		t.Error("the folder's one good font has Cyrillic, and no Chinese")
	}
}

func FuzzAnyNameCanBeDrawn(f *testing.F) {
	f.Add("小明 محمد-علي2 e\u0301\u200d \xff हि")
	l := In(xdg.FontDirs...)
	f.Fuzz(func(t *testing.T, name string) {
		for _, unit := range units(name) {
			if utf8.ValidString(name) && !utf8.ValidString(unit) {
				t.Fatalf("%q is cut inside a character", name)
			}
			if outline := l.Outline(Request{Text: unit}); outline != nil && outline.blank() {
				t.Fatalf("%q is drawn as nothing", unit)
			}
		}
	})
}

func TestALetterThatNoFontHasIsOneBoxInItsWord(t *testing.T) {
	l := In(xdg.FontDirs...)
	const unknown = "\u0870" // a rare Arabic letter
	if l.Outline(Request{Text: unknown}) != nil {
		t.Skip("a font here has even that letter")
	}
	want := &Outline{}
	for _, part := range []*Outline{installed(t, l, "علي"), box(), installed(t, l, "محمد")} {
		want.join(part)
	}
	if got := installed(t, l, "محمد"+unknown+"علي"); !reflect.DeepEqual(got, want) {
		t.Errorf("the word is %v wide, want %v, with its start on the right", got.Advance, want.Advance)
	}
	if got := installed(t, In(), "שרה"); got.Advance != 3*box().Advance {
		t.Errorf("with no fonts, three letters are %v wide", got.Advance)
	}
}

// Only the shaper asks for a weight, and Windows's NotoSansSC-VF is hair-thin without one.
func TestALoneLetterOfAVariableFontIsShaped(t *testing.T) {
	plain, err := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	if err != nil {
		t.Fatal(err)
	}
	tables := []opentype.Table{{Tag: opentype.MustNewTag("fvar"), Content: []byte{0, 1, 0, 0, 0, 16, 0, 2, 0, 0, 0, 20, 0, 0, 0, 4}}}
	for _, tag := range plain.Tables() {
		content, _ := plain.RawTable(tag)
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "Sans-VF.ttf"), opentype.WriteTTF(tables), 0o600); err != nil {
		t.Fatal(err)
	}
	if l := In(dir); l.Outline(Request{Text: "Д"}) == nil || l.finder.regular[0].whole == nil {
		t.Error("the letter was not drawn, or not by the shaper")
	}
}
