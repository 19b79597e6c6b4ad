// Package sdlhost is [app.Host] on SDL: the window, the devices and the sound output.
// The picture and the sound are made elsewhere; this package only delivers them.
package sdlhost

import (
	"image"
	"log/slog"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade/app"
	"isodrop/engine"
	"isodrop/input"
	"isodrop/input/sdlinput"
)

// Options says how to open the window.
type Options struct {
	Size         image.Point // of the window; zero means as in Last, or else 1280x720 or what fits the screen
	Last         Placement   // from [Host.Placement] in an earlier run, or zero
	Display      app.Display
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

	driver  string // SDL's for video
	window  *sdl.Window
	screen  screen
	display app.Display
	layout  layout
	refresh time.Duration
	stale   bool // the whole window must be painted, whatever the damage
	failing bool // the last frame could not be shown, and that has been logged

	hidden bool // minimised, or on another desktop
	typing bool
	lost   bool // the display server is gone, and SDL's video must not be called again

	placer   placer
	pointer  pointer
	raisedAt time.Duration // when a locked window last made sure that it is in front
	speaker  *speaker
}

var _ app.Host = (*Host)(nil)

// busyGoroutines is the frame loop, the sound, the disk, and a computer player or a hint for each seat.
const busyGoroutines = 3 + engine.MaxSeats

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
		speaker:      newSpeaker(sdlSound{}, options.logger()),
	}
	err := startVideo()
	if err == nil {
		h.window, h.screen, err = openWindow(options)
	}
	if err != nil {
		sdl.Quit()
		return nil, err
	}
	h.driver = videoDriver()
	h.window.Show()
	closeOwnConsole()
	h.source = sdlinput.New(h.log)
	h.lock(h.display.Locked)
	h.measure()
	h.placer = newPlacer(h.window, options)
	catchLostDisplay()
	if h.driver == "KMSDRM" {
		// SDL has muted the console's keyboard, and mends that on the signal that a crash then raises.
		debug.SetTraceback("crash")
	}
	h.log.Info("window open", "driver", h.driver, "renderer", h.screen.name(), "size", h.layout.output)
	return h, nil
}

// Close stops the sound and closes the window. A second call does nothing.
func (h *Host) Close() {
	defer h.outliveDisplay()
	silent := h.speaker.stop()
	if h.lost {
		return
	}
	h.screen.close()
	_ = h.window.Destroy()
	h.lost = true
	// A sound device that is still opening must neither hold up the exit nor have SDL pulled from under it.
	if silent {
		sdl.Quit()
	} else {
		sdl.VideoQuit() // which gives a text console its keyboard back
	}
}

// Now reads a monotonic clock.
func (h *Host) Now() time.Duration { return time.Since(h.started) }

// Size is the size in real pixels of the frame to draw, after rotation and margin.
func (h *Host) Size() image.Point { return h.layout.frame }

// Present shows a frame. One of another size than [Host.Size] is dropped.
func (h *Host) Present(pixels []uint32, size image.Point, damage []image.Rectangle) {
	defer h.outliveDisplay()
	h.presented = true
	if h.lost || size != h.layout.frame || len(pixels) < size.X*size.Y {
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

// ShowsParts reports whether a Present costs no more than its damage, so that a frame may be shown in several.
func (h *Host) ShowsParts() bool { return !h.lost && h.screen.showsParts() }

// Refresh is the display's period if Present waits for it, and otherwise 0.
func (h *Host) Refresh() time.Duration {
	if h.hidden {
		return 0
	}
	return h.refresh
}

// Hidden reports whether the window is minimised or otherwise out of sight. The sound is off meanwhile.
func (h *Host) Hidden() bool { return h.hidden }

// DroppedFile returns, once, the path of the file that was last dropped on the window, or "".
func (h *Host) DroppedFile() string { return h.source.DroppedFile() }

// KeyLabel is what a key types in the active layout, or "" if it types nothing.
func (h *Host) KeyLabel(key input.Control) string { return sdlinput.KeyLabel(key) }

// Rumble shakes a pad, if it can, at a strength from 0 to 1.
func (h *Host) Rumble(pad input.Device, strength float64, duration time.Duration) {
	h.source.Rumble(pad, strength, duration)
}
