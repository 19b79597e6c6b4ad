package app

import (
	"image"
	"math"
	"slices"
	"time"

	"isodrop/arcade/app/pacing"
	"isodrop/engine"
	"isodrop/engine/background"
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
	held     []input.Event   // that came while it was being shown
	presser  engine.Seat     // of the last press that no frame has answered, or NoSeat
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

// present draws a frame and shows it. Where the host allows, a busy frame goes in parts: the board of a player who has
// just pressed comes first, and another press leaves the rest to the frame that answers it.
func (a *App) present() {
	f, refresh, start := &a.frames, a.host.Refresh(), a.host.Now()
	a.view.Resize(a.host.Size())
	a.view.Begin(a.time.Now)
	a.kit.Stack.Draw()
	a.kit.Sound.SetWells(a.view.WellsAcross())
	a.drawOverlays(a.view)
	changed := a.view.EndInParts(a.host.ShowsParts(), f.presser)
	answers := f.presser != engine.NoSeat
	var giveUp func() bool
	// The frame after a press always shows something, so that a flood of them cannot freeze the picture.
	if a.host.ShowsParts() && a.view.ShowsMatch() && !a.kit.Stack.Stale && !f.pressHeld() {
		giveUp = a.pressWaits
	}
	f.held, f.presser = f.held[:0], engine.NoSeat
	pixels, damage, more := a.view.NextPart(giveUp)
	drawn := a.host.Now()

	if hold := f.leveller.PresentAt(f.due, changed) - drawn; hold > 0 && refresh == 0 && f.due != atOnce && !f.pressHeld() {
		f.held = a.await(f.held, hold) // a press ends the wait
	}
	called := a.host.Now()
	background.SetUrgent(refresh == 0) // a wait for the display is time to spare
	a.show(pixels, damage)
	if more && answers {
		// The display server needs the core now, to get the answer on to the screen.
		f.held = a.readEvents(f.held, time.Millisecond)
	}
	for more && !a.pressWaits() {
		pixels, damage, more = a.view.NextPart(a.pressWaits)
		a.show(pixels, damage)
	}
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

func (a *App) show(pixels []uint32, damage []image.Rectangle) {
	size := a.view.Size()
	a.enterHost()
	defer a.host.resume()
	a.host.Present(pixels, size, damage)
}

func (a *App) readEvents(events []input.Event, timeout time.Duration) []input.Event {
	a.enterHost()
	defer a.host.resume()
	return a.host.Events(events, timeout)
}

// pressWaits takes in the events that have come, and reports whether one is a press.
func (a *App) pressWaits() bool {
	a.frames.held = a.readEvents(a.frames.held, 0)
	return a.frames.pressHeld()
}

func (f *frameTiming) pressHeld() bool { return slices.ContainsFunc(f.held, isPress) }

// isPress counts an axis only at the end of its travel, since on the way there it reports all the time.
func isPress(e input.Event) bool {
	return e.Kind == input.Pressed || e.Kind == input.HatMoved || e.Kind == input.AxisMoved && max(e.Value, -e.Value) >= math.MaxInt16
}

// await is [Host.Events], with the core left to background work meanwhile.
func (a *App) await(events []input.Event, timeout time.Duration) []input.Event {
	background.SetUrgent(false)
	defer background.SetUrgent(true)
	return a.readEvents(events, timeout)
}
