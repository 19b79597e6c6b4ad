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
	// From Linux 6.12, a thread that wakes may interrupt one that has asked for longer turns than its own.
	const longTurn = 20 * time.Millisecond
	goBehind(longTurn, work)
}

// Think is [Go] for work that goes on during play. It must call giveWay every few hundredths of a millisecond.
// That is [GiveWay], and also hands the core back often: a press does not always get to interrupt a turn.
func Think(work func(giveWay func())) {
	const shortTurn = 200 * time.Microsecond
	began := time.Now()
	giveWay := func() {
		if time.Since(began) > shortTurn {
			endTurn()
			began = time.Now()
		}
		GiveWay()
	}
	goBehind(shortTurn, func() { work(giveWay) })
}

func goBehind(turn time.Duration, work func()) {
	go func() {
		// It is never unlocked: the thread ends with the work, since its priority could not be raised again.
		runtime.LockOSThread()
		lowerPriority(turn)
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
