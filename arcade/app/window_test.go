package app

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"isodrop/input"
)

// fakeWindow is the optional part of a host.
type fakeWindow struct {
	hidden, lost bool
	dropped      string
}

func (w *fakeWindow) Hidden() bool { return w.hidden }
func (w *fakeWindow) Lost() bool   { return w.lost }

func (w *fakeWindow) DroppedFile() (path string) {
	path, w.dropped = w.dropped, ""
	return path
}

// useVSync gives the host a display to wait for, and the loop the time to measure it.
func (c *cabinet) useVSync(refresh time.Duration) {
	c.fake.refresh = refresh
	for range 50 {
		c.step()
	}
}

func (c *cabinet) drop(path string) *cabinet {
	c.window = &fakeWindow{dropped: path}
	c.step()
	return c
}

func (c *cabinet) awaitToast(part string) {
	c.t.Helper()
	c.await("a message", func() bool { return c.kit.Toasts.Shown() != "" })
	wantText(c.t, c.kit.Toasts.Shown(), part)
}

func TestNoTickIsLostWhileASlowDisplayIsMeasured(t *testing.T) {
	c := playing2P(t)
	start, ticks := c.fake.now, c.match().Tick
	c.useVSync(time.Second / 30)
	if got, passed := c.match().Tick-ticks, int((c.time.Now-start)*second/time.Second); got < passed {
		t.Errorf("%d ticks of %d", got, passed)
	}
}

func TestAHiddenWindowKeepsTimeWithNoFramesAndFewWakeUps(t *testing.T) {
	c, w := playing2P(t), &fakeWindow{hidden: true}
	c.window = w
	start, ticks, frames, missed, steps := c.fake.now, c.match().Tick, c.fake.frames, c.meter.Missed, 0
	for c.kit.Stack.Changed(); c.fake.now-start < 2*time.Second-time.Second/second && steps < 1000; steps++ {
		c.step()
	}
	want(t, "wake-ups", steps, 40)
	want(t, "ticks", c.match().Tick-ticks, 2*second)
	want(t, "frames", c.fake.frames, frames)
	w.hidden = false
	c.step()
	want(t, "frames once it is back", c.fake.frames, frames+1)
	want(t, "missed", c.meter.Missed, missed)
}

// pressingHost has a key go down in the middle of a wait, once it is armed.
type pressingHost struct {
	*fakeHost
	waitsLeft int
	press     input.Event
}

func (h *pressingHost) Events(events []input.Event, timeout time.Duration) []input.Event {
	if h.waitsLeft--; h.waitsLeft == 0 {
		return append(events, h.press)
	}
	return h.fakeHost.Events(events, timeout)
}

func TestAPressEndsTheWaitOfAFrameThatIsHeldBack(t *testing.T) {
	c := playing2P(t)
	c.fake.presentTime = 14 * time.Millisecond
	for range 30 {
		c.step()
	}
	c.fake.presentTime = 0
	due := c.clock.nextTickAt()
	if c.step(); c.fake.now < due+5*time.Millisecond {
		t.Fatalf("a quick frame after slow ones came only %v after its tick", c.fake.now-due)
	}
	c.host = &pressingHost{c.fake, 2, c.edge(0, "Left", input.Pressed)}
	due, x, frames := c.clock.nextTickAt(), c.match().Games[1].Piece.X, c.fake.frames
	c.step()
	c.step()
	want(t, "column", c.match().Games[1].Piece.X, x-1)
	want(t, "frames", c.fake.frames, frames+2)
	want(t, "time", c.fake.now, due)
}

const showcase = "../../scripts/showcase.replay"

func TestADroppedReplayPlaysInPlaceOfAnother(t *testing.T) {
	c := boot(t).drop(showcase)
	c.await("the replay", func() bool { return c.screen() == "replay" })
	first := c.kit.Stack.Top()
	c.drop(showcase).await("the second", func() bool { return c.kit.Stack.Top() != first })
	c.on("replay").tap("Escape").on("title")
}

func TestAReplayThatIsDroppedOnTheListOfThemPlays(t *testing.T) {
	c := boot(t).choose("Records", "Replays").drop(showcase)
	c.await("an answer", func() bool { return c.screen() == "replay" || c.kit.Toasts.Shown() != "" })
	c.on("replay").tap("Escape").on("replays")
}

func TestADroppedFileThatIsNoReplayIsNamed(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte("milk"), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, says := range map[string]string{notes: "notes.txt: ", notes + ".gone": "notes.txt.gone", filepath.Dir(notes): "directory"} {
		c := boot(t).drop(path)
		c.awaitToast(says)
		c.on("title")
	}
}

func TestADroppedReplayLeavesAMatchAlone(t *testing.T) {
	c := playing2P(t).tap("Escape").on("pause").drop(showcase)
	c.awaitToast("drop the replay again")
	c.on("pause")
}
