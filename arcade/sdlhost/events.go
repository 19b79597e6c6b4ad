package sdlhost

import (
	"image"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/input"
	"isodrop/input/sdlinput"
)

// Events sleeps until an event arrives or the timeout passes, and appends all that are waiting.
// While the window is hidden it sleeps out the timeout.
func (h *Host) Events(events []input.Event, timeout time.Duration) []input.Event {
	defer h.outliveDisplay()
	if h.lost {
		return nil
	}
	// The search for pads can take a good part of a second, so it comes after the first frame.
	if h.presented && !h.padsOpen {
		h.openPads()
	}
	if h.hidden && !h.display.Locked {
		// With a pad plugged in, SDL's own wait wakes a thousand times a second.
		time.Sleep(timeout)
		timeout = 0
	}
	known := len(events)
	h.source.TimeSwitches(h.display.Locked)
	events = h.source.Events(events, timeout)
	events = events[:known+len(slices.DeleteFunc(events[known:], h.pointer.stoodStill))]
	now, exposed := h.Now(), false
	for i := known; i < len(events); i++ {
		switch event := &events[i]; event.Kind {
		case input.Exposed:
			exposed = true
		case input.PointerMoved, input.PointerClick:
			at := h.layout.pointer(image.Pt(event.X, event.Y))
			event.X, event.Y = at.X, at.Y
			h.pointer.usedAt = now
		case input.FocusGained:
			// On Windows an input method is switched off only in a window that has the focus.
			if !h.typing {
				sdl.StopTextInput()
			}
		case input.CloseRequested:
			// A compositor's death comes as a request to quit that no window has made.
			h.lost = h.lost || h.driver == "wayland" && event.Value == 0
		case input.PointerWheel:
			h.pointer.usedAt = now
		default:
		}
	}
	if h.lost {
		return events
	}
	if exposed {
		h.measure()
	}
	h.tendWindow(now)
	return events
}

func (h *Host) openPads() {
	// The sound is waited for, frame by frame, but not if its driver hangs.
	const patience = 2 * time.Second
	if subsystems.TryLock() {
		defer subsystems.Unlock()
	} else if h.Now() < patience {
		return
	}
	h.padsOpen = true
	if err := h.source.OpenPads(); err != nil {
		h.log.Warn("playing without gamepads", "cause", err)
	} else if err := sdlinput.LoadMappings(h.mappingsFile); err != nil {
		h.log.Warn("gamepad mappings were left out", "cause", err)
	}
}

// tendWindow follows what the window manager has done with the window.
func (h *Host) tendWindow(now time.Duration) {
	flags := h.window.GetFlags()
	if hidden := flags&(sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) != 0; hidden != h.hidden {
		h.hidden, h.stale = hidden, true
		h.speaker.pause(hidden && !h.display.Locked)
	}
	h.pointer.show(!h.display.Locked && now-h.pointer.usedAt < pointerPatience)
	if h.display.Locked {
		h.stayInFront(now, flags)
	} else {
		h.placer.observe(h.window, flags, h.layout.points, now)
	}
}

// stayInFront takes the screen and the keyboard back from whatever has taken them, or a kiosk's coins would go there.
func (h *Host) stayInFront(now time.Duration, flags uint32) {
	const whenBehind, inAnyCase = 100 * time.Millisecond, 2 * time.Second
	behind, since := h.hidden || flags&sdl.WINDOW_INPUT_FOCUS == 0, now-h.raisedAt
	// X does not tell of a window that covers ours without taking the focus.
	if since < whenBehind || !behind && since < inAnyCase {
		return
	}
	h.raisedAt = now
	if !activateOnX11(h.window) && behind {
		h.window.Restore()
		h.window.Raise()
	}
}

const pointerPatience = 2 * time.Second

// pointer is the mouse's arrow, which is hidden while it is still.
type pointer struct {
	at     image.Point
	usedAt time.Duration
	hidden bool
}

// stoodStill picks out the move that SDL reports when the window returns under a still pointer. It would choose a menu's row.
func (p *pointer) stoodStill(event input.Event) bool {
	if event.Kind != input.PointerMoved {
		return false
	}
	last := p.at
	p.at = image.Pt(event.X, event.Y)
	return p.at == last
}

func (p *pointer) show(shown bool) {
	if p.hidden != shown {
		return
	}
	p.hidden = !shown
	toggle := sdl.DISABLE
	if shown {
		toggle = sdl.ENABLE
	}
	_, _ = sdl.ShowCursor(toggle)
}
