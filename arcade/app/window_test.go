package app_test

import (
	"testing"
	"time"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

// useVSync gives the host a display to wait for, and the loop the time to measure it.
func useVSync(c *apptest.Game, refresh time.Duration) {
	c.Host.Period = refresh
	for range 50 {
		c.Step()
	}
}

func TestNoTickIsLostWhileASlowDisplayIsMeasured(t *testing.T) {
	c := apptest.Playing2P(t)
	start, ticks := c.Host.Time, c.Match().Tick
	useVSync(c, time.Second/30)
	if got, passed := c.Match().Tick-ticks, int((c.Time.Now-start)*ui.Second/time.Second); got < passed {
		t.Errorf("%d ticks of %d", got, passed)
	}
}

func TestAHiddenWindowKeepsTimeWithNoFramesAndFewWakeUps(t *testing.T) {
	c := apptest.Playing2P(t)
	c.Host.Minimised = true
	start, ticks, frames, missed, steps := c.Host.Time, c.Match().Tick, c.Host.Frames, c.Meter.Missed, 0
	for c.Kit.Stack.Changed(); c.Host.Time-start < 2*time.Second-time.Second/ui.Second && steps < 1000; steps++ {
		c.Step()
	}
	apptest.Want(t, "wake-ups", steps, 40)
	apptest.Want(t, "ticks", c.Match().Tick-ticks, 2*ui.Second)
	apptest.Want(t, "frames", c.Host.Frames, frames)
	c.Host.Minimised = false
	c.Step()
	apptest.Want(t, "frames once it is back", c.Host.Frames, frames+1)
	apptest.Want(t, "missed", c.Meter.Missed, missed)
}

func TestAPressEndsTheWaitOfAFrameThatIsHeldBack(t *testing.T) {
	c := apptest.Playing2P(t)
	c.Host.PresentTime = 14 * time.Millisecond
	for range 30 {
		c.Step()
	}
	c.Host.PresentTime = 0
	due := c.NextTickAt()
	if c.Step(); c.Host.Time < due+5*time.Millisecond {
		t.Fatalf("a quick frame after slow ones came only %v after its tick", c.Host.Time-due)
	}
	waits := 0
	c.Host.OnWait = func() []input.Event {
		if waits++; waits == 2 { // the wait inside the frame
			return []input.Event{c.Edge(0, "Left", input.Pressed)}
		}
		return nil
	}
	due, x, frames := c.NextTickAt(), c.Match().Games[1].Piece.X, c.Host.Frames
	c.Step()
	c.Step()
	apptest.Want(t, "column", c.Match().Games[1].Piece.X, x-1)
	apptest.Want(t, "frames", c.Host.Frames, frames+2)
	apptest.Want(t, "time", c.Host.Time, due)
}
