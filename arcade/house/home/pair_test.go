package home_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/replay"
	"isodrop/input"
)

func readyToShare(t *testing.T, flags ...string) *apptest.Game {
	return apptest.Boot(t, flags...).Choose("Co-op", "Two in one well").On("ready")
}

// scoreAndTopOut gives each of the two some lines, and then has the first drop every piece where it appears.
func scoreAndTopOut(c *apptest.Game) *apptest.Game {
	m := c.Until("play").Match()
	m.Games[0].Stats.Lines, m.Games[1].Stats.Lines = 2, 3
	return c.Until("initials", c.Lose(0)).Wait(play.MashTicks)
}

func TestAPairHasOneRecordThatBothSign(t *testing.T) {
	c := scoreAndTopOut(readyToShare(t, "players.p1.name=Ana", "players.p2.name=Bo").Choose("Start"))
	apptest.Want(t, "before anyone signs", c.Scores(engine.Coop)[0].Initials, "ANA+BO")
	c.Wait(ui.Second).Write("xyz").Tap("Return").On("initials").Wait(2 * ui.Second).Write("uvw").Tap("Return").On("results")
	page, entries := c.See().Results, c.Scores(engine.Coop)
	apptest.Want(t, "records", len(entries), 1)
	apptest.Want(t, "initials", entries[0].Initials, "XYZ+UVW")
	apptest.Want(t, "score", entries[0].Value, page.Players[0].Stats.Score+page.Players[1].Stats.Score)
	apptest.Want(t, "lines", entries[0].Lines, 5)
	apptest.Want(t, "tables", len(c.Store.Tables()), 1)
	apptest.Want(t, "rules", c.Store.Tables()[0].Rules, "modern")
	for _, row := range page.Rows {
		if row.Label == "Review" {
			t.Error("the coach is offered")
		}
	}
}

func TestHelpGivesAPairATableOfItsOwn(t *testing.T) {
	c := readyToShare(t, "players.p1.assist=4").Choose("CPU partner").Tap("Left").Choose("Start")
	apptest.Want(t, "assist", c.Until("play").Match().Players[0].Assist, 4)
	scoreAndTopOut(c).Wait(ui.Second).Tap("Return").On("results")
	apptest.Want(t, "rules", c.Store.Tables()[0].Rules, "modern, with computer, assisted")
	apptest.Want(t, "initials", c.Store.Scores(c.Store.Tables()[0])[0].Initials, "P1+CPU")
}

func TestAComputerPartnerDoesNotBecomeTheNextOpponent(t *testing.T) {
	c := readyToShare(t).Choose("CPU partner").Tap("Up").Choose("Swap sides")
	apptest.Want(t, "the partner's level", c.See().Ready.Cards[0].Look.Character, play.FirstPartner+1)
	c.WantSetting("players.p1.seat", "human").WantSetting("players.p2.seat", "human")
	apptest.Want(t, "with two people again", c.Tap("Left", "Left", "Left", "Left").Choose("Two people").See().Ready.Cards[0].Look.Character, 0)
}

func TestASharedWellPausesForALostPadAndKeepsItsScoreWhenLeft(t *testing.T) {
	c := readyToShare(t).Join(1, input.Gamepad).Join(2, input.Gamepad).Choose("Start").Until("play").Wait(ui.Second)
	m := c.TapOn(2, "Pad Up").Match()
	apptest.Want(t, "pieces", [2]int{m.Games[0].Stats.Pieces, m.Games[1].Stats.Pieces}, [2]int{0, 1})
	m.Games[1].Stats.Lines = 1
	c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).On("pause").Venue.ShowTitle()
	apptest.Want(t, "records", len(c.Scores(engine.Coop)), 1)
}

func TestAPairsGameIsLoggedAndReplays(t *testing.T) {
	c := readyToShare(t).Choose("CPU partner").Tap("Left").Choose("Start").Until("play").Wait(60 * ui.Second)
	c.Until("round", c.Lose(0)).Settle()
	apptest.Want(t, "winners", string(c.LoggedLines("match")[0]["winners"]), "[]")
	recorded, err := replay.ReadFile(c.Store.ReplayPath(c.Store.Replays()[0].Name))
	if err != nil {
		t.Fatal(err)
	}
	if result, err := recorded.Verify(); err != nil || result.Players[1].Lines == 0 {
		t.Errorf("%+v, %v", result, err)
	}
}

func TestASharedWellFitsInEveryLanguage(t *testing.T) {
	apptest.InEveryLanguage(t, func(t *testing.T) {
		c := apptest.Boot(t, "players.p1.assist=4").Choose("Co-op").Wait(1).Choose("Two in one well").Wait(1).Choose("CPU partner").Wait(1)
		c.Choose("Set-up").Wait(1).Tap("Escape", "Left", "Left").Choose("Start").Until("play").Wait(40 * ui.Second)
		scoreAndTopOut(c).Wait(ui.Second).Tap("Return").On("results").Wait(ui.Second).Choose("Scores").Wait(1)
	})
}

func TestASteadyFrameOfASharedWellAllocatesNothing(t *testing.T) {
	c := readyToShare(t).Choose("Start").Until("play").Wait(2 * ui.Second)
	apptest.Want(t, "allocations", c.Allocations(20, func() { c.Wait(1) }), 0)
}
