package sdlinput

// SDL's functions are declared here, not included: the static build keeps its headers out of our reach.

/*
#cgo linux LDFLAGS: -ldl
#define _GNU_SOURCE
#include <stddef.h>

extern int SDL_WaitEventTimeout(void *event, int milliseconds);

#ifdef _WIN32
extern void SDL_Delay(unsigned milliseconds);
static void nap(long nanoseconds) { if (nanoseconds > 500000) SDL_Delay(1); }
static const char *joystick_path(void *joystick) { return NULL; }
#else
#include <dlfcn.h>
#include <time.h>
static void nap(long nanoseconds) { nanosleep(&(struct timespec){0, nanoseconds}, NULL); }

// SDL_JoystickPath came with SDL 2.24.
static const char *joystick_path(void *joystick) {
	const char *(*path)(void *) = dlsym(RTLD_DEFAULT, "SDL_JoystickPath");
	return path ? path(joystick) : NULL;
}
#endif
*/
import "C"

import (
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// waitEvent is sdl.WaitEventTimeout without its allocation. It rounds the timeout down to milliseconds.
func waitEvent(event *sdl.CEvent, timeout time.Duration) bool {
	return C.SDL_WaitEventTimeout(unsafe.Pointer(event), C.int(timeout.Milliseconds())) != 0
}

// nap sleeps for less than a millisecond, which Go's timers would round up.
func nap(d time.Duration) { C.nap(C.long(d)) }

func joystickPath(joystick *sdl.Joystick) string {
	return C.GoString(C.joystick_path(unsafe.Pointer(joystick)))
}
