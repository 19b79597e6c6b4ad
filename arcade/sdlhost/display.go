package sdlhost

import (
	"cmp"
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade/app"
)

// usualRefreshRate stands in where a display does not give its own.
const usualRefreshRate = 60

// SetDisplay applies the settings that differ from those in force.
func (h *Host) SetDisplay(want app.Display) {
	defer h.outliveDisplay()
	had := h.display
	if want == had || h.lost {
		return
	}
	h.display = want
	if want.Index != had.Index {
		h.setFullscreen(false)
		centre := centreOf(want.Index)
		h.window.SetPosition(centre, centre)
		h.placer.choose(want.Index)
	}
	if want.Index != had.Index || want.Fullscreen != had.Fullscreen {
		h.setFullscreen(want.Fullscreen)
	}
	if want.VSync != had.VSync {
		if err := h.screen.setVSync(want.VSync); err != nil {
			h.log.Warn("cannot change vsync", "cause", err)
		}
	}
	if want.Locked != had.Locked {
		h.lock(want.Locked)
	}
	h.measure()
}

// KeepAwake holds off the screen saver, or allows it again.
func (h *Host) KeepAwake(awake bool) {
	defer h.outliveDisplay()
	switch {
	case h.lost:
	case awake:
		sdl.DisableScreenSaver()
	default:
		sdl.EnableScreenSaver()
	}
}

func (h *Host) setFullscreen(on bool) {
	bypassCompositor(h.window, on)
	if err := h.window.SetFullscreen(fullscreenFlag(on)); err != nil {
		h.log.Warn("cannot change fullscreen", "cause", err)
	}
}

func fullscreenFlag(on bool) uint32 {
	if on {
		return sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	return 0
}

func (h *Host) lock(locked bool) {
	hint := "0"
	if locked {
		hint = "1"
	}
	// A cabinet's sticks must work even if nothing has given the window the focus.
	sdl.SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", hint)
	sdl.SetHint("SDL_WINDOWS_NO_CLOSE_ON_ALT_F4", hint)
	h.window.SetGrab(locked)
}

// measure takes in whatever may have changed about the window, and has the next frame painted whole.
func (h *Host) measure() {
	h.stale = true
	width, height := h.window.GetSize()
	points := image.Pt(int(width), int(height))
	output, err := h.screen.reset()
	if err != nil {
		// The next frame fails too, which is logged and tried again.
		output = points
	}
	h.layout = newLayout(points, output, h.display)

	h.refresh = 0
	if h.screen.waits() {
		index, _ := h.window.GetDisplayIndex()
		mode, _ := sdl.GetCurrentDisplayMode(index)
		h.refresh = time.Second / time.Duration(cmp.Or(mode.RefreshRate, usualRefreshRate))
	}
}

// existingDisplay returns index, or the first display if that one is gone.
func existingDisplay(index int) int {
	if count, _ := sdl.GetNumVideoDisplays(); index < 0 || index >= count {
		return 0
	}
	return index
}

// centreOf is SDL's coordinate for the middle of a display.
func centreOf(index int) int32 {
	return int32(sdl.WINDOWPOS_CENTERED_MASK | existingDisplay(index))
}
