package sdlhost

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

const bytesPerPixel = 4

// screen is a way to get pixels into the window.
type screen interface {
	name() string
	// reset lets go of all that a resize or a lost device can spoil, and returns the size in real pixels.
	reset() (image.Point, error)
	present(frame, *layout) error
	setVSync(on bool) error
	// waits reports whether present waits for the display.
	waits() bool
	// showsParts reports whether present sends only the damage to the display.
	showsParts() bool
	close()
}

// frame is a picture of the layout's frame size.
type frame struct {
	pixels []uint32
	damage []image.Rectangle
	whole  bool // the damage is not enough
}

// changes yields the parts of the frame that must be shown, none empty or out of bounds.
func (f frame) changes(size image.Point) func(yield func(image.Rectangle) bool) {
	return func(yield func(image.Rectangle) bool) {
		bounds := image.Rectangle{Max: size}
		if f.whole {
			yield(bounds)
			return
		}
		for _, r := range f.damage {
			r = r.Intersect(bounds)
			if !r.Empty() && !yield(r) {
				return
			}
		}
	}
}

func sdlRect(r image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
