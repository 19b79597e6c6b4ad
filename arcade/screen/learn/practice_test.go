package learn_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/learn"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/fumen"
	"isodrop/engine/replay"
	"isodrop/input"
)

// practiceBoard is the one in play, or beside the tools.
func practiceBoard(c *apptest.Game) *engine.Game {
	if menu := c.See().Menu; menu != nil {
		return &menu.Board.Games[0]
	}
	return &c.Match().Games[0]
}

// towerCode is a board with a quad ready, so many rows high.
func towerCode(rows int, queue ...engine.Kind) string {
	var field fumen.Field
	for y := range rows {
		copy(field[y][:], slices.Repeat([]engine.Kind{engine.Garbage}, fumen.Width-1))
	}
	return fumen.Encode(&field, engine.Empty, queue)
}

func TestUndoAndRedoWalkThePiecesAndTheReplayKeepsTheLastLine(t *testing.T) {
	c := apptest.Practising(t)
	first := practiceBoard(c).Piece
	apptest.Want(t, "without gravity", practiceBoard(c.Wait(3*ui.Second)).Piece, first)
	one := practiceBoard(c.Place("A", "Space")).Space
	two := practiceBoard(c.Place("D", "D", "Space")).Space
	apptest.Want(t, "an undone hold", practiceBoard(c.Tap("E", "Z")).Held, engine.Empty)
	apptest.Want(t, "one back", practiceBoard(c.Tap("Z")).Space, one)
	apptest.Want(t, "two back", practiceBoard(c.Tap("Z")).Piece, first)
	apptest.WantText(t, c.Tap("Z").Kit.Toasts.Shown(), "nothing to undo")
	apptest.Want(t, "redone", practiceBoard(c.Tap("X", "X")).Space, two)
	last := practiceBoard(c.Tap("Z", "G").Wait(ui.Second).Place("Space")).Space
	apptest.WantText(t, c.Tap("X").Kit.Toasts.Shown(), "nothing to redo")
	apptest.Want(t, "cubes, with four rows of garbage", last.Cubes(), 8+4*9)

	c.Tap("Escape").Choose("Leave").On("title").Settle()
	recorded, err := c.Store.LoadReplay(c.Store.Replays()[0].Name)
	if err != nil {
		t.Fatal(err)
	}
	player := replay.NewPlayer(recorded)
	player.Seek(recorded.Ticks)
	apptest.Want(t, "the replay's error", player.Err(), nil)
	apptest.Want(t, "the replay's board", player.Match().Games[0].Space, last)
	apptest.Want(t, "tables of records", len(c.Store.Tables()), 0)
}

func TestAKeyThatWasHeldIsNotStuckAfterAnUndo(t *testing.T) {
	c := apptest.Practising(t).Hold("A").Place("Space").Release("A").Place("Space").Tap("Z", "D", "D")
	piece := practiceBoard(c).Piece
	apptest.Want(t, "piece", practiceBoard(c.Wait(ui.Second)).Piece, piece)
}

func TestEveryPracticeToolWorksOnAPadOrAStickAlone(t *testing.T) {
	for family, keys := range map[input.Family]struct{ pause, drop, up, right string }{
		input.Gamepad: {"Pad Start", "Pad Y", "Pad Up", "Pad Right"}, input.Joystick: {"Button 10", "Button 3", "Hat Up", "Hat Right"},
	} {
		c, clipboard := apptest.Boot(t).Join(1, family), &apptest.Clipboard{Text: towerCode(3, engine.L, engine.J)}
		c.Kit.Clipboard = clipboard
		c.Choose("Solo", "Practice").Place(keys.drop).Tap(keys.pause).On("pause").Wait(ui.Second)
		apptest.Want(t, "undone", practiceBoard(c.Choose("Undo")).Space.Cubes(), 0)
		apptest.Want(t, "redone", practiceBoard(c.Choose("Redo")).Space.Cubes(), 4)
		apptest.Want(t, "garbage", practiceBoard(c.MoveTo("Send garbage").Tap(keys.right).Choose("Send garbage")).Incoming.Rows(), 5)
		g := practiceBoard(c.Choose("Paste board"))
		apptest.Want(t, "pasted", [3]int{g.Space.Cubes(), int(g.Piece.Kind), int(g.Next[0])}, [3]int{27, int(engine.L), int(engine.J)})

		c.Choose("Queue").On("queue").Tap(keys.up, keys.up, keys.pause).On("pause").Choose("Repeat")
		apptest.Want(t, "queue", c.Value("Queue"), "SJ")
		c.Choose("Copy board")
		pages, err := fumen.Decode(clipboard.Text)
		if err != nil {
			t.Fatal(err)
		}
		apptest.WantText(t, pages[0].Comment, "(S)JSJSJ")
		apptest.Want(t, "copied", strings.Join(pages[0].Field.Rows(), "/"), "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.")

		top := practiceBoard(c.Choose("Gravity", "Undo", "Resume").On("play")).Piece.Y
		apptest.Want(t, "gravity outlasts an undo", practiceBoard(c.Wait(3*ui.Second)).Piece.Y, top-3)
		c.Tap(keys.pause).Wait(ui.Second).Choose("Watch").On("replay").Wait(ui.Second)
	}
}

