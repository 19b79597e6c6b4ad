// Package sdlinput reads SDL's event queue as [input.Event] values: keys, pads, the mouse and the window.
// All of it must be called from the thread that started SDL.
package sdlinput

import (
	"log/slog"
	"time"
	"unicode"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/input"
)

// longestWait keeps a timeout within the range of SDL's.
const longestWait = time.Hour

// Source is the one reader of SDL's event queue.
type Source struct {
	log        *slog.Logger
	raw        *sdl.CEvent
	pads       map[sdl.JoystickID]*pad
	lastDevice input.Device
	dropped    string
	closing    int // 1 from a window's request to close until SDL's to quit
	timing     timing
}

// New returns a source of key, mouse and window events. [Source.OpenPads] adds the pads.
func New(log *slog.Logger) *Source {
	// While text input is on, an input method or an accent pop-up can take a key.
	sdl.StopTextInput()
	sdl.EventState(sdl.DROPFILE, sdl.ENABLE)
	// This carries a string that the reader would have to free.
	sdl.EventState(sdl.DROPTEXT, sdl.DISABLE)
	return &Source{log: log, raw: new(sdl.CEvent), pads: map[sdl.JoystickID]*pad{}}
}

// Events sleeps until an event arrives or the timeout passes, and appends all that are waiting.
// Pointer positions are in the window's coordinates.
func (s *Source) Events(events []input.Event, timeout time.Duration) []input.Event {
	known := len(events)
	timeout = min(timeout, longestWait)
	s.timing.now = time.Now()
	deadline := s.timing.now.Add(timeout)
	for waitEvent(s.raw, timeout) {
		before := len(events)
		if events = s.translate(events, s.raw); s.timing.on {
			s.timing.stamp(events[before:], s.raw)
		}
		// An event that means nothing to the game does not end the wait.
		if timeout = 0; len(events) == known {
			timeout = time.Until(deadline)
		}
	}
	s.timing.left = time.Now()
	return events
}

// DroppedFile returns, once, the path of the file that was last dropped on the window, or "".
func (s *Source) DroppedFile() (path string) {
	path, s.dropped = s.dropped, ""
	return path
}

func (s *Source) translate(events []input.Event, raw *sdl.CEvent) []input.Event {
	fields := unsafe.Pointer(raw)
	var event input.Event
	switch raw.Type {
	case sdl.KEYDOWN, sdl.KEYUP:
		key := (*sdl.KeyboardEvent)(fields)
		if key.Repeat != 0 {
			return events
		}
		return appendEdge(events, input.TheKeyboard, input.Key(int(key.Keysym.Scancode)), key.State)
	case sdl.TEXTINPUT:
		for _, r := range (*sdl.TextInputEvent)(fields).GetText() {
			events = append(events, input.Event{Kind: input.Typed, Value: int(r)})
		}
		return events
	case sdl.TEXTEDITING:
		events = append(events, input.Event{Kind: input.Composing})
		for _, r := range (*sdl.TextEditingEvent)(fields).GetText() {
			events = append(events, input.Event{Kind: input.Composing, Value: int(r)})
		}
		return events
	case sdl.KEYMAPCHANGED:
		event.Kind = input.LayoutChanged
	case sdl.MOUSEMOTION:
		motion := (*sdl.MouseMotionEvent)(fields)
		event = input.Event{Kind: input.PointerMoved, X: int(motion.X), Y: int(motion.Y)}
	case sdl.MOUSEBUTTONDOWN:
		click := (*sdl.MouseButtonEvent)(fields)
		event = input.Event{Kind: input.PointerClick, X: int(click.X), Y: int(click.Y)}
		if click.Button != sdl.BUTTON_LEFT {
			event.Value = 1
		}
	case sdl.MOUSEWHEEL:
		wheel := (*sdl.MouseWheelEvent)(fields)
		if wheel.Y == 0 {
			return events
		}
		event = input.Event{Kind: input.PointerWheel, Value: int(wheel.Y)}
		if wheel.Direction == sdl.MOUSEWHEEL_FLIPPED {
			event.Value = -event.Value
		}
	case sdl.WINDOWEVENT:
		window := (*sdl.WindowEvent)(fields)
		if window.Event == sdl.WINDOWEVENT_CLOSE {
			s.closing = 1
		}
		return appendWindowEvent(events, window)
	case sdl.DISPLAYEVENT, sdl.RENDER_TARGETS_RESET, sdl.RENDER_DEVICE_RESET:
		event.Kind = input.Exposed
	case sdl.DROPFILE:
		s.dropped = takeDroppedPath(raw)
		return events
	case sdl.QUIT:
		event, s.closing = input.Event{Kind: input.CloseRequested, Value: s.closing}, 0
	default:
		return s.translatePad(events, raw)
	}
	return append(events, event)
}

// windowDisplayChanged is SDL_WINDOWEVENT_DISPLAY_CHANGED, which SDL has from 2.0.18.
const windowDisplayChanged = 18

func appendWindowEvent(events []input.Event, window *sdl.WindowEvent) []input.Event {
	switch window.Event {
	case sdl.WINDOWEVENT_FOCUS_LOST:
		return append(events, input.Event{Kind: input.FocusLost})
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		return append(events, input.Event{Kind: input.FocusGained})
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SIZE_CHANGED, sdl.WINDOWEVENT_RESTORED, windowDisplayChanged:
		return append(events, input.Event{Kind: input.Exposed})
	}
	return events
}

func appendEdge(events []input.Event, device input.Device, control input.Control, state uint8) []input.Event {
	kind := input.Released
	if state == sdl.PRESSED {
		kind = input.Pressed
	}
	return appendControl(events, input.Event{Kind: kind, Device: device, Control: control})
}

func appendControl(events []input.Event, event input.Event) []input.Event {
	if event.Control == input.NoControl {
		return events
	}
	return append(events, event)
}

// KeyLabel is what a key types in the active layout, or "" if it types nothing.
func KeyLabel(key input.Control) string {
	if key.Family() != input.Keyboard {
		return ""
	}
	// The code of a key that types nothing lies beyond Unicode.
	typed := rune(sdl.GetKeyFromScancode(sdl.Scancode(key)))
	if typed == ' ' || !unicode.IsPrint(typed) {
		return ""
	}
	return string(unicode.ToUpper(typed))
}
