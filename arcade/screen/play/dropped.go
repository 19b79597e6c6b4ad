package play

import (
	"path/filepath"
	"slices"
	"strings"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine/replay"
)

// dropTaker is a screen that has its own use for a dropped replay.
type dropTaker struct {
	screen ui.Screen
	take   func(*replay.Replay)
}

// TakeDropsOn hands over the replays that are dropped while a screen is in front, in place of playing them.
func (r *Runner) TakeDropsOn(screen ui.Screen, take func(*replay.Replay)) {
	r.drops = slices.DeleteFunc(r.drops, func(d dropTaker) bool { return !r.Kit.Stack.Holds(d.screen) })
	r.drops = append(r.drops, dropTaker{screen, take})
}

// stopDropsOn lets go of a screen that is too large to keep once it has closed.
func (r *Runner) stopDropsOn(screen ui.Screen) {
	r.drops = slices.DeleteFunc(r.drops, func(d dropTaker) bool { return d.screen == screen })
}

// WatchDropped reads a file off the frame loop and plays it, in place of any other replay. It never interrupts a match.
func (r *Runner) WatchDropped(path string) {
	go func() {
		recorded, err := replay.ReadFile(path)
		r.Inbox.Post(func() {
			taker := slices.IndexFunc(r.drops, func(d dropTaker) bool { return r.Kit.Stack.Showing(d.screen) })
			switch {
			case err != nil:
				r.Kit.Toasts.Notify(strings.Replace(err.Error(), path, filepath.Base(path), 1))
			case taker >= 0:
				r.drops[taker].take(recorded)
			case r.Kit.Stack.Busy():
				r.Kit.Toasts.Notify(text.T("Go back to the title, then drop the replay again"))
			default:
				r.Watch(recorded, r.Kit.Stack.Pop)
			}
		})
	}()
}
