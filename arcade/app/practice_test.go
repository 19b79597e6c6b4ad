package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"isodrop/arcade/screen/learn"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/fumen"
	"isodrop/engine/replay"
	"isodrop/input"
)

func practising(t *testing.T, flags ...string) *cabinet {
	return bootIn(t, t.TempDir(), Options{Mode: engine.Practice}, flags...).on("play")
}

// practiceBoard is the one in play, or beside the tools.
func (c *cabinet) practiceBoard() *engine.Game {
	if menu := c.see().menu; menu != nil {
		return &menu.Board.Games[0]
	}
	return &c.match().Games[0]
}

func (c *cabinet) place(keys ...string) *cabinet { return c.tap(keys...).wait(second / 4) }

// towerCode is a board with a quad ready, so many rows high.
func towerCode(rows int, queue ...engine.Kind) string {
	var field fumen.Field
	for y := range rows {
		copy(field[y][:], slices.Repeat([]engine.Kind{engine.Garbage}, fumen.Width-1))
	}
	return fumen.Encode(&field, engine.Empty, queue)
}

func TestUndoAndRedoWalkThePiecesAndTheReplayKeepsTheLastLine(t *testing.T) {
	c := practising(t)
	first := c.practiceBoard().Piece
	want(t, "without gravity", c.wait(3*second).practiceBoard().Piece, first)
	one := c.place("A", "Space").practiceBoard().Space
	two := c.place("D", "D", "Space").practiceBoard().Space
	want(t, "an undone hold", c.tap("E", "Z").practiceBoard().Held, engine.Empty)
	want(t, "one back", c.tap("Z").practiceBoard().Space, one)
	want(t, "two back", c.tap("Z").practiceBoard().Piece, first)
	wantText(t, c.tap("Z").kit.Toasts.Shown(), "nothing to undo")
	want(t, "redone", c.tap("X", "X").practiceBoard().Space, two)
	last := c.tap("Z", "G").wait(second).place("Space").practiceBoard().Space
	wantText(t, c.tap("X").kit.Toasts.Shown(), "nothing to redo")
	want(t, "cubes, with four rows of garbage", last.Cubes(), 8+4*9)

	c.tap("Escape").choose("Leave").on("title").settle()
	recorded, err := c.store.LoadReplay(c.store.Replays()[0].Name)
	if err != nil {
		t.Fatal(err)
	}
	player := replay.NewPlayer(recorded)
	player.Seek(recorded.Ticks)
	want(t, "the replay's error", player.Err(), nil)
	want(t, "the replay's board", player.Match().Games[0].Space, last)
	want(t, "tables of records", len(c.store.Tables()), 0)
}

func TestAKeyThatWasHeldIsNotStuckAfterAnUndo(t *testing.T) {
	c := practising(t).hold("A").place("Space").release("A").place("Space").tap("Z", "D", "D")
	piece := c.practiceBoard().Piece
	want(t, "piece", c.wait(second).practiceBoard().Piece, piece)
}

func TestEveryPracticeToolWorksOnAPadOrAStickAlone(t *testing.T) {
	for family, keys := range map[input.Family]struct{ pause, drop, up, right string }{
		input.Gamepad: {"Pad Start", "Pad Y", "Pad Up", "Pad Right"}, input.Joystick: {"Button 10", "Button 3", "Hat Up", "Hat Right"},
	} {
		c, clipboard := boot(t).join(1, family), &sharedClipboard{towerCode(3, engine.L, engine.J)}
		c.kit.Clipboard = clipboard
		c.choose("Solo", "Practice").place(keys.drop).tap(keys.pause).on("pause").wait(second)
		want(t, "undone", c.choose("Undo").practiceBoard().Space.Cubes(), 0)
		want(t, "redone", c.choose("Redo").practiceBoard().Space.Cubes(), 4)
		want(t, "garbage", c.moveTo("Send garbage").tap(keys.right).choose("Send garbage").practiceBoard().Incoming.Rows(), 5)
		g := c.choose("Paste board").practiceBoard()
		want(t, "pasted", [3]int{g.Space.Cubes(), int(g.Piece.Kind), int(g.Next[0])}, [3]int{27, int(engine.L), int(engine.J)})

		c.choose("Queue").on("queue").tap(keys.up, keys.up, keys.pause).on("pause").choose("Repeat")
		want(t, "queue", c.value("Queue"), "SJ")
		c.choose("Copy board")
		pages, err := fumen.Decode(clipboard.text)
		if err != nil {
			t.Fatal(err)
		}
		wantText(t, pages[0].Comment, "(S)JSJSJ")
		want(t, "copied", strings.Join(pages[0].Field.Rows(), "/"), "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.")

		top := c.choose("Gravity", "Undo", "Resume").on("play").practiceBoard().Piece.Y
		want(t, "gravity outlasts an undo", c.wait(3*second).practiceBoard().Piece.Y, top-3)
		c.tap(keys.pause).wait(second).choose("Watch").on("replay").wait(second)
	}
}

