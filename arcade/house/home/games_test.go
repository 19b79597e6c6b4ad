package home_test

import (
	"fmt"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// finish brings a game for points to its last second, with the right board ahead.
func finish(c *apptest.Game) *apptest.Game {
	m := c.Runner.Match()
	m.RoundTick, m.Games[1].Stats.Score = m.Rules.Contest.Ticks-ui.Second, 700
	return c.Until("round")
}

func TestAPartyGameIsChosenOnTheReadyScreenAndExplainedOnce(t *testing.T) {
	apptest.InEveryLanguage(t, func(t *testing.T) {
		c := apptest.Boot(t).Choose("Versus", "Game").On("games")
		for range engine.PartyGames() {
			c.Tap("Right").Wait(ui.Second)
		}
		c.Tap("Return").On("ready").Tap("Return").On("primer").Tap("Return").On("primer")
		c.Wait(play.PrimerTicks).On("countdown").Until("play")
		apptest.Want(t, "items", c.Runner.Match().Rules.Items.On(), true)
		finish(c).Until("results").Wait(2 * ui.Second)
		apptest.Want(t, "the winner's result", c.See().Results.Players[1].Result, 700)
		c.Tap("Return").On("countdown")
	})
}

func TestTheCardCanBeSkippedAndWaitsForALostPad(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Race}).On("primer").Join(1, input.Gamepad)
	c.Send(input.Event{Kind: input.PadRemoved, Device: 1}).On("pause").Wait(2 * play.PrimerTicks)
	c.Choose("Resume").On("primer").Wait(ui.Second).Tap("Return").On("countdown")
}

func TestAWinByLotIsCalledOne(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Score}).Until("play")
	c.Runner.Match().RoundTick = c.Match().Rules.Contest.Ticks
	apptest.Want(t, "the banner", c.Until("round").Wait(1).See().Play.Banner.Subtitle, "wins the tie by lot")
	apptest.WantText(t, c.Until("results").See().Results.Headline, "wins by lot")
}

func TestAPartyGameMovesNoRatingAndMakesNoStreak(t *testing.T) {
	c := apptest.AnaAgainstBo(t)
	before := c.Player("Bo").Rating
	finish(c.Choose("Game", "Score", "Start").Until("play"))
	apptest.Want(t, "the banner", c.Wait(1).See().Play.Banner.Subtitle, "wins by 700 points")
	c.Until("results").Settle()
	apptest.Want(t, "the rating", c.Player("Bo").Rating, before)
	apptest.Want(t, "records", len(c.Scores(engine.Versus))+len(c.Scores(engine.Score)), 0)
	apptest.Want(t, "matches won", c.See().Results.Players[1].Tally, 1)
}

func TestItemsInVersusAreChosenInTheSetUpAndLogged(t *testing.T) {
	seats := [engine.MaxSeats]*seat.Spec{new(seat.CPU(3)), new(seat.CPU(3))}
	c := apptest.BootIn(t, t.TempDir(), app.Options{Seats: seats, Seed: 1}).Choose("Vs computer", "Set-up", "More settings", "Items").WantSetting("rules.items", "true")
	c.Tap("Escape", "Escape").On("ready").Tap("Left", "Return").Until("play").Wait(45 * ui.Second)
	fired := c.Runner.Match().Games[0].Items.Fired + c.Runner.Match().Games[1].Items.Fired
	lines := c.LoggedLines("item")
	if len(lines) != fired || fired == 0 {
		t.Fatalf("%d items fired, and %d were logged", fired, len(lines))
	}
	for _, field := range []string{"tick", "seat", "name"} {
		apptest.Want(t, fmt.Sprint("the event has ", field), lines[0][field] != nil, true)
	}
}

func TestComputersOfOneLevelAreNumberedOnScreenOnly(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1", "rules.board.height=8", "players.p1.seat=cpu:1", "players.p2.seat=cpu:1").Choose("Vs computer")
	twins := [2]string{"Pip", "Pip #2"}
	apptest.Want(t, "the cards", c.Names(), twins)
	apptest.Want(t, "the boards", c.Choose("Start").Names(), twins)
	c.Until("results")
	apptest.Want(t, "the results", c.See().Results.Players[1].Name, twins[1])
	c = c.Reboot().Choose("Records", "Replays").Settle()
	c.Await("the list", func() bool { return strings.HasPrefix(c.See().List.Rows[0].Label, "Pip vs Pip #2") })
	apptest.Want(t, "the replay", c.Tap("Return").Until("replay").Names(), twins)
}
