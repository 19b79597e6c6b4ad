package view

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/cube"
	"isodrop/engine"
)

// strip encodes sprites whose red is 20 times their number.
func strip(tb testing.TB, count, width, height int) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, count*width, height))
	for y := range height {
		for x := range count * width {
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(x / width * 20), B: 200, A: 255})
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func loadBytes(t *testing.T, data []byte) (*Skin, error) {
	path := filepath.Join(t.TempDir(), "skin.png")
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return LoadSkin(path, "auto")
}

func TestASkinsSpritesAreDrawnInOrder(t *testing.T) {
	m := stillMatch(engine.Modern(), ".OISZJLTX.")
	for _, c := range [][3]int{{8, 21, 21}, {9, 21, 21}, {8, 9, 9}, {9, 8, 8}, {8, 32, 24}} {
		skin, err := loadBytes(t, strip(t, c[0], c[1], c[2]))
		if err != nil {
			t.Fatal(err)
		}
		for _, flat := range []bool{false, true} {
			style := styled(Midnight, flat)
			style.Skin = skin
			v := New(smallest, style)
			pixels, b := showStill(v, m), boardOf(v, m, 0)
			if b.Step < 16 {
				t.Errorf("strip %v, flat %v: cells of %d pixels", c, flat, b.Step)
			}
			for x := range c[0] {
				if got, want := sample(v, pixels, &b.Plane, engine.Cell{X: x})[12], canvas.Color(0xff0000c8|x*20<<16); got != want {
					t.Errorf("strip %v, flat %v: sprite %d is drawn as %x", c, flat, x, got)
				}
			}
		}
	}
}

func TestAWrongSkinIsRefusedWithItsCause(t *testing.T) {
	good := strip(t, 8, 21, 21)
	for cause, data := range map[string][]byte{
		"not a PNG":        []byte("GIF89a and so on"),
		"damaged":          good[:len(good)-30],
		"too large":        strip(t, 8, 300, 4),
		"8 or 9 equal":     strip(t, 7, 11, 11),
		"each side must":   strip(t, 8, 2, 2),
		"side by side":     strip(t, 1, 64, 64),
		"larger than 4 MB": make([]byte, cube.MaxSkinBytes+1),
	} {
		if _, err := loadBytes(t, data); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "skin.png") {
			t.Errorf("want %q and the file's name, got %v", cause, err)
		}
	}
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "gone.png")} {
		if _, err := LoadSkin(path, "auto"); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func FuzzSkin(f *testing.F) {
	f.Add(strip(f, 8, 4, 4))
	f.Add(strip(f, 9, 6, 11))
	f.Add(strip(f, 12, 5, 5))
	m := stillMatch(engine.Modern(), someStack...)
	f.Fuzz(func(t *testing.T, data []byte) {
		skin, err := cube.ParseSkin(data, "auto")
		if (skin == nil) == (err == nil) {
			t.Fatalf("got skin %v and error %v", skin != nil, err)
		}
		if skin != nil {
			showStill(New(image.Pt(160, 120), Style{Skin: &Skin{skin}, Flat: len(data)%2 == 0, Opacity: Opacity{1, 1, 1}}), m)
		}
	})
}