func TestUndoAndRedoHaveFreeButtonsOnAPadAndAStick(t *testing.T) {
	for family, keys := range map[input.Family]struct{ drop, undo, redo string }{
		input.Gamepad: {"Pad Y", "Pad LT", "Pad RT"}, input.Joystick: {"Button 3", "Button 6", "Button 7"},
	} {
		c := apptest.Boot(t).Join(1, family).Choose("Solo", "Practice").Place(keys.drop)
		apptest.Want(t, "prompt", c.See().Play.Prompts[1].Text, "Undo")
		apptest.Want(t, "undone", practiceBoard(c.Tap(keys.undo)).Space.Cubes(), 0)
		apptest.Want(t, "redone", practiceBoard(c.Tap(keys.redo)).Space.Cubes(), 4)
	}
}

func TestPracticeIsReviewedWithoutWhatWasUndone(t *testing.T) {
	c := apptest.Practising(t)
	c.Host.Text = towerCode(6, engine.I, engine.O, engine.O)
	c.Tap("Escape").Choose("Paste", "Resume").Place("A", "Space").Place("Space").Tap("Z", "Z", "G").Wait(ui.Second)
	before := *practiceBoard(c)
	page := c.Place("Space").Tap("Escape").Choose("Review").AwaitReview()
	if len(page.Rows) != 1 {
		t.Fatalf("%d mistakes, want 1", len(page.Rows))
	}
	apptest.Want(t, "reason", page.Moves.Reason, "Could have cancelled 4 rows")
	apptest.Want(t, "the move that was kept", page.Moves.Played, before.Ghost())
	apptest.Want(t, "garbage to try it with", practiceBoard(c.Tap("Return").On("play")).Incoming.Rows(), 4)
	c.Tap("Escape").Choose("Leave").On("review").Tap("Escape").Choose("Resume").On("play")
	apptest.Want(t, "the first game goes on", practiceBoard(c.Tap("Z")).Space, before.Space)
}

func TestToppingOutInPracticeIsTakenBack(t *testing.T) {
	c := apptest.Practising(t)
	c.Until("pause", c.Lose(0))
	apptest.WantText(t, c.Kit.Toasts.Shown(), "taken back")
	apptest.Want(t, "phase", practiceBoard(c.Tap("Space").On("pause")).Phase, engine.Falling)
	apptest.Want(t, "cubes", practiceBoard(c.Wait(ui.Second).Choose("Start again", "Resume").On("play")).Space.Cubes(), 0)
}

func TestBadQueuesAndCodesAreRefusedAndChangeNothing(t *testing.T) {
	c := apptest.Practising(t, "rules.board.width=8").Place("Space")
	before := *practiceBoard(c)
	c.Host.Text = "hello"
	apptest.WantText(t, c.Hold("Left Ctrl").Tap("V").Kit.Toasts.Shown(), "holds no board")
	apptest.WantText(t, c.Tap("C").Release("Left Ctrl").Kit.Toasts.Shown(), "10 wide")
	apptest.WantText(t, c.Tap("Escape").Wait(ui.Second).Choose("Queue").Write("tax").Tap("Return").Kit.Toasts.Shown(), "only the letters")
	apptest.Want(t, "board", practiceBoard(c).Space, before.Space)
	apptest.Want(t, "small letters", practiceBoard(c.Choose("Queue").Write("tti").Tap("Return")).Next[1], engine.I)
}

func TestABoardCodeGetsAWellThatItFits(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Practice, Board: towerCode(fumen.Height, engine.I)}, "rules.board.width=6", "rules.board.height=8")
	apptest.Want(t, "lines", practiceBoard(c.Place("W", "D", "D", "D", "D", "Space").On("play")).Stats.Lines, 4)
}

func TestAPositionOfAMatchOpensInPracticeAndHandsBack(t *testing.T) {
	c := apptest.Playing2P(t).Place("Space").Tap("E")
	match := *c.Match()
	(&learn.School{Runner: c.Tap("Escape").Runner, Config: c.Config}).PracticeFrom(&match, 0)
	got, played := practiceBoard(c.On("play")), &match.Games[0]
	apptest.Want(t, "the same position", got.Space == played.Space && got.Next == played.Next && got.Held == played.Held, true)
	apptest.Want(t, "controls", c.Tap("Escape").Choose("Leave").On("pause").Router.Humans, engine.SetOf(0, 1))
}

