package background

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// lowerPriority is mild on purpose: at the lowest priority a busy machine would starve the computer players,
// and the collector would stop the whole game while it waited for one.
func lowerPriority() {
	const nicer, nicest = 5, 19
	// From Linux 6.12, a thread that wakes may interrupt one that has asked for longer turns than its own.
	const longTurn = 20 * time.Millisecond
	if attr, err := unix.SchedGetAttr(0, 0); err == nil {
		attr.Policy, attr.Nice, attr.Priority, attr.Runtime = unix.SCHED_BATCH, min(attr.Nice+nicer, nicest), 0, uint64(longTurn)
		_ = unix.SchedSetAttr(0, attr, 0) // where it is refused, the work is still done
	}
}

// nap stays on its thread: Go's own sleep would wake other threads, at full priority, to hand the work over and back.
func nap() (napped bool) {
	pause := unix.NsecToTimespec(int64(500 * time.Microsecond))
	_, _, _ = unix.RawSyscall(unix.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&pause)), 0, 0)
	return true
}
