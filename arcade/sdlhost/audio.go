package sdlhost

/*
#cgo linux LDFLAGS: -ldl
#ifdef __linux__
#include <dlfcn.h>
static void say_nothing(const char *file, int line, const char *function, int error, const char *format, ...) {}

// With no sound card ALSA prints a page of its own before SDL returns the one line that matters.
static void quieten_alsa(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
	int (*set_handler)(void *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (set_handler) set_handler(say_nothing);
}
#else
static void quieten_alsa(void) {}
#endif
*/
import "C"

import (
	"errors"
	"fmt"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"
)

const (
	audioChannels = 2
	audioBuffer   = 512 // samples of each channel
)

// StartAudio opens the sound device. From then until [Host.Close], the device's own thread calls fill for
// each buffer of interleaved left and right samples at the given rate.
//
// A sound device can take a second to open, so call this on a goroutine of its own: unlike the other
// methods it may run beside the frame loop, and beside Close.
func (h *Host) StartAudio(rate int, fill func(samples []int16)) error {
	h.audio.Lock()
	defer h.audio.Unlock()
	if h.audio.open || h.audio.closed {
		return errors.New("sound can be started only once, while the window is open")
	}
	if err := openAudio(rate); err != nil {
		return err
	}
	h.audio.open = true
	mix.HookMusic(func(stream []uint8) {
		fill(unsafe.Slice((*int16)(unsafe.Pointer(unsafe.SliceData(stream))), len(stream)/2))
	})
	return nil
}

func openAudio(rate int) error {
	// SDL keeps its last error for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	keepTime()
	C.quieten_alsa()
	// With no change of format allowed, SDL converts to whatever the device wants.
	if err := mix.OpenAudioDevice(rate, sdl.AUDIO_S16SYS, audioChannels, audioBuffer, "", 0); err != nil {
		return fmt.Errorf("no sound device: %w", err)
	}
	return nil
}

// stopAudio closes the sound device, or returns false if it is still opening.
func (h *Host) stopAudio() bool {
	if !h.audio.TryLock() {
		return false
	}
	defer h.audio.Unlock()
	if h.audio.open {
		mix.CloseAudio()
	}
	h.audio.open, h.audio.closed = false, true
	return true
}
