package sdlhost

import (
	"image"
	"runtime"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade/app"
	"isodrop/input"
)

// useDummyDrivers gives SDL a display and a sound device that exist only in memory.
func useDummyDrivers(t *testing.T) {
	t.Helper()
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", "dummy")
}

func openDummy(t *testing.T, options Options) *Host {
	t.Helper()
	useDummyDrivers(t)
	options.Size = image.Pt(401, 300)
	h, err := Open(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	h.Events(nil, 0)
	return h
}

func eachScreen(t *testing.T, test func(t *testing.T, h *Host)) {
	t.Run("surface", func(t *testing.T) { test(t, openDummy(t, Options{Renderer: "software"})) })
	t.Run("texture", func(t *testing.T) {
		// The GPU's code works on SDL's software renderer, which draws in the window's surface.
		t.Setenv("SDL_RENDER_DRIVER", "software")
		h := openDummy(t, Options{Renderer: "gpu"})
		if _, ok := h.screen.(*gpuScreen); !ok {
			t.Fatalf("the screen is a %T", h.screen)
		}
		test(t, h)
	})
}

func wantShown(t *testing.T, h *Host, pixels []uint32) {
	t.Helper()
	surface, err := h.window.GetSurface()
	if err != nil {
		t.Fatal(err)
	}
	stride := int(surface.Pitch) / bytesPerPixel
	for i, got := range unsafe.Slice((*uint32)(surface.Data()), stride*int(surface.H)) {
		at, want := image.Pt(i%stride, i/stride), uint32(0)
		if under := h.layout.pointer(at); under.In(image.Rectangle{Max: h.Size()}) {
			want = pixels[under.Y*h.Size().X+under.X]
		}
		if at.X < int(surface.W) && (got^want)&0xffffff != 0 {
			t.Fatalf("%+v: pixel %v is %x, want %x", h.display, at, got, want)
		}
	}
}

func TestFrameIsShownWholeAfterAChangeOfDisplay(t *testing.T) {
	eachScreen(t, func(t *testing.T, h *Host) {
		for rotation := 0; rotation < 360; rotation += 90 {
			h.SetDisplay(app.Display{Rotation: rotation, MarginPercent: rotation / 30})
			pixels := numberedFrame(h.Size())
			h.Present(pixels, h.Size(), nil)
			wantShown(t, h, pixels)
		}
	})
}

func TestOnlyTheDamageIsCopied(t *testing.T) {
	eachScreen(t, func(t *testing.T, h *Host) {
		size := h.Size()
		want, pixels := numberedFrame(size), make([]uint32, size.X*size.Y)
		h.Present(want, size, nil)
		h.Present(pixels, size, []image.Rectangle{image.Rect(5, 7, 6, 8)})
		want[7*size.X+5] = 0
		wantShown(t, h, want)
	})
}

func TestResizeIsReportedAndAFrameOfTheOldSizeIsDropped(t *testing.T) {
	eachScreen(t, func(t *testing.T, h *Host) {
		old := h.Size()
		h.window.SetSize(500, 400)
		events := h.Events(nil, 0)
		if len(events) == 0 || events[0].Kind != input.Exposed || h.Size() != image.Pt(500, 400) {
			t.Fatalf("size %v after events %+v", h.Size(), events)
		}
		h.Present(numberedFrame(old), old, []image.Rectangle{{Max: old}})
		pixels := numberedFrame(h.Size())
		h.Present(pixels, h.Size(), nil)
		wantShown(t, h, pixels)
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	eachScreen(t, func(t *testing.T, h *Host) {
		pixels, damage := numberedFrame(h.Size()), []image.Rectangle{image.Rect(0, 0, 9, 9), image.Rect(20, 20, 40, 40)}
		events := make([]input.Event, 0, 16)
		h.Present(pixels, h.Size(), damage)
		allocations := testing.AllocsPerRun(20, func() {
			events = h.Events(events[:0], 1500*time.Microsecond)
			h.Present(pixels, h.Size(), damage)
			h.Refresh()
		})
		if allocations != 0 {
			t.Errorf("%v allocations a frame", allocations)
		}
	})
}

func TestSoundIsPulledInSmallStereoBuffers(t *testing.T) {
	h := openDummy(t, Options{})
	lengths := make(chan int, 1)
	err := h.StartAudio(44100, func(samples []int16) {
		select {
		case lengths <- len(samples):
		default:
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	if length := <-lengths; length != 2*512 {
		t.Errorf("a buffer of %d values", length)
	}
}

func TestUnknownRendererIsRefused(t *testing.T) {
	useDummyDrivers(t)
	if _, err := Open(Options{Renderer: "fast"}); err == nil || !strings.Contains(err.Error(), "auto, software or gpu") {
		t.Errorf("error %v", err)
	}
}

func TestInspectGoesOnAfterAProblem(t *testing.T) {
	useDummyDrivers(t)
	t.Setenv("SDL_VIDEODRIVER", "none-such")
	if report := Inspect(Options{}); report.VideoErr == nil || report.AudioDriver != "dummy" || report.PadsErr != nil {
		t.Errorf("report %+v", report)
	}
}

func TestOnlyTheRemovalOfOurSoundDeviceStopsIt(t *testing.T) {
	useDummyDrivers(t)
	device := sdlSound{}
	if err := device.open(48000, func([]int16) {}); err != nil {
		t.Fatal(err)
	}
	defer device.close()
	for which, want := range []bool{true, false} {
		if _, err := sdl.PushEvent(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: uint32(which)}); err != nil {
			t.Fatal(err)
		}
		if device.playing() != want {
			t.Errorf("after the removal of device %d, playing is %v", which, !want)
		}
	}
}

func TestTheScreenSaverIsAllowedUntilItIsHeldOff(t *testing.T) {
	h := openDummy(t, Options{})
	atFirst := sdl.IsScreenSaverEnabled()
	h.KeepAwake(true)
	if !atFirst || sdl.IsScreenSaverEnabled() {
		t.Errorf("allowed at first: %v, and then: %v", atFirst, sdl.IsScreenSaverEnabled())
	}
}

func TestWithNoDesktopThereIsNoClipboard(t *testing.T) {
	if h := openDummy(t, Options{}); h.Copy("code") == nil || h.Paste() != "code" {
		t.Error("copying must fail, and keep the text for the game itself")
	}
}

func TestOnWaylandAQuitThatNoWindowAskedForIsALostDisplay(t *testing.T) {
	h := openDummy(t, Options{})
	h.driver = "wayland"
	for _, event := range []sdl.Event{&sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: sdl.WINDOWEVENT_CLOSE}, &sdl.QuitEvent{Type: sdl.QUIT}, &sdl.QuitEvent{Type: sdl.QUIT}} {
		if h.Lost() {
			t.Fatal("closing the window loses the display")
		}
		if _, err := sdl.PushEvent(event); err != nil {
			t.Fatal(err)
		}
		h.Events(nil, 0)
	}
	if !h.Lost() {
		t.Error("the display is not lost")
	}
	h.lost = false // so that SDL is shut down for the next test
}

// Stopping the video is what gives a text console its keyboard back.
func TestVideoStopsEvenIfTheSoundHangs(t *testing.T) {
	h := openDummy(t, Options{})
	t.Cleanup(sdl.Quit)
	h.speaker.claimed.Store(true) // as while a device opens
	h.Close()
	if driver := videoDriver(); driver != "" {
		t.Errorf("the driver %s still runs", driver)
	}
}
