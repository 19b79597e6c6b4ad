package sdlinput

/*
#include <stdint.h>

// The start of SDL_SysWMmsg, where it holds an XKeyEvent.
typedef struct {
	uint8_t version[3];
	int subsystem;
	struct { int type; unsigned long serial; int sent; void *display; unsigned long window, root, child, time; } key;
} wm_message;
typedef struct { uint32_t type, timestamp; wm_message *message; } wm_event;

static uint32_t x11_key_time(void *event) {
	enum { x11 = 2, key_press = 2, key_release = 3 };
	wm_message *m = ((wm_event *)event)->message;
	return m && m->subsystem == x11 && (m->key.type == key_press || m->key.type == key_release) ? m->key.time : 0;
}
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/input"
)

// timing says when switches moved. SDL's own stamp is only when it read an event, which may be a frame later.
type timing struct {
	on        bool
	x11       time.Duration // the X server's time of the key event that SDL is about to report
	x11Ahead  time.Duration // of SDL's clock
	left, now time.Time     // when the last wait for events ended, and when this one began
}

// TimeSwitches has keys come with their time, and all controls with how late that may be, as a coin switch needs.
func (s *Source) TimeSwitches(on bool) {
	if on == s.timing.on {
		return
	}
	s.timing = timing{on: on}
	state := sdl.DISABLE
	if on {
		state = sdl.ENABLE
	}
	sdl.EventState(sdl.SYSWMEVENT, state)
}

// stamp times the events that one of SDL's has become.
func (t *timing) stamp(events []input.Event, raw *sdl.CEvent) {
	const instant = 2 * time.Millisecond // an event that ends the wait so soon was there before it
	if raw.Type == sdl.SYSWMEVENT {
		t.x11 = time.Duration(C.x11_key_time(unsafe.Pointer(raw))) * time.Millisecond
	}
	if len(events) == 0 || events[0].Control == input.NoControl {
		return
	}
	e := &events[0]
	e.At = time.Duration((*sdl.CommonEvent)(unsafe.Pointer(raw)).Timestamp) * time.Millisecond
	switch {
	case e.Device == input.TheKeyboard && t.x11 != 0:
		e.At, t.x11Ahead, t.x11 = t.x11, t.x11-e.At, 0
	case e.Device == input.TheKeyboard:
		e.At += t.x11Ahead
		fallthrough
	default:
		if !t.left.IsZero() && time.Since(t.now) < instant {
			e.Late = time.Since(t.left)
		}
	}
}
