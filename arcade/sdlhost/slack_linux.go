package sdlhost

// While any thread is inside C, the Go runtime's monitor thread polls every 20 µs. A game always has one there,
// and the polling can cost as much CPU as all else together. A thread's timer slack can be set only by itself or
// inherited, so it is raised before the runtime starts its threads, and taken back on those that keep time.

/*
#include <sys/prctl.h>
static void set_timer_slack(unsigned long nanoseconds) { prctl(PR_SET_TIMERSLACK, nanoseconds, 0, 0, 0); }
__attribute__((constructor)) static void relax_timers(void) { set_timer_slack(1000000); }
*/
import "C"

// keepTime gives this thread, and those that it starts, Linux's usual timer precision.
func keepTime() {
	const usualSlackNanoseconds = 50_000
	C.set_timer_slack(usualSlackNanoseconds)
}
