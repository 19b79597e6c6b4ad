package app_test

import (
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/app/pacing"
	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

func TestNoBackgroundWorkIsDropped(t *testing.T) {
	c, done := apptest.Boot(t), 0
	for range 1000 {
		c.Inbox.Post(func() { done++ })
	}
	c.Wait(1)
	apptest.Want(t, "done", done, 1000)
}

func TestGameSpeedIsTheSameAtEveryRefreshRate(t *testing.T) {
	for _, hertz := range []time.Duration{0, 30, 60, 144, 240} {
		c := apptest.Playing2P(t)
		if hertz > 0 {
			useVSync(c, time.Second/hertz)
		}
		start, ticks, frames := c.Host.Time, c.Match().Tick, c.Host.Frames
		for c.Host.Time-start < 5*time.Second-time.Microsecond { // a period is a nanosecond short
			c.Step()
		}
		if ticks = c.Match().Tick - ticks; ticks < 298 || ticks > 301 {
			t.Errorf("%d Hz: %d ticks in 5 s", hertz, ticks)
		}
		if got, expected := c.Host.Frames-frames, 5*int(max(hertz, 0)); hertz > 0 && (got < expected || got > expected+1) {
			t.Errorf("%d Hz: %d frames in 5 s", hertz, got)
		}
	}
}

func TestAStallNeverFastForwards(t *testing.T) {
	c := apptest.Playing2P(t)
	before := c.Match().Tick
	c.Host.Time += time.Hour
	c.Step()
	apptest.Want(t, "ticks after the stall", c.Match().Tick-before, app.MaxCatchUp)
	c.Step()
	apptest.Want(t, "ticks after the next frame", c.Match().Tick-before, app.MaxCatchUp+1)
}

func TestAFrameIsMissedWhenItComesHalfAPeriodLate(t *testing.T) {
	for delay, missed := range map[time.Duration]int{8 * time.Millisecond: 0, 9 * time.Millisecond: 1, 55 * time.Millisecond: 3} {
		c := apptest.Playing2P(t)
		c.Step() // a frame on time, from which the gap counts
		c.Host.Time = c.NextTickAt() + delay
		for range 10 {
			c.Step()
		}
		apptest.Want(t, delay.String(), c.Meter.Missed, missed)
	}
}

func TestAPressIsAppliedAndDrawnWithoutWaitingForATick(t *testing.T) {
	c := apptest.Playing2P(t)
	tick, x, frames, now := c.Match().Tick, c.Match().Games[1].Piece.X, c.Host.Frames, c.Host.Time
	c.Hold("Left")
	apptest.Want(t, "column", c.Match().Games[1].Piece.X, x-1)
	apptest.Want(t, "frames", c.Host.Frames, frames+1)
	apptest.Want(t, "tick", c.Match().Tick, tick)
	apptest.Want(t, "time", c.Host.Time, now)
}

func TestWithVsyncInputIsReadJustBeforeTheRefresh(t *testing.T) {
	c := apptest.Playing2P(t)
	useVSync(c, time.Second/60)
	apptest.Want(t, "from reading input to the refresh", c.Host.Time-c.Time.Now, pacing.LeastMargin)
	frames := c.Host.Frames
	c.Hold("Left")
	apptest.Want(t, "an early press does not use up the frame", c.Host.Frames, frames)
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	c := apptest.Playing2P(t)
	c.EventLog.Close() // it would format on its own goroutine
	keys := [][]input.Event{{c.Edge(0, "A", input.Pressed), c.Edge(0, "A", input.Released)}, {c.Edge(0, "D", input.Pressed), c.Edge(0, "D", input.Released)}}
	frames := func() {
		for i := range 60 {
			c.Send(keys[i%2]...).Step()
		}
	}
	frames()
	c.Settle()
	apptest.Want(t, "allocations in 120 frames", c.Allocations(3, frames), 0)
}

func TestTheWatchdogIsFedByTheFrameLoop(t *testing.T) {
	beats := 0
	apptest.BootIn(t, t.TempDir(), app.Options{Alive: func() { beats++ }}).Wait(10 * ui.Second)
	apptest.Want(t, "beats", beats, 10)
}

func TestF3ShowsFrameTimesAndLag(t *testing.T) {
	c := apptest.Playing2P(t)
	c.Host.PresentTime = 3 * time.Millisecond
	c.Tap("F3")
	for range 60 {
		c.Step()
	}
	apptest.Want(t, "shown", c.Meter.Shown, true)
	lines := c.Meter.Figures(c.Time.Now)
	apptest.WantText(t, lines[0], "frame 16.67 ms")
	apptest.WantText(t, lines[2], "input to present 3.00 ms")
}

// thinkers counts the goroutines on which computers think.
func thinkers() int {
	var stacks strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 2)
	return strings.Count(stacks.String(), "isodrop/engine/bot.startThinker.func1(")
}

func TestAComputerStopsThinkingWhenItsScreenCloses(t *testing.T) {
	for name, test := range map[string]struct {
		flags       []string
		open, leave func(*apptest.Game)
	}{
		"match":   {nil, func(c *apptest.Game) { c.Choose("Vs computer", "Start").Until("play") }, func(c *apptest.Game) { c.Tap("Escape").Wait(ui.Second).Choose("Quit to title") }},
		"preview": {nil, func(c *apptest.Game) { c.Choose("Options", "Picture") }, func(c *apptest.Game) { c.Tap("Escape", "Escape") }},
		"solo":    {nil, func(c *apptest.Game) { c.Choose("Solo").MoveTo("Sprint").MoveTo("Ultra") }, func(c *apptest.Game) { c.Tap("Escape") }},
		"demo":    {[]string{"kiosk.enabled=true"}, func(c *apptest.Game) { c.Wait(12 * ui.Second) }, func(c *apptest.Game) { c.Tap("Z") }},
	} {
		c := apptest.BootWith(t, t.TempDir(), app.Options{}, test.flags...)
		test.open(c)
		c.Wait(ui.Second).Await("a thinker in the "+name, func() bool { return thinkers() > 0 })
		test.leave(c)
		c.Await("the thinkers of the "+name+" to end", func() bool { return thinkers() == 0 })
	}
}
