package app

import (
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// watching is paused at the start of the showcase, with its marks on the timeline.
func watching(t *testing.T) *cabinet {
	c := boot(t).drop(showcase)
	return c.await("the marks", func() bool { return c.screen() == "replay" && len(c.timeline().Marks) > 0 }).tap("Return")
}

func (c *cabinet) timeline() *pages.Timeline { return c.see().play.Replay.Timeline }

func TestEachDeviceJumpsToJustBeforeTheNextBigAttack(t *testing.T) {
	for family, keys := range map[input.Family][2]string{
		input.Keyboard: {"Comma", "Period"}, input.Gamepad: {"Pad LT", "Pad RT"}, input.Joystick: {"Button 6", "Button 7"},
	} {
		c := watching(t)
		if family != input.Keyboard {
			c.join(1, family)
		}
		first := c.tap(keys[1]).match().Tick
		if c.tap(keys[1]).match().Tick <= first || first == 0 {
			t.Errorf("%s went to tick %d and then %d", keys[1], first, c.match().Tick)
		}
		want(t, "back", c.tap(keys[0]).match().Tick, first)
		mark := c.timeline().Marks[0]
		stats := &c.tap(menuKeys[family][2]).wait(second - 1).match().Games[mark.Seat].Stats
		before := stats.Attack
		c.wait(1)
		want(t, "rows at the mark", stats.Attack-before, mark.Rows)
	}
}

func TestTheTimelineAndItsMarksTakeClicks(t *testing.T) {
	c := watching(t)
	c.fake.size = image.Pt(640, 480)
	marks := c.timeline().Marks
	last := len(marks) - 1
	want(t, "the last mark is the round's end", marks[last].Rows, 0)
	length := int(c.see().play.Replay.Length.Seconds()*second + 0.5)
	want(t, "at the mark", c.send(c.pointAt(last, 0)).match().Tick, length-second)
	click := c.pointAt(pages.HitTrack, 0)
	want(t, "at the track's start", c.send(click).match().Tick, 0)
	click.X = 300
	if at := c.send(click).see().play.Replay; at.Position < 0.4 || at.Position > 0.6 || !at.Paused {
		t.Errorf("a click in the middle: %+v", at)
	}
}

func TestHeldSeekingSpeedsUpUntilItIsLetGo(t *testing.T) {
	c := watching(t).hold("Right")
	first := c.wait(second).match().Tick
	next := c.wait(second).match().Tick - first
	if first < 2 || next < 3*first {
		t.Errorf("%d ticks in the first second, and %d in the next", first, next)
	}
	want(t, "a fresh press", c.release("Right").tap("Right").match().Tick, first+next+1)
}

func TestTheViewerShowsPresses(t *testing.T) {
	c, lit, dark := watching(t).tap("Return"), 0, 0
	for range 3 * second {
		if c.run(1); c.timeline().Pressed[1][engine.HardDrop] {
			lit++
		} else {
			dark++
		}
	}
	if lit < 10 || dark < 10 || !c.timeline().ShowsPresses {
		t.Errorf("hard drop was lit for %d ticks and dark for %d", lit, dark)
	}
	want(t, "shown after hiding", c.tap("Tab").choose("Hide presses").timeline().ShowsPresses, false)
}

func TestAChosenSpanIsSavedAsAGIFEvenIfTheViewerIsLeft(t *testing.T) {
	c := watching(t).join(1, input.Gamepad).tap("Pad X").choose("Save the last")
	wantText(t, c.kit.Toasts.Shown(), "nothing to save")
	c.tap("Pad X").choose("Start a clip").tap("Pad A").wait(30).tap("Pad X").choose("Save 0:00 to").tap("Pad B").on("title")
	c.awaitNews("Saved")
	file, err := os.Open(strings.TrimPrefix(c.kit.Toasts.Shown(), "Saved "))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	if film, err := gif.DecodeAll(file); err != nil || len(film.Image) != 10 {
		t.Errorf("half a second: %v", err)
	}
}

func TestQuittingWaitsForAGIF(t *testing.T) {
	c := watching(t).tap("Right", "Right", "Right", "G")
	c.powerOff()
	clips, _ := filepath.Glob(filepath.Join(c.dir, "clips", "*.gif"))
	want(t, "clips", len(clips), 1)
}

func TestAReplayIsKeptRenamedAndDeletedFromTheList(t *testing.T) {
	c := playing2P(t, "rules.first_to=1")
	c.until("results", c.lose(0)).wait(play.MashTicks).tap("Escape").settle()
	c.choose("Records", "Replays").await("the list", func() bool { return c.see().list.Rows[0].Value != "" })
	files := func() string {
		paths, _ := filepath.Glob(filepath.Join(c.dir, "replays", "*"))
		return strings.Join(paths, " ")
	}
	c.tap("Right").choose("Keep").awaitNews("Kept")
	wantText(t, c.value("Player 1 vs"), "Kept")
	c.tap("Right").choose("Rename").write("con").tap("Return").awaitNews("cannot have that name")
	want(t, "the name to mend", strings.TrimSpace(string(c.on("replay-name").see().entry.Slots)), "con")
	c.write("Big win").tap("Return").awaitNews("Renamed")
	wantText(t, files(), "Big win.replay")
	c.moveTo("Big win").tap("Right").choose("Delete", "Cancel").settle()
	wantText(t, files(), "Big win.replay")
	c.tap("Right").choose("Delete", "Delete").awaitNews("Deleted")
	want(t, "files", files(), "")
	c.tap("Right").on("replays")
}

func TestTheListsDotsTakeTheMouseAndOfferTheReview(t *testing.T) {
	c := lostMatch(boot(t, "rules.first_to=1", "players.p1.assist=6")).choose("Title").settle()
	c.fake.size = image.Pt(640, 480)
	c.choose("Records", "Replays").await("the list", func() bool { return c.see().list.Rows[0].Value != "" })
	c.send(c.pointAt(0, 1)).on("replay-actions")
	c.send(c.pointAt(c.row("Keep"), 0)).awaitNews("Kept")
	c.tap("Left").choose("Review").await("the review", func() bool { return c.screen() == "review" })
	want(t, "whose mistake", c.awaitReview().Moves.Seat, 0)
	c.tap("Escape").on("replays").send(c.pointAt(0, 0)).await("the viewer", func() bool { return c.screen() == "replay" })
}

// awaitNews waits for a message that says so, whichever is showing now.
func (c *cabinet) awaitNews(says string) {
	c.t.Helper()
	c.await(says, func() bool { return strings.Contains(c.kit.Toasts.Shown(), says) })
}
