package arcade

import (
	"context"
	"runtime"
	"runtime/metrics"
	"slices"
	"time"

	"isodrop/arcade/config"
)

const (
	maxToasts    = 4
	maxNotices   = 8
	pollInterval = 400 * time.Millisecond
)

// chores is what goes on beside every screen: messages, the config file, signs of life.
type chores struct {
	alive      func()
	inbox      chan func() // work that other goroutines hand to the frame loop
	toasts     []string    // to show in turn
	toastTicks int
	passing    bool     // the first of them gives way to a newer one
	notices    []string // what the operator should know, the newest last
	status     string
}

func newChores(alive func()) chores { return chores{alive: alive, inbox: make(chan func(), 32)} }

// post hands work to the frame loop. It never waits: only a loop that has stopped lets the inbox fill up.
func (a *App) post(work func()) {
	select {
	case a.inbox <- work:
	default:
	}
}

// Warn logs a problem and shows it for a while. It may be called from any goroutine.
func (a *App) Warn(problem string) {
	a.log.Warn(problem)
	a.post(func() {
		if !slices.Contains(a.notices, problem) {
			a.notices = append(a.notices[max(0, len(a.notices)+1-maxNotices):], problem)
		}
		if len(a.toasts) < maxToasts && !slices.Contains(a.toasts, problem) {
			a.toasts = append(a.toasts, problem)
		}
	})
}

// notify answers something that the player did: at once, and in place of an earlier answer.
func (a *App) notify(message string) {
	a.dropNotification()
	a.toasts, a.toastTicks, a.passing = slices.Insert(a.toasts, 0, message), 0, true
}

func (a *App) dropNotification() {
	if a.passing {
		a.nextToast()
	}
}

func (a *App) nextToast() { a.toasts, a.toastTicks, a.passing = a.toasts[1:], 0, false }

func (a *App) housekeep() {
	select {
	case work := <-a.inbox:
		work()
	case problem := <-a.store.Problems():
		a.Warn(problem)
	default:
	}
	if len(a.toasts) > 0 {
		if a.toastTicks++; a.toastTicks > second+2*len(a.toasts[0]) {
			a.nextToast()
		}
	}
	if a.ticks%second == 1 && a.alive != nil {
		a.alive()
	}
	if a.ticks%(60*second) == 0 {
		go a.logHealth(a.meter.frames, a.meter.missed)
	}
}

func (a *App) logHealth(frames, missed int) {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	a.log.Info("health", "goroutines", runtime.NumGoroutine(), "heap", heap[0].Value.Uint64(), "frames", frames, "missed", missed)
}

func (a *App) drawOverlays() {
	if a.status != "" {
		a.view.Status(a.status)
	}
	if len(a.toasts) > 0 {
		a.view.Toast(a.toasts[0])
	}
	if a.meter.shown {
		a.view.Figures(a.meter.figures(a.now))
	}
}

func (a *App) updateStatus() {
	switch {
	case a.kiosk != nil:
		a.status = a.kiosk.till.status()
	case a.cfg().Audio.Mute:
		a.status = "MUTED"
	default:
		a.status = ""
	}
}

// watchConfig puts each edit of the config file in force, until the context ends.
func (a *App) watchConfig(ctx context.Context, watcher *config.Watcher) {
	poll := time.NewTicker(pollInterval)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-poll.C:
			if file, err := watcher.Poll(); file != nil || err != nil {
				a.post(func() { a.reloadConfig(file, err) })
			}
		}
	}
}

func (a *App) reloadConfig(file *config.File, err error) {
	var warnings []string
	if err == nil {
		warnings, err = a.settings.Reload(file)
	}
	if err != nil {
		a.Warn("The settings stay as they were: " + err.Error())
		return
	}
	for _, warning := range warnings {
		a.Warn(warning)
	}
	a.store.SetLastGoodConfig(a.settings.Bytes())
	a.store.SetMenu(a.settings.Menu())
	a.applySettings()
	a.notify("The config file was read again")
}

func (a *App) saveScreenshot() {
	if path := a.store.SaveScreenshot(a.view.Image()); path != "" {
		a.notify("Screenshot: " + path)
	}
}
