package app

import (
	"image"
	"math"
	"time"

	"isodrop/arcade/app/pacing"
	"isodrop/input"
)

const (
	atOnce = time.Duration(0)
	never  = time.Duration(math.MaxInt64)
)

// frameTiming is what decides when a frame is drawn and shown.
type frameTiming struct {
	pacer    pacing.Pacer    // with vsync
	leveller pacing.Leveller // without
	due      time.Duration   // of the frame being drawn
	held     []input.Event   // that came while it waited for the leveller
}

// frameAt is when the next frame is due. Without vsync a press is drawn at once; with it, for the very next refresh.
func (a *App) frameAt() time.Duration {
	refresh := a.host.Refresh()
	a.frames.pacer.Follow(refresh, a.host.Size())
	switch {
	case a.host.Hidden():
		a.meter.Rest()
		return never
	case refresh > 0:
		return a.frames.pacer.DrawAt()
	case a.kit.Stack.Stale:
		return atOnce
	}
	return a.clock.nextTickAt()
}

func (a *App) present() {
	f, refresh, start := &a.frames, a.host.Refresh(), a.host.Now()
	a.view.Resize(a.host.Size())
	a.view.Begin(a.time.Now)
	a.kit.Stack.Draw()
	a.drawOverlays(a.view)
	pixels, damage := a.view.End()
	drawn, changed := a.host.Now(), area(damage)

	f.held = f.held[:0]
	if hold := f.leveller.PresentAt(f.due, changed) - drawn; hold > 0 && refresh == 0 && f.due != atOnce {
		f.held = a.host.Events(f.held, hold) // a press ends the wait
	}
	called := a.host.Now()
	a.host.Present(pixels, a.view.Size(), damage)
	shown := a.host.Now()

	if refresh > 0 {
		f.pacer.Presented(called, shown)
	} else {
		f.leveller.Presented(drawn-start, shown-called, changed)
	}
	a.meter.Frame(drawn-start, shown, refresh)
	a.kit.Stack.Stale, a.time.Now = false, max(a.time.Now, called)
	a.route(f.held)
}

func area(rectangles []image.Rectangle) (pixels int) {
	for _, r := range rectangles {
		pixels += r.Dx() * r.Dy()
	}
	return pixels
}
