package app

import (
	"context"
	"runtime"
	"runtime/metrics"
	"time"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view"
)

// Run plays until the player quits, the context ends or the display is lost.
func (a *App) Run(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer a.shutDown()
	a.host.tick = a.tickUnseen
	a.prefs.Watch(ctx, &a.inbox)
	a.logScreen()
	for !a.quitting && ctx.Err() == nil && !a.host.Lost() {
		a.step()
	}
}

func (a *App) shutDown() {
	if a.online != nil {
		a.online.Close()
	}
	a.kit.Stack.PopAll()
	if a.kiosk != nil {
		a.kiosk.Close()
	}
	a.viewer.FinishClip()
	a.careers.Close()
	a.log.Info("stopped", "frames", a.meter.Frames, "missed", a.meter.Missed)
}

// step sleeps until an event or the next frame, and then does all that is due.
func (a *App) step() {
	a.followTextInput()
	a.events = a.await(a.events[:0], max(0, min(a.frameAt(), a.clock.wakeBy())-a.host.Now()))
	due := a.frameAt()
	a.time.Now = a.host.Now()
	a.route(a.events)
	if path := a.host.DroppedFile(); path != "" && !a.locked {
		a.viewer.WatchDropped(path)
	}
	for range a.clock.due(a.time.Now) {
		a.tick()
	}
	due = min(due, a.frameAt())
	if a.time.Now >= due {
		a.frames.due = due
		a.present()
	}
}

// enterHost comes before a call that the window may hold up, and [standIn.resume] after it. Only a room goes on
// meanwhile: at home nobody else is waiting, and a game that ran on unseen would be lost.
func (a *App) enterHost() {
	if a.host.tick != nil && a.online != nil && a.online.InRoom() {
		a.host.leave(a.clock.overdueAt() - a.host.Now())
	}
}

// tickUnseen is the stand-in's turn.
func (a *App) tickUnseen() (untilNext time.Duration) {
	a.time.Now = a.host.Now()
	a.kit.Stack.Repeater.Stop() // it cannot hear a key being let go
	for range a.clock.due(a.time.Now) {
		a.tick()
	}
	return a.clock.nextTickAt() - a.host.Now()
}

func (a *App) drawOverlays(v *view.View) {
	if status := a.venue.Status(); status != "" {
		v.Status(status)
	}
	if prize := a.careers.Prize(); prize != nil {
		v.Prize(prize)
	}
	if toast := a.kit.Toasts.Shown(); toast != "" {
		v.Toast(toast)
	}
	if a.meter.Shown {
		v.Figures(a.meter.Figures(a.time.Now))
	}
}

func (a *App) saveScreenshot() {
	if path := a.store.SaveScreenshot(a.view.Image()); path != "" {
		a.kit.Toasts.Notify(text.Format("Screenshot: %s", path))
	}
}

func (a *App) tick() {
	stack := a.kit.Stack
	a.time.Ticks++
	a.time.Idle++
	if s := stack.Repeater.Due(ui.Duration(a.time.Ticks)); s != nil {
		stack.Top().Handle(s) // no sign of life: a stuck switch must not keep a kiosk awake
	}
	if a.online != nil {
		a.online.Tick()
	}
	stack.Top().Tick()
	a.venue.Tick()
	a.takeBackgroundWork()
	a.kit.Jukebox.Tick()
	a.kit.Toasts.Tick()
	a.careers.Tick()
	a.followAwake()
	if a.time.Ticks%ui.Second == 1 && a.alive != nil {
		a.alive()
	}
	if a.time.Ticks%(60*ui.Second) == 0 {
		go a.logHealth(a.meter.Frames, a.meter.Missed)
	}
	a.logScreen()
}

func (a *App) takeBackgroundWork() {
	a.inbox.Run()
	if !a.prefs.Language.AwaitingFonts() {
		for _, problem := range a.untold {
			a.tell(problem)
		}
		a.untold = nil
		select {
		case problem := <-a.store.Problems():
			a.tell(problem)
		default:
		}
	}
}

// tell logs a problem and shows it. The log keeps the English, and so does a kiosk
// while it speaks a guest's language, which its operator may not read.
func (a *App) tell(problem error) {
	a.log.Warn(problem.Error())
	if a.prefs.Language.Visited() {
		a.kit.Toasts.Warn(problem.Error())
	} else {
		a.kit.Toasts.Warn(text.Explain(problem))
	}
}

func (a *App) logHealth(frames, missed int) {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	a.log.Info("health", "goroutines", runtime.NumGoroutine(), "heap", heap[0].Value.Uint64(), "frames", frames, "missed", missed)
}

func (a *App) logScreen() {
	name := a.kit.Stack.Top().Name()
	if name != a.logged.screen {
		a.logged.screen, a.logged.row = name, ""
		a.eventLog.Screen(name)
	}
	if row := a.kit.Stack.Selected(); row != a.logged.row {
		a.logged.row = row
		a.log.Debug("cursor", "screen", name, "row", row)
	}
}
