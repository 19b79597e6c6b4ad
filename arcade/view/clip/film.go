package clip

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/gif"

	"isodrop/engine"
)

// film is a GIF in the making. Each frame holds only the pixels that differ from the frame before.
type film struct {
	file    bytes.Buffer
	palette *palette
	shown   *image.Paletted // all frames so far, laid over each other
	changes *image.Paletted
	single  bytes.Buffer
	delayAt int  // in the file, of the last frame
	skipped bool // a frame since then, so anything may have changed
}

func newFilm(size image.Point, p *palette) *film {
	whole := image.Rectangle{Max: size}
	return &film{palette: p, shown: image.NewPaletted(whole, p.colours), changes: image.NewPaletted(whole, p.colours)}
}

// add appends a frame, given the rectangles that may have changed.
func (f *film) add(pixels []uint32, damage []image.Rectangle) error {
	if f.skipped {
		damage, f.skipped = []image.Rectangle{f.shown.Rect}, false
	}
	clear(f.changes.Pix)
	changed := image.Rect(0, 0, 1, 1) // a frame cannot be empty
	for _, area := range damage {
		changed = changed.Union(area)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x, i := area.Min.X, f.shown.PixOffset(area.Min.X, y); x < area.Max.X; x, i = x+1, i+1 {
				if index := f.palette.index(pixels[i]); index != f.shown.Pix[i] {
					f.shown.Pix[i], f.changes.Pix[i] = index, index
				}
			}
		}
	}
	frame, _ := f.changes.SubImage(changed).(*image.Paletted)
	return f.write(frame)
}

// skip shows the last frame for the time of one more.
func (f *film) skip() {
	delay := f.file.Bytes()[f.delayAt:]
	binary.LittleEndian.PutUint16(delay, binary.LittleEndian.Uint16(delay)+frameDelay)
	f.skipped = true
}

const frameDelay = frameTicks * 100 / engine.TicksPerSecond // hundredths of a second

// What stands round a GIF's frames.
const (
	headerBytes = 13 + 3*256 // with the palette
	delayOffset = 4          // in a frame
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
)

// write splices in a GIF of one frame, since package gif would want every frame in memory at once.
func (f *film) write(frame *image.Paletted) error {
	f.single.Reset()
	err := gif.EncodeAll(&f.single, &gif.GIF{
		Image: []*image.Paletted{frame}, Delay: []int{frameDelay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{ColorModel: f.palette.colours, Width: f.shown.Rect.Dx(), Height: f.shown.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	single := f.single.Bytes()
	if f.file.Len() == 0 {
		f.file.Write(single[:headerBytes])
		f.file.WriteString(loopForever) //text:exempt part of the file
	}
	f.delayAt = f.file.Len() + delayOffset
	f.file.Write(single[headerBytes : len(single)-len(trailer)])
	return nil
}

func (f *film) finish() []byte { return append(f.file.Bytes(), trailer...) }
