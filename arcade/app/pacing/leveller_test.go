package pacing

import (
	"testing"
	"time"
)

// level runs frames of which every tenth is large, and returns the longest gap and hold of the later half.
func level(large time.Duration, hiccups bool) (gap, hold time.Duration) {
	var l Leveller
	var last time.Duration
	for n := range time.Duration(1200) {
		due, cost := n*hertz(60), ms
		if n%10 == 0 {
			cost = large
		}
		pixels := int(cost / 5)
		if hiccups && n%200 == 5 {
			cost = 14 * ms
		}
		drawn := due + cost/2
		called := max(drawn, l.PresentAt(due, pixels))
		l.Presented(cost/2, cost/2, pixels)
		if n > 600 {
			gap, hold = max(gap, called+cost/2-last), max(hold, called-drawn)
		}
		last = called + cost/2
	}
	return gap, hold
}

func TestLargeFramesAmongSmallOnesArriveEvenly(t *testing.T) {
	if gap, hold := level(14*ms, false); gap > hertz(60)+6*ms || hold > 10*ms {
		t.Errorf("a gap of %v, and a hold of %v", gap, hold)
	}
}

func TestQuickFramesAreNeverHeldForAHiccup(t *testing.T) {
	if _, hold := level(4*ms, true); hold != 0 {
		t.Errorf("a hold of %v", hold)
	}
}
