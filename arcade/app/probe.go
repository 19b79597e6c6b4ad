package app

import (
	"time"

	"isodrop/arcade/app/meter"
	"isodrop/arcade/data/store"
	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view"
	"isodrop/input"
)

// Probe lets package apptest run the frame loop piece by piece, and look at its parts. The game makes none.
type Probe struct {
	*App
	Kit      *ui.Kit
	Prefs    *prefs.Prefs
	Store    *store.Store
	Router   *input.Router
	View     *view.View
	EventLog *session.EventLog
	Time     *ui.Clock
	Meter    *meter.Meter
	Inbox    *ui.Inbox
	Runner   *play.Runner
	Venue    venue
}

// NewProbe opens up a game that is not running.
func NewProbe(a *App) Probe {
	a.logScreen()
	return Probe{a, a.kit, a.prefs, a.store, a.router, a.view, a.eventLog, &a.time, &a.meter, &a.inbox, a.runner, a.venue}
}

// Step is one turn of the frame loop.
func (p Probe) Step() { p.step() }

// Route hands events to the screens, with no tick and no frame.
func (p Probe) Route(events []input.Event) { p.route(events) }

// TickAt runs one tick at a time of the host's, with no frame.
func (p Probe) TickAt(now time.Duration) {
	p.time.Now = now
	p.tick()
}

// RestartClock makes the next tick due one period after the last.
func (p Probe) RestartClock() { p.clock = clock{origin: p.time.Now} }

// NextTickAt is when the loop will run a tick.
func (p Probe) NextTickAt() time.Duration { return p.clock.nextTickAt() }

// Present draws a frame and shows it.
func (p Probe) Present() { p.present() }

// DrawOverlays draws on a view what the loop puts over every screen.
func (p Probe) DrawOverlays(v *view.View) { p.drawOverlays(v) }

// Quitting reports whether the loop would end.
func (p Probe) Quitting() bool { return p.quitting }

// TakeBackgroundWork takes in what other goroutines have finished.
func (p Probe) TakeBackgroundWork() { p.takeBackgroundWork() }

// Careers is the way from finished games to the players' careers.
func (p Probe) Careers() *career.Keeper { return p.careers }

// ShutDown does what the loop does at its end.
func (p Probe) ShutDown() { p.shutDown() }
