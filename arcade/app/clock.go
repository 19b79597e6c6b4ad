package app

import (
	"time"

	"isodrop/arcade/screen/ui"
)

// maxCatchUp is in ticks. The rest of a stall is forgotten, not fast-forwarded.
const maxCatchUp = 5

// clock says how many ticks are due. It rounds to the nearest, so that a 60 Hz display with
// a little jitter gets one tick for each frame.
type clock struct {
	origin time.Duration
	ticks  int
}

func (c *clock) nextTickAt() time.Duration { return c.origin + ui.Duration(c.ticks) + ui.Duration(1)/2 }

// wakeBy is the latest that the loop may sleep until, with room to spare, if no tick is to be forgotten.
func (c *clock) wakeBy() time.Duration { return c.nextTickAt() + ui.Duration(maxCatchUp/2) }

// overdueAt is when a loop that has not woken is taken to be held up.
func (c *clock) overdueAt() time.Duration { return c.wakeBy() + ui.Duration(1)/4 }

func (c *clock) due(now time.Duration) int {
	n := 0
	for ; now >= c.nextTickAt(); n++ {
		if n == maxCatchUp {
			*c = clock{origin: now}
			break
		}
		c.ticks++
	}
	return n
}
