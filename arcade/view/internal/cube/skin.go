package cube

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"

	"golang.org/x/image/draw"

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/theme"
	"isodrop/engine"
	"isodrop/engine/plainfile"
)

// Limits of a skin.
const (
	MaxSkinBytes  = 4 << 20
	minSpriteSide = 4
	maxSpriteSide = 256
	MaxAspect     = 2 // of a sprite's longer side to its shorter
	pieceSprites  = int(engine.T) + 1
)

// Skin is a player's own strip of sprites.
type Skin struct {
	sprites [theme.Kinds]*image.RGBA
	tiles   bool  // the sprites are fronts for the theme's cubes, and there is no empty one
	Doubt   error // why the strip may have been cut wrongly
}

// LoadSkin reads a skin from a PNG file, in a layout as video.skin_layout names it.
func LoadSkin(path, layout string) (*Skin, error) {
	data, err := plainfile.Read(path, MaxSkinBytes/plainfile.MB)
	if err != nil {
		return nil, text.Errorf("skin: %s", err)
	}
	skin, err := ParseSkin(data, layout)
	if err != nil {
		return nil, text.Errorf("skin %s: %s", path, err)
	}
	if skin.Doubt != nil {
		skin.Doubt = text.Errorf("skin %s: %s", filepath.Base(path), skin.Doubt)
	}
	return skin, nil
}

// ParseSkin is [LoadSkin] for the bytes of a file.
func ParseSkin(data []byte, layout string) (*Skin, error) {
	if len(data) > MaxSkinBytes {
		return nil, text.Errorf("the file is larger than %d MB", MaxSkinBytes>>20)
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, text.Errorf("not a PNG picture (%s)", err)
	}
	if config.Width > (len(tetrio.kinds)+1)*maxSpriteSide || config.Height > maxSpriteSide {
		return nil, tooLarge(config.Width, config.Height)
	}
	strip, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, text.Errorf("the picture is damaged (%s)", err)
	}
	return cutAs(strip, layout)
}

func tooLarge(width, height int) error {
	return text.Errorf("%s is too large: a sprite may be at most %s", text.Size(width, height), text.Size(maxSpriteSide, maxSpriteSide))
}

func (l layout) cut(strip image.Image) *Skin {
	size, skin := strip.Bounds().Size(), &Skin{tiles: l.tiles}
	sprite := image.Rect(0, 0, size.X/len(l.kinds), size.Y)
	if l.tiles {
		sprite.Max.X = size.Y
	}
	for i, kind := range l.kinds {
		if kind != unused {
			skin.sprites[kind] = image.NewRGBA(sprite)
			draw.Draw(skin.sprites[kind], sprite, strip, image.Pt(i*size.X/len(l.kinds), 0), draw.Src)
		}
	}
	if skin.sprites[engine.Garbage] == nil {
		skin.sprites[engine.Garbage] = greyed(skin.sprites[engine.O], 1)
	}
	if skin.sprites[engine.Solid] == nil {
		skin.sprites[engine.Solid] = greyed(skin.sprites[engine.Garbage], 0.7)
	}
	return skin
}

// countSprites takes the squarer sprites where a strip's width divides by both 8 and 9.
func countSprites(width, height int) (int, error) {
	if width > (pieceSprites+1)*maxSpriteSide {
		return 0, tooLarge(width, height)
	}
	count, squarest := 0, 0.0
	for _, n := range []int{pieceSprites, pieceSprites + 1} {
		if squareness := float64(min(width/n, height)) / float64(max(width/n, height)); width%n == 0 && squareness > squarest {
			count, squarest = n, squareness
		}
	}
	switch {
	case count == 0:
		return 0, text.Errorf("a width of %d does not divide into 8 or 9 equal sprites, or 12 square ones", width)
	case min(width/count, height) < minSpriteSide || width/count > maxSpriteSide:
		return 0, text.Errorf("its sprites are %s: each side must be %d to %d", text.Size(width/count, height), minSpriteSide, maxSpriteSide)
	case squarest*MaxAspect < 1:
		return 0, text.Errorf("its sprites would be %s: put 8 or 9 roughly square ones side by side", text.Size(width/count, height))
	}
	return count, nil
}

func greyed(src *image.RGBA, brightness float64) *image.RGBA {
	grey := image.NewRGBA(src.Rect)
	for i := 0; i < len(src.Pix); i += 4 {
		p := src.Pix[i:]
		level := uint8(float64(max(p[0], p[1], p[2])) * 0.6 * brightness)
		copy(grey.Pix[i:], []uint8{level, level, level, p[3]})
	}
	return grey
}

// aspect is a sprite's height over its width.
func (s *Skin) aspect() float64 {
	size := s.sprites[0].Rect.Size()
	return float64(size.Y) / float64(size.X)
}

// color is the average of what is drawn in a sprite.
func (s *Skin) color(kind engine.Kind) canvas.Color {
	var sum [4]int
	for i, level := range s.sprites[kind].Pix {
		sum[i%4] += int(level)
	}
	channel := func(i int) canvas.Color { return canvas.Color(min(255*sum[i]/max(sum[3], 1), 255)) }
	return theme.Black | channel(0)<<16 | channel(1)<<8 | channel(2)
}
