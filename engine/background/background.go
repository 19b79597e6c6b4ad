// Package background runs work that must give way to a key press.
//
// Go has no priorities, so each piece of work gets a thread of its own, and the system is told that it can wait.
// That is not enough on one core: Linux still lends it a turn of some milliseconds in the middle of a frame.
// So long work also calls [GiveWay], which waits until the frame is done.
package background

import (
	"runtime"
	"sync/atomic"
	"time"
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

var (
	start       = time.Now()
	urgentUntil atomic.Int64 // since start; 0 while the frame loop sleeps
)

// SetUrgent is for the frame loop, to say whether it is at work.
func SetUrgent(atWork bool) {
	// The limit keeps a machine on which frames take all the time from starving the work.
	const longestClaim = 5 * time.Millisecond
	until := time.Duration(0)
	if atWork {
		until = time.Since(start) + longestClaim
	}
	urgentUntil.Store(int64(until))
}

// GiveWay leaves the core to the frame loop, and to the display server that it waits for, while that is at work.
func GiveWay() {
	for napped := true; napped && urgent(); {
		napped = nap()
	}
}

func urgent() bool {
	until := urgentUntil.Load()
	return until != 0 && time.Since(start) < time.Duration(until)
}
