package typeface

import (
	"bytes"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"isodrop/arcade/view/canvas"
)

// drawEmoji sets a font's pictures side by side, centred on the capitals. It returns nil if one is damaged.
func (f *Face) drawEmoji(pictures [][]byte) *Glyph {
	const mostPixels = 1024 // across a picture
	side := f.height * 3 / 2
	top := -(f.height + side) / 2
	row := image.NewRGBA(image.Rect(0, top, side*len(pictures), top+side))
	for i, file := range pictures {
		if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || max(size.Width, size.Height) > mostPixels {
			return nil
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			return nil
		}
		from := picture.Bounds()
		size := from.Size().Mul(side).Div(max(from.Dx(), from.Dy()))
		corner := image.Pt(i*side+(side-size.X)/2, top+(side-size.Y)/2)
		draw.BiLinear.Scale(row, image.Rectangle{Min: corner, Max: corner.Add(size)}, picture, from, draw.Src, nil)
	}

	sketch, shape := canvas.NewSketch(row.Rect), image.NewAlpha(row.Rect)
	draw.Draw(shape, row.Rect, row, row.Rect.Min, draw.Src)
	for y := row.Rect.Min.Y; y < row.Rect.Max.Y; y++ {
		pixels := sketch.Row(y)
		for x := range pixels {
			c := row.RGBAAt(x, y)
			pixels[x] = uint32(c.A)<<24 | uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)
		}
	}
	g := f.glyph(shape, float64(row.Rect.Dx()))
	g.Picture = sketch.Sprite()
	f.cache.bytes += g.Picture.Bytes()
	return g
}
