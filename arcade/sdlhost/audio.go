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

#include <stdint.h>
extern void SDL_AddEventWatch(int (*watch)(void *, void *), void *data), SDL_DelEventWatch(int (*watch)(void *, void *), void *data);
typedef struct { uint32_t type, timestamp, which; uint8_t is_capture; } audio_device_event;
static _Atomic int removed;

static int note_removal(void *data, void *event) {
	enum { AUDIO_DEVICE_REMOVED = 0x1101 };
	audio_device_event *e = event;
	// Which is 0 for a device that is not open, and the game opens only one.
	if (e->type == AUDIO_DEVICE_REMOVED && e->which != 0 && !e->is_capture) removed = 1;
	return 0;
}

static void watch_for_removal(void) { removed = 0, SDL_AddEventWatch(note_removal, 0); }
static void stop_watching(void) { SDL_DelEventWatch(note_removal, 0); }
static int was_removed(void) { return removed; }
*/
import "C"

import (
	"fmt"
	"runtime"
	"sync"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"
)

const (
	audioChannels = 2
	audioBuffer   = 512 // samples of each channel
)

// StartAudio opens the sound device. From then until [Host.Close], fill is called, never from two threads at once,
// for each buffer of interleaved left and right samples at the given rate. It finds there what [Host.Decoder] has
// decoded, or silence. A device that is missing at first, which the error says, or that fails later is tried again until it works.
//
// A sound device can take a second to open, so call this on a goroutine of its own: unlike the other
// methods it may run beside the frame loop, and beside Close.
func (h *Host) StartAudio(rate int, fill func(samples []int16)) error {
	return h.speaker.start(rate, fill)
}

// subsystems is held while a part of SDL starts or stops, since SDL counts their users without a lock.
var subsystems sync.Mutex

// sdlSound is the system's default sound device.
type sdlSound struct{}

func (d sdlSound) open(rate int, fill func(samples []int16)) error {
	// SDL keeps its last error for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	keepTime()
	C.quieten_alsa()
	C.watch_for_removal()
	subsystems.Lock()
	err := sdl.InitSubSystem(sdl.INIT_AUDIO)
	subsystems.Unlock()
	if err == nil {
		// With no change of format allowed, SDL converts to whatever the device wants.
		err = mix.OpenAudioDevice(rate, sdl.AUDIO_S16SYS, audioChannels, audioBuffer, "", 0)
	}
	if err != nil {
		d.release()
		return fmt.Errorf("no sound device: %w", err)
	}
	mix.SetPostMix(func(stream []uint8) {
		fill(unsafe.Slice((*int16)(unsafe.Pointer(unsafe.SliceData(stream))), len(stream)/2))
	})
	songs.deviceOpened()
	return nil
}

// playing goes by SDL's event, since sdl2-compat gives the status of a dead device as playing.
func (sdlSound) playing() bool { return C.was_removed() == 0 }

func (d sdlSound) close() {
	songs.deviceClosing()
	mix.CloseAudio()
	d.release()
}

// release has SDL choose its driver again next time, when a sound server may have started.
func (sdlSound) release() {
	C.stop_watching()
	subsystems.Lock()
	defer subsystems.Unlock()
	if sdl.WasInit(sdl.INIT_AUDIO) != 0 {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
}