func TestADroppedReplayIsRacedWithItsPiecesAndItsWell(t *testing.T) {
	path := apptest.FinishedBy(t, 6, engine.Sprint, "rules.board.width=8")
	c := apptest.Boot(t).Choose("Solo", "More", "Race a ghost").Drop(path)
	c.Await("the race", func() bool { return c.Screen() == "countdown" })
	m := c.Until("play").Match()
	apptest.Want(t, "the same pieces", m.Games[0].Next, c.See().Play.Boards[1].Game.Next)
	apptest.Want(t, "width", m.Rules.Width, 8)
	apptest.Want(t, "ghost", c.Names()[1], "Swivel")
	apptest.Want(t, "the ghost plays", c.Wait(5 * ui.Second).See().Play.Boards[1].Game.Stats.Pieces > 2, true)
	paused := *c.Tap("Escape").See().Play.Boards[1].Game
	apptest.Want(t, "and waits in a pause", *c.Wait(ui.Second).See().Play.Boards[1].Game, paused)
	apptest.Want(t, "the next sprint", len(c.Choose("Quit to title", "Solo", "Sprint", "Start").See().Play.Boards), 1)

	c.Tap("Escape").Wait(ui.Second).Choose("Quit to title", "Solo", "More", "Race a ghost").Drop(apptest.Showcase)
	apptest.WantText(t, c.Await("a refusal", func() bool { return c.Kit.Toasts.Shown() != "" }).Kit.Toasts.Shown(), "sprint or a dig")
}

// followGhost presses keys that put each piece of a dig where a replay has it.
func followGhost(c *apptest.Game, path string) {
	recorded, err := replay.ReadFile(path)
	if err != nil {
		c.T.Fatal(err)
	}
	for player := replay.NewPlayer(recorded); !player.Done(); {
		for _, e := range player.Step(nil) {
			switch e.Kind {
			case engine.EventHold:
				c.Tap("E")
			case engine.EventLock:
				route, _ := apptest.RouteTo(c.Match(), e.Piece)
				for _, button := range append(route, engine.HardDrop) {
					c.Tap(c.Router.Bindings[0][input.Keyboard][button][0].String())
				}
				c.Run(12)
			default:
			}
		}
	}
}

func TestADigSetsARecordWhoseGhostCanBeRaced(t *testing.T) {
	path, dir := apptest.FinishedBy(t, 5, engine.Dig), t.TempDir()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(dir, "replays"), fstest.MapFS{"from a friend.replay": {Data: file}}); err != nil {
		t.Fatal(err)
	}
	c := apptest.BootIn(t, dir, app.Options{}, "players.p1.soft_drop=instant").Choose("Solo", "More", "Race a ghost")
	c.Await("the list", func() bool { return c.See().List.Rows[0].Heading }).Choose("Dredge")
	followGhost(c.Await("the race", func() bool { return c.Screen() == "countdown" }).Until("play"), path)
	apptest.Want(t, "verdict", c.On("round").See().Play.Banner.Title, "You beat the ghost")
	apptest.Want(t, "record", c.Scores(engine.Dig)[0].Value, c.Match().RoundTick)
	apptest.Want(t, "headline", c.Until("initials").Wait(ui.Second).Tap("Return").On("results").See().Results.Headline, "You beat the ghost")

	c = c.Reboot().Choose("Solo", "More", "Race a ghost", "Your best: Dig")
	c.Await("the race", func() bool { return c.Screen() == "countdown" })
	apptest.Want(t, "ghost", c.Names()[1], "Player 1")

	if err := c.Store.DeleteReplay(c.Scores(engine.Dig)[0].Replay); err != nil {
		t.Fatal(err)
	}
	c.Reboot().Choose("Solo", "More", "Race a ghost", "Your best: Dig").AwaitNews("no longer in the data folder")
}

func TestPracticeLessonsAndRacesAllocateNothingInASteadyFrame(t *testing.T) {
	ghost, err := replay.ReadFile("../../../engine/replay/testdata/v1-modern-sprint.replay")
	if err != nil {
		t.Fatal(err)
	}
	for name, options := range map[string]app.Options{"practice": {Mode: engine.Practice}, "lesson": {Mode: engine.Tutorial}, "race": {Ghost: ghost}} {
		c := apptest.BootIn(t, t.TempDir(), options).Until("play")
		for range 200 {
			c.Step() // the first frames set the letters
		}
		c.Tap("R").Until("play").Wait(1).Settle().EventLog.Close()
		apptest.Want(t, name, c.Allocations(100, c.Step), 0)
	}
}
