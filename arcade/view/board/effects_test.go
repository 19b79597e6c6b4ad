package board

import (
	"testing"
	"time"

	"isodrop/arcade/view/internal/motion"
	"isodrop/engine"
)

func TestLocksFlashAtMostThreeTimesASecond(t *testing.T) {
	for _, perSecond := range []time.Duration{4, 10, 60} {
		var fx seatEffects
		flashes := 0
		for n := range perSecond {
			now := motion.At(n * time.Second / perSecond)
			if fx.lock(&engine.Match{}, &engine.Event{Kind: engine.EventLock}, now); fx.flash.Moment == now {
				flashes++
			}
		}
		if flashes < 2 || flashes > 3 {
			t.Errorf("%d locks in a second flash %d times", perSecond, flashes)
		}
	}
}
