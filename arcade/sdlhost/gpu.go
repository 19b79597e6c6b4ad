package sdlhost

import (
	"errors"
	"image"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// gpuScreen keeps the frame in a texture, uploads the damage, and lets the GPU turn and place it.
type gpuScreen struct {
	window   *sdl.Window
	renderer *sdl.Renderer
	texture  *sdl.Texture
	driver   renderDriver
	gl       openGL
	vsync    bool // as asked for
	synced   bool // as granted

	// What is handed to C lives on the heap, so it is made once.
	rect  *sdl.Rect
	pivot *sdl.Point
}

func newGPUScreen(window *sdl.Window, driver renderDriver, vsync bool) (*gpuScreen, error) {
	s := &gpuScreen{window: window, driver: driver, rect: new(sdl.Rect), pivot: new(sdl.Point)}
	return s, s.setVSync(vsync)
}

func (s *gpuScreen) name() string { return strings.TrimSpace(s.driver.name + " " + s.gl.device) }
func (s *gpuScreen) waits() bool  { return s.synced }

// setVSync makes a new renderer, since SDL before 2.0.18 cannot change an old one.
func (s *gpuScreen) setVSync(on bool) error {
	s.close()
	s.vsync = on
	var flags uint32
	if on {
		flags |= sdl.RENDERER_PRESENTVSYNC
	}
	renderer, err := sdl.CreateRenderer(s.window, s.driver.index, flags)
	if err != nil {
		return err
	}
	s.renderer = renderer
	info, err := renderer.GetInfo()
	s.synced = on && info.Flags&sdl.RENDERER_PRESENTVSYNC != 0
	if strings.HasPrefix(info.Name, openGLDrivers) {
		s.gl = currentOpenGL()
	}
	return errors.Join(err, renderer.SetDrawColor(0, 0, 0, 255))
}

func (s *gpuScreen) showsParts() bool { return false }

func (s *gpuScreen) close() {
	if s.renderer != nil {
		_ = s.renderer.Destroy()
	}
	s.renderer, s.texture, s.gl, s.synced = nil, nil, openGL{}, false
}

func (s *gpuScreen) reset() (image.Point, error) {
	if s.renderer == nil {
		if err := s.setVSync(s.vsync); err != nil {
			return image.Point{}, err
		}
	}
	if s.texture != nil {
		_ = s.texture.Destroy()
		s.texture = nil
	}
	width, height, err := s.renderer.GetOutputSize()
	return image.Pt(int(width), int(height)), err
}

func (s *gpuScreen) present(f frame, l *layout) error {
	if s.renderer == nil {
		return errors.New("the renderer was lost")
	}
	changed, err := s.upload(f, l.frame)
	if err != nil || !changed && !s.synced {
		return err
	}
	if err := s.renderer.Clear(); err != nil {
		return err
	}
	// Turning about the frame's own corner keeps it on whole pixels at any size.
	origin := l.corner(image.Point{})
	*s.rect = sdlRect(image.Rectangle{Max: l.frame}.Add(origin))
	if err := s.renderer.CopyEx(s.texture, nil, s.rect, float64(90*l.turns), s.pivot, sdl.FLIP_NONE); err != nil {
		return err
	}
	s.renderer.Present()
	if s.synced {
		// A driver left to itself queues frames, and each one in the queue is a refresh of lag.
		s.gl.finish()
	}
	return nil
}

func (s *gpuScreen) upload(f frame, size image.Point) (changed bool, err error) {
	if s.texture == nil {
		s.texture, err = s.renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STREAMING, int32(size.X), int32(size.Y))
		if err != nil {
			return false, err
		}
	}
	for r := range f.changes(size) {
		*s.rect = sdlRect(r)
		if err := s.texture.UpdateRGBA(s.rect, f.pixels[r.Min.Y*size.X+r.Min.X:], size.X); err != nil {
			return false, err
		}
		changed = true
	}
	return changed, nil
}
