package app

import (
	"testing"

	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (c *cabinet) awaitReview() *pages.Review {
	c.t.Helper()
	c.on("review").await("the review", func() bool {
		c.run(1)
		return !c.see().review.Working
	})
	return c.wait(0).see().review
}

func (c *cabinet) awaitHint(side engine.Seat) engine.Piece {
	c.t.Helper()
	return c.await("a hint", func() bool { return c.see().play.Seats[side].Hint.Kind != engine.Empty }).see().play.Seats[side].Hint
}

// lostMatch is on the results of one round, in which the left player dropped every piece in the middle.
func lostMatch(c *cabinet) *cabinet {
	return c.choose("Vs computer", "Start").until("results", c.lose(0)).wait(2 * second)
}

func TestAGameIsReviewedOnEachDeviceAlone(t *testing.T) {
	for family, keys := range map[input.Family]struct{ back, hold string }{
		input.Keyboard: {"Escape", "E"}, input.Gamepad: {"Pad B", "Pad LB"}, input.Joystick: {"Button 2", "Button 4"},
	} {
		c := boot(t, "rules.first_to=1")
		if family != input.Keyboard {
			c.join(1, family)
		}
		page := lostMatch(c).choose("Review").awaitReview()
		if len(page.Players) != 2 || page.Players[0].Percent > 70 || page.Moves == nil || page.Moves.Seat != 0 {
			t.Fatalf("the review shows %+v", page)
		}
		first := *page.Moves
		want(t, "reason", first.Reason, page.Rows[page.Cursor].Label)
		if c.tap(menuKeys[family][0]).see().review.Moves.Before == first.Before {
			t.Error("the next row shows the same board")
		}
		c.tap(keys.back).on("results").choose("Title")

		c.choose("Records", "Replays").settle().await("the list", func() bool { return c.see().list.Rows[0].Value != "" })
		c.tap(menuKeys[family][2]).await("the viewer", func() bool { return c.screen() == "replay" })
		want(t, "from the viewer", c.tap(keys.hold).awaitReview().Moves.Played, first.Played)
		c.tap(keys.back).on("replay")
	}
}

func TestTheHintIsOnItsOwnersBoardInTheMatchAndTheReplay(t *testing.T) {
	c := boot(t, "rules.first_to=1").choose("Options", "Handling", "Hint").tap("Escape", "Escape")
	c.choose("Versus", "Start").until("play").wait(2)
	hint := c.awaitHint(0)
	want(t, "kind", hint.Kind, c.match().Games[0].Piece.Kind)
	wantText(t, c.see().play.Seats[0].Badge, "Hint")
	want(t, "the other board", c.see().play.Seats[1].Hint, engine.Piece{})

	c.until("results", c.lose(1)).wait(2 * second)
	want(t, "streaks", len(c.scores(engine.Versus)), 0)
	want(t, "in the replay", c.choose("Replay").wait(1).awaitHint(0), hint)
}

func TestAHintedGameSetsNoRecord(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Marathon}, "players.p1.hint=true")
	c.until("results", c.lose(0))
	want(t, "records", len(c.scores(engine.Marathon)), 0)
}

func TestOnlineBothSeeTheHintAndCanReview(t *testing.T) {
	f := newFriends(t)
	f.guest.choose("Options", "Handling", "Hint").tap("Escape", "Escape")
	f.meet()
	f.play("Ready")
	f.until("both pieces", func() bool {
		return f.host.match().Games[1].Phase == engine.Falling && f.guest.match().Games[0].Phase == engine.Falling
	})
	want(t, "the guest's hint, at the host", f.host.awaitHint(1), f.guest.awaitHint(0))
	wantText(t, f.host.see().play.Seats[1].Badge, "Hint")
	want(t, "the host's board", f.guest.see().play.Seats[1].Hint, engine.Piece{})

	drop := f.host.lose(0)
	f.until("the end", func() bool { drop(); return f.guest.screen() == "results" })
	f.run(2 * second)
	page := f.guest.choose("Review").awaitReview()
	want(t, "who erred", page.Players[page.Moves.Seat].Name, "Ana")
}

func TestTryItFromHereOpensThePositionAndComesBack(t *testing.T) {
	c := boot(t, "rules.first_to=1")
	before := *lostMatch(c).choose("Review").awaitReview().Moves.Before
	g := &c.tap("Return").on("play").match().Games[0]
	want(t, "stack", g.Space, before.Space)
	want(t, "falling", g.Piece.Kind, before.Piece.Kind)
	want(t, "previews", g.Next, before.Next)
	want(t, "waiting", g.Incoming.Rows(), before.Incoming.Rows())
	c.tap("Escape").choose("Leave").on("review")
}
