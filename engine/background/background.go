// Package background runs work that must give way to a key press.
//
// Go has no priorities, so each piece of work gets a thread of its own, and the system is told that it can wait.
// That is not enough on one core: Linux still lends it a turn of some milliseconds in the middle of a frame.
// So long work also calls [GiveWay], which ends that turn.
package background

import (
	"runtime"
	"sync/atomic"
)

// Go is the go statement, at a low priority.
func Go(work func()) {
	go func() {
		// It is never unlocked: the thread ends with the work, since its priority could not be raised again.
		runtime.LockOSThread()
		lowerPriority()
		work()
	}()
}

var urgent atomic.Bool

// SetUrgent is for the frame loop, to say whether it is at work.
func SetUrgent(atWork bool) { urgent.Store(atWork) }

// GiveWay offers the core to the frame loop, if that is at work. It never waits for it, so it cannot starve.
func GiveWay() {
	if urgent.Load() {
		yield()
	}
}
