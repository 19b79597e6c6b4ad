// Package picture reads and scales a picture of the owner's, off the frame loop.
package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // each of these registers its format
	_ "image/jpeg"
	_ "image/png"
	"sync/atomic"

	_ "golang.org/x/image/bmp" // likewise
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // likewise

	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/engine/plainfile"
)

const (
	maxMB     = 16
	maxPixels = 16 << 20 // a small computer has room to unpack these
)

// largest is as much as is kept in memory.
var largest = image.Pt(2048, 1024)

// Picture may be drawn at any size.
type Picture struct {
	// Dark and Light say what it would vanish against, if it has no ground of its own.
	Dark, Light bool

	source  *image.RGBA
	scaled  atomic.Pointer[scaled]
	scaling atomic.Bool
}

type scaled struct {
	room, size image.Point
	sprite     *canvas.Sprite
}

// Load reads a PNG, JPEG, GIF, BMP or WebP file.
func Load(path string) (*Picture, error) {
	data, err := plainfile.Read(path, maxMB)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	switch about, _, err := image.DecodeConfig(bytes.NewReader(data)); {
	case errors.Is(err, image.ErrFormat):
		return nil, text.Errorf("it is not a PNG, JPEG, GIF, BMP or WebP picture")
	case err == nil && (min(about.Width, about.Height) < 1 || int64(about.Width)*int64(about.Height) > maxPixels):
		return nil, text.Errorf("it is %s: save it at 4096x4096 or less", text.Size(about.Width, about.Height))
	}
	whole, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, text.Errorf("it is damaged (%s)", err)
	}
	size := whole.Bounds().Size()
	p := &Picture{source: scale(whole, fit(size, image.Pt(min(size.X, largest.X), min(size.Y, largest.Y))))}
	return p, p.weigh()
}

func (p *Picture) weigh() error {
	var light, cover float64
	for pixel := p.source.Pix; len(pixel) > 0; pixel = pixel[4:] {
		light += 0.3*float64(pixel[0]) + 0.6*float64(pixel[1]) + 0.1*float64(pixel[2])
		cover += float64(pixel[3])
	}
	if cover == 0 {
		return text.Errorf("it is wholly transparent")
	}
	if bare := cover < 0.9*255*float64(len(p.source.Pix)/4); bare {
		p.Dark, p.Light = light/cover < 0.25, light/cover > 0.7
	}
	return nil
}

func fit(size, room image.Point) image.Point {
	zoom := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	return image.Pt(max(1, int(float64(size.X)*zoom)), max(1, int(float64(size.Y)*zoom)))
}

func scale(from image.Image, size image.Point) *image.RGBA {
	to := image.NewRGBA(image.Rectangle{Max: size})
	var scaler draw.Scaler = draw.BiLinear
	if size.X >= 4*from.Bounds().Dx() || size == from.Bounds().Size() {
		scaler = draw.NearestNeighbor // pixel art stays crisp
	}
	scaler.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	return to
}

// Within returns the picture as large as fits some room. It never waits: the sprite is nil until that size is made.
func (p *Picture) Within(room image.Point) (*canvas.Sprite, image.Point) {
	if s := p.scaled.Load(); s != nil && s.room == room {
		return s.sprite, s.size
	}
	if p.scaling.CompareAndSwap(false, true) {
		go p.scaleTo(room)
	}
	return nil, image.Point{}
}

func (p *Picture) scaleTo(room image.Point) {
	defer p.scaling.Store(false)
	pixels := scale(p.source, fit(p.source.Rect.Size(), room))
	sketch := canvas.NewSketch(pixels.Rect)
	for y := range pixels.Rect.Dy() {
		for x := range sketch.Row(y) {
			c := pixels.RGBAAt(x, y)
			sketch.Row(y)[x] = uint32(c.A)<<24 | uint32(min(c.R, c.A))<<16 | uint32(min(c.G, c.A))<<8 | uint32(min(c.B, c.A))
		}
	}
	p.scaled.Store(&scaled{room: room, size: pixels.Rect.Size(), sprite: sketch.Sprite()})
}
