package viewer_test

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func TestAGameIsReviewedOnEachDeviceAlone(t *testing.T) {
	for family, keys := range map[input.Family]struct{ back, hold string }{
		input.Keyboard: {"Escape", "E"}, input.Gamepad: {"Pad B", "Pad LB"}, input.Joystick: {"Button 2", "Button 4"},
	} {
		c := apptest.Boot(t, "rules.first_to=1")
		if family != input.Keyboard {
			c.Join(1, family)
		}
		page := apptest.LostMatch(c).Choose("Review").AwaitReview()
		if len(page.Players) != 2 || page.Players[0].Percent > 70 || page.Moves == nil || page.Moves.Seat != 0 {
			t.Fatalf("the review shows %+v", page)
		}
		first := *page.Moves
		apptest.Want(t, "reason", first.Reason, page.Rows[page.Cursor].Label)
		if c.Tap(apptest.MenuKeys[family][0]).See().Review.Moves.Before == first.Before {
			t.Error("the next row shows the same board")
		}
		c.Tap(keys.back).On("results").Choose("Title")

		c.Choose("Records", "Replays").Settle().Await("the list", func() bool { return c.See().List.Rows[0].Value != "" })
		c.Tap(apptest.MenuKeys[family][2]).Await("the viewer", func() bool { return c.Screen() == "replay" })
		apptest.Want(t, "from the viewer", c.Tap(keys.hold).AwaitReview().Moves.Played, first.Played)
		c.Tap(keys.back).On("replay")
	}
}

func TestTheHintIsOnItsOwnersBoardInTheMatchAndTheReplay(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1").Choose("Options", "Handling", "Hint").Tap("Escape", "Escape")
	c.Choose("Versus", "Start").Until("play").Wait(2)
	hint := c.AwaitHint(0)
	g := &c.Match().Games[0]
	apptest.Want(t, "the falling piece, or the one that hold gives", hint.Kind == g.Piece.Kind || hint.Kind == g.Next[0], true)
	apptest.WantText(t, c.See().Play.Boards[0].Badge, "Hint")
	apptest.Want(t, "the other board", c.See().Play.Boards[1].Hint, engine.Piece{})

	c.Until("results", c.Lose(1)).Wait(2 * ui.Second)
	apptest.Want(t, "streaks", len(c.Scores(engine.Versus)), 0)
	apptest.Want(t, "in the replay", c.Choose("Replay").Wait(1).AwaitHint(0), hint)
}

func TestAHintedGameSetsNoRecord(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Marathon}, "players.p1.hint=true")
	c.Until("results", c.Lose(0))
	apptest.Want(t, "records", len(c.Scores(engine.Marathon)), 0)
}

func TestTryItFromHereOpensThePositionAndComesBack(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1")
	before := *apptest.LostMatch(c).Choose("Review").AwaitReview().Moves.Before
	g := &c.Tap("Return").On("play").Match().Games[0]
	apptest.Want(t, "stack", g.Space, before.Space)
	apptest.Want(t, "falling", g.Piece.Kind, before.Piece.Kind)
	apptest.Want(t, "previews", g.Next, before.Next)
	apptest.Want(t, "waiting", g.Incoming.Rows(), before.Incoming.Rows())
	c.Tap("Escape").Choose("Leave").On("review")
}
