package sdlhost

import (
	"errors"
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade/view/bands"
)

// softwareScreen copies the damage into the window's own memory, and sends only that to the display.
type softwareScreen struct {
	window  *sdl.Window
	surface *sdl.Surface
	canvas  *sdl.Surface      // in our format, where the window's is another
	areas   []image.Rectangle // of the frame
	rects   []sdl.Rect        // the same in the window
	copier  copier
	job     bands.Job
}

// copier takes parts of a frame to the window's memory.
type copier struct {
	layout *layout
	output []uint32
	stride int
	pixels []uint32
}

func (c *copier) Band(r image.Rectangle) { c.layout.paint(c.output, c.stride, c.pixels, r) }

func newSoftwareScreen(window *sdl.Window) (screen, error) {
	s := &softwareScreen{window: window}
	_, err := s.reset()
	return s, err
}

func (s *softwareScreen) name() string        { return "software" }
func (s *softwareScreen) setVSync(bool) error { return nil }
func (s *softwareScreen) waits() bool         { return false }
func (s *softwareScreen) showsParts() bool    { return true }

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
	s.copier = copier{l, output, stride, f.pixels}
	if f.whole && l.area.Size() != l.output {
		clear(output)
	}

	s.areas = s.areas[:0]
	s.rects = s.rects[:0]
	for r := range f.changes(l.frame) {
		s.areas, s.rects = append(s.areas, r), append(s.rects, sdlRect(l.place(r)))
	}
	s.job.Do(&s.copier, s.areas)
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
