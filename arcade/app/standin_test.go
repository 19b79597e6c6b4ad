package app_test

import (
	"context"
	"encoding/json"
	"image"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/config"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/engine"
	"isodrop/input"
)

// stuckWindow runs on the real clock. Once it is armed, one of its calls does not return until it is freed.
type stuckWindow struct {
	apptest.Host
	call    string
	started time.Time
	armed   atomic.Bool
	stuck   chan struct{}
	freed   chan struct{}
	awake   atomic.Bool
}

func (w *stuckWindow) stickIn(call string) {
	if call == w.call && w.armed.Swap(false) {
		close(w.stuck)
		<-w.freed
	}
}

func (w *stuckWindow) Now() time.Duration   { return time.Since(w.started) }
func (w *stuckWindow) KeepAwake(awake bool) { w.awake.Store(awake) }

func (w *stuckWindow) Present([]uint32, image.Point, []image.Rectangle) { w.stickIn("Present") }

func (w *stuckWindow) Events(events []input.Event, timeout time.Duration) []input.Event {
	w.stickIn("Events")
	time.Sleep(timeout)
	return events
}

// hostBehind runs a game that has opened a room and is ready, and returns the room's code.
func hostBehind(t *testing.T, window *stuckWindow, address string) (code string) {
	startup, err := app.Start(config.Options{DataDir: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	logged, log := io.Pipe()
	events := session.NewEventLog(log)
	game := app.New(app.Options{
		Host: window, Sound: sound.New(), Settings: startup.Settings, Store: startup.Store, Log: slog.New(slog.DiscardHandler),
		EventLog: events, Mode: engine.Versus, Online: &app.Online{Host: true, Listen: address},
	})
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		game.Run(ctx)
		events.Close()
		_ = log.Close()
	})
	t.Cleanup(func() {
		stop()
		running.Wait()
		_ = startup.Store.Close()
	})
	var line struct{ Code string }
	for lines := json.NewDecoder(logged); line.Code == ""; {
		if err := lines.Decode(&line); err != nil {
			t.Fatal(err, game.Err())
		}
	}
	running.Go(func() { _, _ = io.Copy(io.Discard, logged) })
	return line.Code
}

func TestAnOnlineMatchGoesOnWhileTheWindowHoldsUpTheLoop(t *testing.T) {
	for _, call := range []string{"Present", "Events"} {
		t.Run(call, func(t *testing.T) {
			window := &stuckWindow{call: call, started: time.Now(), stuck: make(chan struct{}), freed: make(chan struct{})}
			window.Pixels = image.Pt(320, 240)
			address := apptest.FreeAddress(t)
			code := hostBehind(t, window, address)
			free := sync.OnceFunc(func() { close(window.freed) })
			defer free()
			window.armed.Store(true)
			<-window.stuck

			guest := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Versus, Online: &app.Online{Join: code, At: address}})
			friends := apptest.Friends{T: t, All: []*apptest.Game{guest}, Host: guest, Guest: guest}
			friends.Until("two seconds of play", func() bool {
				time.Sleep(ui.Duration(1))
				page := guest.See().Play
				return page != nil && page.Match.Tick > 2*ui.Second // further than a board may run ahead
			})
			apptest.Want(t, "the window was called from another goroutine", window.awake.Load(), false)
			free()
			friends.Until("that call to be made by the loop", window.awake.Load)
		})
	}
}
