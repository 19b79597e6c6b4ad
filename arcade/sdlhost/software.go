package sdlhost

import (
	"errors"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// softwareScreen copies the damage into the window's own memory, and sends only that to the display.
type softwareScreen struct {
	window  *sdl.Window
	surface *sdl.Surface
	canvas  *sdl.Surface // in our format, where the window's is another
	rects   []sdl.Rect
}

func newSoftwareScreen(window *sdl.Window) (screen, error) {
	s := &softwareScreen{window: window}
	_, err := s.reset()
	return s, err
}

func (s *softwareScreen) name() string        { return "software" }
func (s *softwareScreen) setVSync(bool) error { return nil }
func (s *softwareScreen) waits() bool         { return false }

func (s *softwareScreen) close() {
	s.canvas.Free()
	s.surface, s.canvas = nil, nil
}

func (s *softwareScreen) reset() (image.Point, error) {
	s.close()
	surface, err := s.window.GetSurface()
	if err != nil {
		return image.Point{}, err
	}
	if format := surface.Format.Format; format != sdl.PIXELFORMAT_RGB888 && format != sdl.PIXELFORMAT_ARGB8888 {
		s.canvas, err = sdl.CreateRGBSurfaceWithFormat(0, surface.W, surface.H, 8*bytesPerPixel, sdl.PIXELFORMAT_RGB888)
		if err != nil {
			return image.Point{}, err
		}
	}
	s.surface = surface
	return image.Pt(int(surface.W), int(surface.H)), nil
}

func (s *softwareScreen) present(f frame, l *layout) error {
	if s.surface == nil {
		return errors.New("the window has no memory to draw in")
	}
	target := s.surface
	if s.canvas != nil {
		target = s.canvas
	}
	stride := int(target.Pitch) / bytesPerPixel
	output := unsafe.Slice((*uint32)(target.Data()), stride*int(target.H))
	if f.whole && l.area.Size() != l.output {
		clear(output)
	}

	s.rects = s.rects[:0]
	for r := range f.changes(l.frame) {
		l.paint(output, stride, f.pixels, r)
		s.rects = append(s.rects, sdlRect(l.place(r)))
	}
	if len(s.rects) == 0 {
		return nil
	}
	if f.whole {
		s.rects[0] = sdlRect(image.Rectangle{Max: l.output})
	}
	if s.canvas != nil {
		for i := range s.rects {
			if err := s.canvas.LowerBlit(&s.rects[i], s.surface, &s.rects[i]); err != nil {
				return err
			}
		}
	}
	return s.window.UpdateSurfaceRects(s.rects)
}
