package viewer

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
func (v *Viewer) TakeDropsOn(screen ui.Screen, take func(*replay.Replay)) {
	v.drops = slices.DeleteFunc(v.drops, func(d dropTaker) bool { return !v.Kit.Stack.Holds(d.screen) })
	v.drops = append(v.drops, dropTaker{screen, take})
}

// stopDropsOn lets go of a screen that is too large to keep once it has closed.
func (v *Viewer) stopDropsOn(screen ui.Screen) {
	v.drops = slices.DeleteFunc(v.drops, func(d dropTaker) bool { return d.screen == screen })
}

// WatchDropped reads a file off the frame loop and plays it, in place of any other replay. It never interrupts a match.
func (v *Viewer) WatchDropped(path string) {
	go func() {
		recorded, err := replay.ReadFile(path)
		v.Inbox.Post(func() {
			taker := slices.IndexFunc(v.drops, func(d dropTaker) bool { return v.Kit.Stack.Showing(d.screen) })
			switch {
			case err != nil:
				v.Kit.Toasts.Notify(strings.Replace(text.Explain(err), path, filepath.Base(path), 1))
			case taker >= 0:
				v.drops[taker].take(recorded)
			case v.Kit.Stack.Busy():
				v.Kit.Toasts.Notify(text.T("Go back to the title, then drop the replay again"))
			default:
				v.Watch(recorded, v.Kit.Stack.Pop)
			}
		})
	}()
}
