// Package sdlhost is [arcade.Host] on SDL: the window, the devices and the sound output.
// The picture and the sound are made elsewhere; this package only delivers them.
package sdlhost

import (
	"image"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade"
	"isodrop/input"
	"isodrop/input/sdlinput"
)

// Options says how to open the window.
type Options struct {
	Size         image.Point // of the window; zero means 1280x720, or less on a small screen
	Display      arcade.Display
	Renderer     string       // "auto" (or empty), "software" or "gpu"
	MappingsFile string       // a gamecontrollerdb.txt, which need not exist
	Log          *slog.Logger // nil logs nothing
}

// Host is the open window. Except for [Host.StartAudio], it must be used from the main goroutine.
type Host struct {
	log     *slog.Logger
	started time.Time
	source  *sdlinput.Source

	mappingsFile string
	presented    bool // the first frame has been shown
	padsOpen     bool

	window  *sdl.Window
	screen  screen
	display arcade.Display
	layout  layout
	refresh time.Duration
	stale   bool // the whole window must be painted, whatever the damage
	failing bool // the last frame could not be shown, and that has been logged

	audio struct {
		sync.Mutex
		open, closed bool
	}
}

var _ arcade.Host = (*Host)(nil)

// busyGoroutines is the frame loop, the sound, two computer players and one more for the disk.
const busyGoroutines = 5

// Open starts SDL and shows the window.
func Open(options Options) (*Host, error) {
	// The kernel runs a woken thread at once, but Go would keep it waiting up to 10 ms for a free processor.
	if runtime.GOMAXPROCS(0) < busyGoroutines {
		runtime.GOMAXPROCS(busyGoroutines)
	}
	h := &Host{
		log:          options.logger(),
		started:      time.Now(),
		mappingsFile: options.MappingsFile,
		display:      options.Display,
	}
	err := startVideo()
	if err == nil {
		h.window, h.screen, err = openWindow(options)
	}
	if err != nil {
		sdl.Quit()
		return nil, err
	}
	h.window.Show()
	closeOwnConsole()
	h.source = sdlinput.New(h.log)
	h.lock(h.display.Locked)
	h.measure()
	h.log.Info("window open", "driver", videoDriver(), "renderer", h.screen.name(), "size", h.layout.output)
	return h, nil
}

// Close stops the sound and closes the window.
func (h *Host) Close() {
	h.screen.close()
	_ = h.window.Destroy()
	// A sound device that is still opening must neither hold up the exit nor have SDL pulled from under it.
	if h.stopAudio() {
		sdl.Quit()
	}
}

// Now reads a monotonic clock.
func (h *Host) Now() time.Duration { return time.Since(h.started) }

// Events sleeps until an event arrives or the timeout passes, and appends all that are waiting.
func (h *Host) Events(events []input.Event, timeout time.Duration) []input.Event {
	// The search for pads can take a good part of a second, so it comes after the first frame.
	if h.presented && !h.padsOpen {
		h.padsOpen = true
		if err := h.source.OpenPads(); err != nil {
			h.log.Warn("playing without gamepads", "cause", err)
		} else if err := sdlinput.LoadMappings(h.mappingsFile); err != nil {
			h.log.Warn("gamepad mappings were left out", "cause", err)
		}
	}
	known := len(events)
	events = h.source.Events(events, timeout)
	exposed := false
	for i := known; i < len(events); i++ {
		switch event := &events[i]; event.Kind {
		case input.Exposed:
			exposed = true
		case input.PointerMoved, input.PointerClick:
			at := h.layout.pointer(image.Pt(event.X, event.Y))
			event.X, event.Y = at.X, at.Y
		default:
		}
	}
	if exposed {
		h.measure()
	}
	return events
}

// Size is the size in real pixels of the frame to draw, after rotation and margin.
func (h *Host) Size() image.Point { return h.layout.frame }

// Present shows a frame. One of another size than [Host.Size] is dropped.
func (h *Host) Present(pixels []uint32, size image.Point, damage []image.Rectangle) {
	h.presented = true
	if size != h.layout.frame || len(pixels) < size.X*size.Y {
		h.stale = true
		return
	}
	err := h.screen.present(frame{pixels: pixels, damage: damage, whole: h.stale}, &h.layout)
	if err != nil {
		if !h.failing {
			h.log.Warn("cannot show a frame", "cause", err)
		}
		h.measure()
	}
	h.stale, h.failing = err != nil, err != nil
}

// Refresh is the display's period if Present waits for it, and otherwise 0.
func (h *Host) Refresh() time.Duration {
	if h.refresh == 0 || h.window.GetFlags()&(sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) != 0 {
		return 0
	}
	return h.refresh
}

// KeyLabel is what a key types in the active layout, or "" if it types nothing.
func (h *Host) KeyLabel(key input.Control) string { return sdlinput.KeyLabel(key) }

// Rumble shakes a pad, if it can, at a strength from 0 to 1.
func (h *Host) Rumble(pad input.Device, strength float64, duration time.Duration) {
	h.source.Rumble(pad, strength, duration)
}
