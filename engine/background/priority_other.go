//go:build !linux

package background

import "time"

// Windows and macOS themselves favour the thread that input has woken.
func lowerPriority(time.Duration) {}
func endTurn()                    {}
func nap() bool                   { return false }