func TestUndoAndRedoHaveFreeButtonsOnAPadAndAStick(t *testing.T) {
	for family, keys := range map[input.Family]struct{ drop, undo, redo string }{
		input.Gamepad: {"Pad Y", "Pad LT", "Pad RT"}, input.Joystick: {"Button 3", "Button 6", "Button 7"},
	} {
		c := boot(t).join(1, family).choose("Solo", "Practice").place(keys.drop)
		want(t, "prompt", c.see().play.Prompts[1].Text, "Undo")
		want(t, "undone", c.tap(keys.undo).practiceBoard().Space.Cubes(), 0)
		want(t, "redone", c.tap(keys.redo).practiceBoard().Space.Cubes(), 4)
	}
}

func TestPracticeIsReviewedWithoutWhatWasUndone(t *testing.T) {
	c := practising(t)
	c.kit.Clipboard = clipboard(towerCode(6, engine.I, engine.O, engine.O))
	c.tap("Escape").choose("Paste", "Resume").place("A", "Space").place("Space").tap("Z", "Z", "G").wait(second)
	before := *c.practiceBoard()
	page := c.place("Space").tap("Escape").choose("Review").awaitReview()
	if len(page.Rows) != 1 {
		t.Fatalf("%d mistakes, want 1", len(page.Rows))
	}
	want(t, "reason", page.Moves.Reason, "Could have cancelled 4 rows")
	want(t, "the move that was kept", page.Moves.Played, before.Ghost())
	want(t, "garbage to try it with", c.tap("Return").on("play").practiceBoard().Incoming.Rows(), 4)
	c.tap("Escape").choose("Leave").on("review").tap("Escape").choose("Resume").on("play")
	want(t, "the first game goes on", c.tap("Z").practiceBoard().Space, before.Space)
}

func TestToppingOutInPracticeIsTakenBack(t *testing.T) {
	c := practising(t)
	c.until("pause", c.lose(0))
	wantText(t, c.kit.Toasts.Shown(), "taken back")
	want(t, "phase", c.tap("Space").on("pause").practiceBoard().Phase, engine.Falling)
	want(t, "cubes", c.wait(second).choose("Start again", "Resume").on("play").practiceBoard().Space.Cubes(), 0)
}

func TestBadQueuesAndCodesAreRefusedAndChangeNothing(t *testing.T) {
	c := practising(t, "rules.board.width=8").place("Space")
	before := *c.practiceBoard()
	c.kit.Clipboard = clipboard("hello")
	wantText(t, c.hold("Left Ctrl").tap("V").kit.Toasts.Shown(), "holds no board")
	wantText(t, c.tap("C").release("Left Ctrl").kit.Toasts.Shown(), "10 wide")
	wantText(t, c.tap("Escape").wait(second).choose("Queue").write("tax").tap("Return").kit.Toasts.Shown(), "only the letters")
	want(t, "board", c.practiceBoard().Space, before.Space)
	want(t, "small letters", c.choose("Queue").write("tti").tap("Return").practiceBoard().Next[1], engine.I)
}

func TestABoardCodeGetsAWellThatItFits(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Practice, Board: towerCode(fumen.Height, engine.I)}, "rules.board.width=6", "rules.board.height=8")
	want(t, "lines", c.place("W", "D", "D", "D", "D", "Space").on("play").practiceBoard().Stats.Lines, 4)
}

func TestAPositionOfAMatchOpensInPracticeAndHandsBack(t *testing.T) {
	c := playing2P(t).place("Space").tap("E")
	match := *c.match()
	(&learn.School{Runner: c.tap("Escape").runner, Config: c.cfg}).PracticeFrom(&match, 0)
	got, played := c.on("play").practiceBoard(), &match.Games[0]
	want(t, "the same position", got.Space == played.Space && got.Next == played.Next && got.Held == played.Held, true)
	want(t, "controls", c.tap("Escape").choose("Leave").on("pause").router.Human, [2]bool{true, true})
}

