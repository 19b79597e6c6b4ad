package viewer_test

import (
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func TestTheReplayViewer(t *testing.T) {
	c := apptest.Playing2P(t, "rules.first_to=1").Wait(12 * ui.Second)
	c.Until("results", c.Lose(0)).Wait(play.MashTicks).Tap("Escape").Settle()
	c.Choose("Records", "Replays").Await("the list", func() bool { return c.See().List.Rows[0].Value != "" })
	m := c.Choose("Player 1 vs Player 2 (0:1)").Await("the viewer", func() bool { return c.Screen() == "replay" }).Match()
	c.Wait(10)
	apptest.Want(t, "plays", m.Tick, 10)
	for _, step := range []struct {
		keys        []string
		wait, ticks int
	}{
		{[]string{"Right", "Right", "Left"}, 0, 10 + 5*ui.Second},
		{[]string{"Return", "Right", "Right", "Left"}, 30, 11 + 5*ui.Second},
		{[]string{"Up", "Return"}, 10, 31 + 5*ui.Second},
	} {
		c.Tap(step.keys...).Wait(step.wait)
		apptest.Want(t, strings.Join(step.keys, " "), m.Tick, step.ticks)
	}
	apptest.Want(t, "winner", c.Wait(20*ui.Second).See().Play.Banner.Title, "Player 2")
	c.Tap("Escape").On("replays")
}

func TestEachDeviceJumpsToJustBeforeTheNextBigAttack(t *testing.T) {
	for family, keys := range map[input.Family][2]string{
		input.Keyboard: {"Comma", "Period"}, input.Gamepad: {"Pad LT", "Pad RT"}, input.Joystick: {"Button 6", "Button 7"},
	} {
		c := apptest.Watching(t)
		if family != input.Keyboard {
			c.Join(1, family)
		}
		first := c.Tap(keys[1]).Match().Tick
		if c.Tap(keys[1]).Match().Tick <= first || first == 0 {
			t.Errorf("%s went to tick %d and then %d", keys[1], first, c.Match().Tick)
		}
		apptest.Want(t, "back", c.Tap(keys[0]).Match().Tick, first)
		mark := c.Timeline().Marks[0]
		stats := &c.Tap(apptest.MenuKeys[family][2]).Wait(ui.Second - 1).Match().Games[mark.Seat].Stats
		before := stats.Attack
		c.Wait(1)
		apptest.Want(t, "rows at the mark", stats.Attack-before, mark.Rows)
	}
}

func TestTheTimelineAndItsMarksTakeClicks(t *testing.T) {
	c := apptest.Watching(t)
	c.Host.Pixels = image.Pt(640, 480)
	marks := c.Timeline().Marks
	last := len(marks) - 1
	apptest.Want(t, "the last mark is the round's end", marks[last].Rows, 0)
	length := int(c.See().Play.Replay.Length.Seconds()*ui.Second + 0.5)
	apptest.Want(t, "at the mark", c.Send(c.PointAt(last, 0)).Match().Tick, length-ui.Second)
	click := c.PointAt(pages.HitTrack, 0)
	apptest.Want(t, "at the track's start", c.Send(click).Match().Tick, 0)
	click.X = 300
	if at := c.Send(click).See().Play.Replay; at.Position < 0.4 || at.Position > 0.6 || !at.Paused {
		t.Errorf("a click in the middle: %+v", at)
	}
}

func TestHeldSeekingSpeedsUpUntilItIsLetGo(t *testing.T) {
	c := apptest.Watching(t).Hold("Right")
	first := c.Wait(ui.Second).Match().Tick
	next := c.Wait(ui.Second).Match().Tick - first
	if first < 2 || next < 3*first {
		t.Errorf("%d ticks in the first second, and %d in the next", first, next)
	}
	apptest.Want(t, "a fresh press", c.Release("Right").Tap("Right").Match().Tick, first+next+1)
}

func TestTheViewerShowsPresses(t *testing.T) {
	c, lit, dark := apptest.Watching(t).Tap("Return"), 0, 0
	for range 3 * ui.Second {
		if c.Run(1); c.Timeline().Pressed[1][engine.HardDrop] {
			lit++
		} else {
			dark++
		}
	}
	if lit < 10 || dark < 10 || !c.Timeline().ShowsPresses {
		t.Errorf("hard drop was lit for %d ticks and dark for %d", lit, dark)
	}
	apptest.Want(t, "shown after hiding", c.Tap("Tab").Choose("Hide presses").Timeline().ShowsPresses, false)
}

func TestAChosenSpanIsSavedAsAGIFEvenIfTheViewerIsLeft(t *testing.T) {
	c := apptest.Watching(t).Join(1, input.Gamepad).Tap("Pad X").Choose("Save the last")
	apptest.WantText(t, c.Kit.Toasts.Shown(), "nothing to save")
	c.Tap("Pad X").Choose("Start a clip").Tap("Pad A").Wait(30).Tap("Pad X").Choose("Save 0:00 to").Tap("Pad B").On("title")
	c.AwaitNews("Saved")
	file, err := os.Open(strings.TrimPrefix(c.Kit.Toasts.Shown(), "Saved "))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	if film, err := gif.DecodeAll(file); err != nil || len(film.Image) != 10 {
		t.Errorf("half a second: %v", err)
	}
}

func TestQuittingWaitsForAGIF(t *testing.T) {
	c := apptest.Watching(t).Tap("Right", "Right", "Right", "G")
	c.PowerOff()
	clips, _ := filepath.Glob(filepath.Join(c.Dir, "clips", "*.gif"))
	apptest.Want(t, "clips", len(clips), 1)
}

func TestAReplayIsKeptRenamedAndDeletedFromTheList(t *testing.T) {
	c := apptest.Playing2P(t, "rules.first_to=1")
	c.Until("results", c.Lose(0)).Wait(play.MashTicks).Tap("Escape").Settle()
	c.Choose("Records", "Replays").Await("the list", func() bool { return c.See().List.Rows[0].Value != "" })
	files := func() string {
		paths, _ := filepath.Glob(filepath.Join(c.Dir, "replays", "*"))
		return strings.Join(paths, " ")
	}
	c.Tap("Right").Choose("Keep").AwaitNews("Kept")
	apptest.WantText(t, c.Value("Player 1 vs"), "Kept")
	c.Tap("Right").Choose("Rename").Write("con").Tap("Return").AwaitNews("cannot have that name")
	apptest.Want(t, "the name to mend", strings.TrimSpace(string(c.On("replay-name").See().Entry.Slots)), "con")
	c.Write("Big win").Tap("Return").AwaitNews("Renamed")
	apptest.WantText(t, files(), "Big win.replay")
	c.MoveTo("Big win").Tap("Right").Choose("Delete", "Cancel").Settle()
	apptest.WantText(t, files(), "Big win.replay")
	c.Tap("Right").Choose("Delete", "Delete").AwaitNews("Deleted")
	apptest.Want(t, "files", files(), "")
	c.Tap("Right").On("replays")
}

func TestTheListsDotsTakeTheMouseAndOfferTheReview(t *testing.T) {
	c := apptest.LostMatch(apptest.Boot(t, "rules.first_to=1", "players.p1.assist=6")).Choose("Title").Settle()
	c.Host.Pixels = image.Pt(640, 480)
	c.Choose("Records", "Replays").Await("the list", func() bool { return c.See().List.Rows[0].Value != "" })
	c.Send(c.PointAt(0, 1)).On("replay-actions")
	c.Send(c.PointAt(c.Row("Keep"), 0)).AwaitNews("Kept")
	c.Tap("Left").Choose("Review").Await("the review", func() bool { return c.Screen() == "review" })
	apptest.Want(t, "whose mistake", c.AwaitReview().Moves.Seat, 0)
	c.Tap("Escape").On("replays").Send(c.PointAt(0, 0)).Await("the viewer", func() bool { return c.Screen() == "replay" })
}

func TestADroppedReplayPlaysInPlaceOfAnother(t *testing.T) {
	c := apptest.Boot(t).Drop(apptest.Showcase)
	c.Await("the replay", func() bool { return c.Screen() == "replay" })
	first := c.Kit.Stack.Top()
	c.Drop(apptest.Showcase).Await("the second", func() bool { return c.Kit.Stack.Top() != first })
	c.On("replay").Tap("Escape").On("title")
}

func TestAReplayThatIsDroppedOnTheListOfThemPlays(t *testing.T) {
	c := apptest.Boot(t).Choose("Records", "Replays").Drop(apptest.Showcase)
	c.Await("an answer", func() bool { return c.Screen() == "replay" || c.Kit.Toasts.Shown() != "" })
	c.On("replay").Tap("Escape").On("replays")
}

func TestADroppedFileThatIsNoReplayIsNamed(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte("milk"), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, says := range map[string]string{notes: "notes.txt: ", notes + ".gone": "notes.txt.gone", filepath.Dir(notes): "a folder"} {
		c := apptest.Boot(t).Drop(path)
		c.AwaitToast(says)
		c.On("title")
	}
}

func TestADroppedReplayLeavesAMatchAlone(t *testing.T) {
	c := apptest.Playing2P(t).Tap("Escape").On("pause").Drop(apptest.Showcase)
	c.AwaitToast("drop the replay again")
	c.On("pause")
}

func TestALeftHandLeavesAReplayByTheTrigger(t *testing.T) {
	c := apptest.Watching(t)
	c.Prefs.Change(map[string]string{"players.p1.pad.hold": "", "players.p1.pad.rotate_cw": "Pad LB", "players.p1.pad.rotate_ccw": "Pad LT"})
	viewer := c.Kit.Stack.Top()
	apptest.Want(t, "still watching", c.Join(1, input.Gamepad).Tap("Pad LT").Kit.Stack.Top() == viewer, false)
}
