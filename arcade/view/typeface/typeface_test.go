package typeface

import (
	"bytes"
	"slices"
	"testing"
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

func TestAnyScriptCanBeSet(t *testing.T) {
	for text, want := range map[string]Family{"Player 1": Arcade, "Zoë": Bold, "Дима": Bold, "名": Bold} {
		if got := Arcade.For(text); got != want {
			t.Errorf("%q is set in family %d, want %d", text, got, want)
		}
	}
	face := new(Cache).Face(Bold, 20)
	box, _ := placeholder(20)
	for r, missing := range map[rune]bool{'名': true, '🎮': true, '\ufffd': true, 'Д': false, 'ë': false} {
		if bytes.Equal(face.Glyph(r).alpha.Pix, box.Pix) != missing {
			t.Errorf("%q: want a placeholder: %v", r, missing)
		}
	}
	if width := face.Width("\u200d\u0301\x00"); width != 0 {
		t.Errorf("marks and controls take %v pixels", width)
	}
}