// finishedBy has a computer play a mode to its end, and returns the path of the replay.
func finishedBy(t *testing.T, level int, mode engine.Mode, flags ...string) string {
	c := bootIn(t, t.TempDir(), Options{Mode: mode, Seed: 99, Seats: [2]*seat.Spec{new(seat.CPU(level))}}, flags...).until("results").settle()
	return c.store.ReplayPath(c.store.Replays()[0].Name)
}

func TestADroppedReplayIsRacedWithItsPiecesAndItsWell(t *testing.T) {
	path := finishedBy(t, 6, engine.Sprint, "rules.board.width=8")
	c := boot(t).choose("Solo", "Race a ghost").drop(path)
	c.await("the race", func() bool { return c.screen() == "countdown" })
	m := c.until("play").match()
	want(t, "the same pieces", m.Games[0].Next, m.Games[1].Next)
	want(t, "width", m.Rules.Width, 8)
	want(t, "ghost", c.names()[1], "Swivel")
	want(t, "the ghost plays", c.wait(5 * second).match().Games[1].Stats.Pieces > 2, true)
	paused := c.tap("Escape").match().Games[1]
	want(t, "and waits in a pause", c.wait(second).match().Games[1], paused)
	want(t, "the next sprint", c.choose("Quit to title", "Solo", "Sprint", "Start").see().play.Race, false)

	c.tap("Escape").wait(second).choose("Quit to title", "Solo", "Race a ghost").drop(showcase)
	wantText(t, c.await("a refusal", func() bool { return c.kit.Toasts.Shown() != "" }).kit.Toasts.Shown(), "sprint or a dig")
}

// followGhost presses keys that put each piece of a dig where a replay has it.
func (c *cabinet) followGhost(path string) {
	recorded, err := replay.ReadFile(path)
	if err != nil {
		c.t.Fatal(err)
	}
	for player := replay.NewPlayer(recorded); !player.Done(); {
		for _, e := range player.Step(nil) {
			switch e.Kind {
			case engine.EventHold:
				c.tap("E")
			case engine.EventLock:
				route, _ := routeTo(c.match(), e.Piece)
				for _, button := range append(route, engine.HardDrop) {
					c.tap(c.router.Bindings[0][input.Keyboard][button][0].String())
				}
				c.run(12)
			default:
			}
		}
	}
}

func TestADigSetsARecordWhoseGhostCanBeRaced(t *testing.T) {
	path, dir := finishedBy(t, 5, engine.Dig), t.TempDir()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(dir, "replays"), fstest.MapFS{"from a friend.replay": {Data: file}}); err != nil {
		t.Fatal(err)
	}
	c := bootIn(t, dir, Options{}, "players.p1.soft_drop=instant").choose("Solo", "Race a ghost")
	c.await("the list", func() bool { return c.see().list.Rows[0].Heading }).choose("Dredge")
	c.await("the race", func() bool { return c.screen() == "countdown" }).until("play").followGhost(path)
	want(t, "verdict", c.on("round").see().play.Banner.Title, "You beat the ghost")
	want(t, "record", c.scores(engine.Dig)[0].Value, c.match().RoundTick)
	want(t, "headline", c.until("initials").wait(second).tap("Return").on("results").see().results.Headline, "You beat the ghost")

	c = c.reboot().choose("Solo", "Race a ghost", "Your best: Dig")
	c.await("the race", func() bool { return c.screen() == "countdown" })
	want(t, "ghost", c.names()[1], "Player 1")

	if err := c.store.DeleteReplay(c.scores(engine.Dig)[0].Replay); err != nil {
		t.Fatal(err)
	}
	c.reboot().choose("Solo", "Race a ghost", "Your best: Dig").awaitNews("no longer in the data folder")
}

func TestPracticeLessonsAndRacesAllocateNothingInASteadyFrame(t *testing.T) {
	ghost, err := replay.ReadFile("../../engine/replay/testdata/v1-modern-sprint.replay")
	if err != nil {
		t.Fatal(err)
	}
	for name, options := range map[string]Options{"practice": {Mode: engine.Practice}, "lesson": {Mode: engine.Tutorial}, "race": {Ghost: ghost}} {
		c := bootIn(t, t.TempDir(), options).until("play")
		for range 200 {
			c.step() // the first frames set the letters
		}
		c.tap("R").until("play").wait(1).settle().eventLog.Close()
		want(t, name, c.allocations(100, c.step), 0)
	}
}
