package arcade

import (
	"context"

	"isodrop/input"
)

// Run plays until the player quits or the context ends.
func (a *App) Run(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer a.shutDown()
	go a.watchConfig(ctx, a.settings.Watch())
	a.logScreen()
	for !a.quitting && ctx.Err() == nil {
		a.step()
	}
}

// step sleeps until an event or the next frame, and then does all that is due.
// Without vsync a press is drawn at once; with it, in the frame for the very next refresh.
func (a *App) step() {
	refresh := a.host.Refresh()
	frameAt := a.clock.nextTickAt()
	if refresh > 0 {
		frameAt = a.pacer.drawAt(refresh)
	}
	if a.stale && refresh == 0 {
		frameAt = 0
	}
	a.events = a.host.Events(a.events[:0], max(0, frameAt-a.host.Now()))
	a.now = a.host.Now()
	for i := range a.events {
		signals := a.router.Route(a.events[i:])
		for j := range signals {
			a.dispatch(&signals[j])
		}
	}
	for range a.clock.due(a.now) {
		a.tick()
	}
	if a.now >= frameAt || a.stale && refresh == 0 {
		a.present()
	}
}

func (a *App) present() {
	start := a.host.Now()
	a.view.Resize(a.host.Size())
	a.view.Begin(a.now)
	a.top().draw()
	a.drawOverlays()
	pixels, damage := a.view.End()
	drawn := a.host.Now()
	a.host.Present(pixels, a.view.Size(), damage)
	shown := a.host.Now()
	a.pacer.presented(drawn-start, shown)
	a.meter.frame(drawn-start, shown, a.host.Refresh())
	a.stale = false
}

func (a *App) tick() {
	a.ticks++
	a.idleTicks++
	if s := a.repeater.Due(tickTime(a.ticks)); s != nil {
		a.top().handle(s) // no sign of life: a stuck switch must not keep a kiosk awake
	}
	a.top().tick()
	if a.kiosk != nil {
		a.kiosk.tick()
	}
	a.housekeep()
	a.logScreen()
}

// dispatch does what a signal means on every screen, then lets the top screen have it.
func (a *App) dispatch(s *input.Signal) {
	defer a.logScreen()
	a.repeater.Observe(s, tickTime(a.ticks))
	switch s.Kind {
	case input.ControlDown:
		a.idleTicks, a.stale = 0, true
		if a.padSide = 0; s.Device != input.TheKeyboard {
			a.padSide = max(s.Seat, 0)
		}
		a.useFamily(s.Control.Family())
		a.meter.press(a.now)
		if a.shortcut(s) {
			return
		}
	case input.PadJoined, input.PadLost:
		a.padChanged(s)
	case input.Window:
		a.windowEvent(s.Event)
	case input.ControlUp:
	}
	a.top().handle(s)
}

// rawScreen is a screen that sometimes wants every key for itself, to type or to bind it.
type rawScreen interface{ wantsEveryKey() bool }

func (a *App) shortcut(s *input.Signal) bool {
	if a.kiosk != nil {
		return a.kiosk.shortcut(s)
	}
	if raw, ok := a.top().(rawScreen); ok && raw.wantsEveryKey() && !s.Control.Reserved() {
		return false
	}
	switch s.Action {
	case input.Fullscreen:
		a.toggle("video.fullscreen")
	case input.Mute:
		a.toggle("audio.mute")
	case input.FrameTimes:
		a.meter.shown = !a.meter.shown
	case input.Screenshot:
		a.saveScreenshot()
	default:
		return false
	}
	return true
}

func (a *App) windowEvent(e input.Event) {
	switch e.Kind {
	case input.CloseRequested:
		a.quitting = a.quitting || a.kiosk == nil
	case input.Exposed:
		a.view.Invalidate()
		a.stale = true
	case input.LayoutChanged:
		clear(a.labels)
		a.changed()
	case input.PointerClick, input.PointerWheel:
		a.idleTicks, a.stale = 0, true
	default:
	}
}
