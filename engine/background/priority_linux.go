package background

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// lowerPriority is mild on purpose: at the lowest priority a busy machine would starve the computer players,
// and the collector would stop the whole game while it waited for one.
func lowerPriority(turn time.Duration) {
	const nicer, nicest = 5, 19
	if attr, err := unix.SchedGetAttr(0, 0); err == nil {
		attr.Policy, attr.Nice, attr.Priority, attr.Runtime = unix.SCHED_BATCH, min(attr.Nice+nicer, nicest), 0, uint64(turn)
		_ = unix.SchedSetAttr(0, attr, 0) // where it is refused, the work is still done
	}
}

func endTurn() { _, _, _ = unix.RawSyscall(unix.SYS_SCHED_YIELD, 0, 0, 0) }

// nap stays on its thread: Go's own sleep would wake other threads, at full priority, to hand the work over and back.
func nap() (napped bool) {
	pause := unix.NsecToTimespec(int64(500 * time.Microsecond))
	_, _, _ = unix.RawSyscall(unix.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&pause)), 0, 0)
	return true
}
