package app

import (
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/app/pacing"
	"isodrop/engine"
	"isodrop/input"
)

func playing2P(t testing.TB, flags ...string) *cabinet {
	return bootIn(t, t.TempDir(), Options{Mode: engine.Versus, Seed: 1}, flags...).until("play")
}

func TestGameSpeedIsTheSameAtEveryRefreshRate(t *testing.T) {
	for _, hertz := range []time.Duration{0, 30, 60, 144, 240} {
		c := playing2P(t)
		if hertz > 0 {
			c.useVSync(time.Second / hertz)
		}
		start, ticks, frames := c.fake.now, c.match().Tick, c.fake.frames
		for c.fake.now-start < 5*time.Second-time.Microsecond { // a period is a nanosecond short
			c.step()
		}
		if ticks = c.match().Tick - ticks; ticks < 298 || ticks > 301 {
			t.Errorf("%d Hz: %d ticks in 5 s", hertz, ticks)
		}
		if got, expected := c.fake.frames-frames, 5*int(max(hertz, 0)); hertz > 0 && (got < expected || got > expected+1) {
			t.Errorf("%d Hz: %d frames in 5 s", hertz, got)
		}
	}
}

func TestAStallNeverFastForwards(t *testing.T) {
	c := playing2P(t)
	before := c.match().Tick
	c.fake.now += time.Hour
	c.step()
	want(t, "ticks after the stall", c.match().Tick-before, maxCatchUp)
	c.step()
	want(t, "ticks after the next frame", c.match().Tick-before, maxCatchUp+1)
}

func TestAFrameIsMissedWhenItComesHalfAPeriodLate(t *testing.T) {
	for delay, missed := range map[time.Duration]int{8 * time.Millisecond: 0, 9 * time.Millisecond: 1, 55 * time.Millisecond: 3} {
		c := playing2P(t)
		c.step() // a frame on time, from which the gap counts
		c.fake.now = c.clock.nextTickAt() + delay
		for range 10 {
			c.step()
		}
		want(t, delay.String(), c.meter.Missed, missed)
	}
}

func TestAPressIsAppliedAndDrawnWithoutWaitingForATick(t *testing.T) {
	c := playing2P(t)
	tick, x, frames, now := c.match().Tick, c.match().Games[1].Piece.X, c.fake.frames, c.fake.now
	c.hold("Left")
	want(t, "column", c.match().Games[1].Piece.X, x-1)
	want(t, "frames", c.fake.frames, frames+1)
	want(t, "tick", c.match().Tick, tick)
	want(t, "time", c.fake.now, now)
}

func TestWithVsyncInputIsReadJustBeforeTheRefresh(t *testing.T) {
	c := playing2P(t)
	c.useVSync(time.Second / 60)
	want(t, "from reading input to the refresh", c.fake.now-c.time.Now, pacing.LeastMargin)
	frames := c.fake.frames
	c.hold("Left")
	want(t, "an early press does not use up the frame", c.fake.frames, frames)
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	c := playing2P(t)
	c.eventLog.Close() // it would format on its own goroutine
	keys := [][]input.Event{{c.edge(0, "A", input.Pressed), c.edge(0, "A", input.Released)}, {c.edge(0, "D", input.Pressed), c.edge(0, "D", input.Released)}}
	frames := func() {
		for i := range 60 {
			c.send(keys[i%2]...).step()
		}
	}
	frames()
	c.settle()
	want(t, "allocations in 120 frames", c.allocations(3, frames), 0)
}

func TestTheWatchdogIsFedByTheFrameLoop(t *testing.T) {
	beats := 0
	bootIn(t, t.TempDir(), Options{Alive: func() { beats++ }}).wait(10 * second)
	want(t, "beats", beats, 10)
}

func TestF3ShowsFrameTimesAndLag(t *testing.T) {
	c := playing2P(t)
	c.fake.presentTime = 3 * time.Millisecond
	c.tap("F3")
	for range 60 {
		c.step()
	}
	want(t, "shown", c.meter.Shown, true)
	lines := c.meter.Figures(c.time.Now)
	wantText(t, lines[0], "frame 16.67 ms")
	wantText(t, lines[2], "input to present 3.00 ms")
}

// thinkers counts the goroutines on which computers think.
func thinkers() int {
	var stacks strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 2)
	return strings.Count(stacks.String(), "created by isodrop/engine/bot.")
}

func TestAComputerStopsThinkingWhenItsScreenCloses(t *testing.T) {
	for name, test := range map[string]struct {
		flags       []string
		open, leave func(*cabinet)
	}{
		"match":   {nil, func(c *cabinet) { c.choose("Vs computer", "Start").until("play") }, func(c *cabinet) { c.tap("Escape").wait(second).choose("Quit to title") }},
		"preview": {nil, func(c *cabinet) { c.choose("Options", "Picture") }, func(c *cabinet) { c.tap("Escape", "Escape") }},
		"solo":    {nil, func(c *cabinet) { c.choose("Solo").moveTo("Sprint").moveTo("Ultra") }, func(c *cabinet) { c.tap("Escape") }},
		"demo":    {[]string{"kiosk.enabled=true"}, func(c *cabinet) { c.wait(12 * second) }, func(c *cabinet) { c.tap("Z") }},
	} {
		c := bootWith(t, t.TempDir(), Options{}, test.flags...)
		test.open(c)
		c.wait(second).await("a thinker in the "+name, func() bool { return thinkers() > 0 })
		test.leave(c)
		c.await("the thinkers of the "+name+" to end", func() bool { return thinkers() == 0 })
	}
}
