//go:build !linux

package background

// Windows and macOS themselves favour the thread that input has woken.
func lowerPriority() {}
func nap() bool      { return false }
