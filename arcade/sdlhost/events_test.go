package sdlhost

import (
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"isodrop/arcade/app"
)

func TestAStillPointerIsHiddenUntilItMoves(t *testing.T) {
	h := openDummy(t, Options{})
	want := func(when string, state int) {
		t.Helper()
		if got, _ := sdl.ShowCursor(sdl.QUERY); got != state {
			t.Errorf("%s: the pointer's state is %d", when, got)
		}
	}
	move := func(x int32) {
		if _, err := sdl.PushEvent(&sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: x, Y: 5}); err != nil {
			t.Fatal(err)
		}
		h.Events(nil, 0)
	}
	pass(h, pointerPatience)
	want("still", sdl.DISABLE)
	move(5)
	want("moved", sdl.ENABLE)
	pass(h, pointerPatience)
	move(5)
	want("reported again in the same place", sdl.DISABLE)
	h.SetDisplay(app.Display{Locked: true})
	move(6)
	want("in a kiosk", sdl.DISABLE)
}

func TestAHiddenWindowSaysSoAndPausesTheSound(t *testing.T) {
	h := openDummy(t, Options{})
	for _, step := range []struct {
		change func()
		hidden bool
	}{{h.window.Hide, true}, {h.window.Show, false}} {
		step.change()
		if h.Events(nil, time.Millisecond); h.Hidden() != step.hidden || h.speaker.paused.Load() != step.hidden {
			t.Errorf("hidden is not %v", step.hidden)
		}
	}
}
