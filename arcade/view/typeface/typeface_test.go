package typeface

import (
	"bytes"
	"slices"
	"testing"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"isodrop/arcade/view/fonts"
)

func TestArcadeGlyphsAreDrawnAndDistinct(t *testing.T) {
	var cache Cache
	seen := map[string]rune{}
	for r := range strokes {
		for height := 1; height < 12; height++ {
			if g := cache.Face(Arcade, height).Glyph(r); g.Advance <= 0 {
				t.Errorf("%q has no advance at %d pixels", r, height)
			}
		}
		pixels := cache.Face(Upright, 24).Glyph(r).alpha.Pix
		if other, same := seen[string(pixels)]; same || slices.Max(pixels) != 0xff {
			t.Errorf("%q is faint, or the same as %q", r, other)
		}
		seen[string(pixels)] = r
	}
}

func TestDigitsAreEquallyWide(t *testing.T) {
	face := new(Cache).Face(Arcade, 30)
	for _, r := range "123456789" {
		if face.Glyph(r).Advance != face.Glyph('0').Advance {
			t.Errorf("%c is not as wide as 0, so a clock would jitter", r)
		}
	}
}

func TestEveryAccentedLatinLetterIsInTheArcadeFace(t *testing.T) {
	face, seen := new(Cache).Face(Arcade, 24), map[string]rune{}
	for _, r := range "AEIOUNCSZLÁÀÂÃÄÅĄĂĀÆÇĆČÐÉÈÊËĘĚÍÌÎÏİŁÑŃÓÒÔÕÖŐØŒŘŚŠŞȘÚÙÛÜŮÝŸŹŻŽÞß¿¡" {
		pixels := string(face.Glyph(r).alpha.Pix)
		_, _, own := arcadeLetter(unicode.ToUpper(r))
		if other, same := seen[pixels]; same || !own {
			t.Errorf("%q is missing, or the same as %q", r, other)
		}
		seen[pixels] = r
	}
	if plain := face.Width("JOSE"); face.Width("José") != plain || face.Width("Jose\u0301") != plain {
		t.Error("an accent changes the other letters")
	}
	if g, _ := face.Next("e\u0301"); g != face.Glyph('é') {
		t.Error("an accent that follows its letter is lost")
	}
}

func useFonts(t *testing.T, library *fonts.Library) {
	before := fonts.System
	fonts.System = library
	t.Cleanup(func() { fonts.System = before })
}

func TestOnlyALetterThatNoFontHasIsABox(t *testing.T) {
	box, _ := placeholder(20)
	check := func(letters string, wantBox bool) {
		t.Helper()
		face := new(Cache).Face(Bold, 20)
		for _, r := range letters {
			if bytes.Equal(face.Glyph(r).alpha.Pix, box.Pix) != wantBox {
				t.Errorf("%q: want a box: %v", r, wantBox)
			}
		}
	}
	check("小明红سש", false)
	useFonts(t, fonts.In())
	check("Дëễ", false)
	check("名🎮\ufffd", true)
	if width := new(Cache).Face(Bold, 20).Width("\u200d\u0301\x00"); width != 0 {
		t.Errorf("marks and controls take %v pixels", width)
	}
}

func TestALivePictureDrawsALetterOnceItIsRead(t *testing.T) {
	useFonts(t, fonts.In(xdg.FontDirs...))
	face := (&Cache{NeverWait: true}).Face(Bold, 20)
	if g := face.Glyph('明'); g.Mask != nil || g.Advance <= 0 {
		t.Fatalf("it waited for the disk, or kept no room: %+v", g)
	}
	for limit := time.Now().Add(time.Minute); face.Glyph('明').Mask == nil; time.Sleep(time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("the letter never came")
		}
	}
	face.Width("明 محمد")
	fonts.System.Outline(fonts.Request{Text: "محمد", Bold: true})
	if n := testing.AllocsPerRun(10, func() { face.Width("明 محمد") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAnEmojiIsOneColourPicture(t *testing.T) {
	face := new(Cache).Face(Arcade, 20)
	for _, emoji := range []string{"🎮", "😀", "❤\ufe0f", "👍🏽", "👩\u200d💻", "🇪🇸", "1\ufe0f\u20e3", "✅"} {
		if g, size := face.Next(emoji + "!"); g.Picture == nil || size != len(emoji) || g.Advance != 30 {
			t.Errorf("%+q is %+v; scripts/install-packages test installs the font", emoji, g)
		}
	}
}
