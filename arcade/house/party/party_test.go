package party_test

import (
	"fmt"
	"strings"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func upNext(c *apptest.Game) string {
	c.T.Helper()
	next := c.On("party").See().Party.Next
	return next[0].Name + " v " + next[1].Name
}

func partyControls(c *apptest.Game) string {
	next := c.See().Party.Next
	return next[0].Controls + " | " + next[1].Controls
}

func TestAPartyTakesOnePressFromEachPlayerAMatch(t *testing.T) {
	for format, matches := range map[string]int{"knockout": 3, "league": 6, "king": 6} {
		c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Di", format)
		for c.Screen() != "champion" {
			loser := 1
			if strings.HasSuffix(upNext(c), "Cy") {
				loser = 0
			}
			c.PlayByKeys(engine.Seat(loser))
		}
		apptest.Want(t, "champion", c.Wait(5 * ui.Second).See().Ceremony.Podium[0].Name, "Cy")
		c.Choose("Standings").On("standings").Tap("Escape").Choose("Title").On("title")
		if fixtures := len(c.LoggedLines("fixture")); fixtures != matches && format != "king" || fixtures < matches {
			t.Errorf("%s logs %d fixtures", format, fixtures)
		}
		apptest.Want(t, "logged", fmt.Sprintf("%s", c.LoggedLines("champion")), `[map[event:"champion" name:"Cy"]]`)
		c.Reboot().On("title")
	}
}

func TestAPartyIsSetUpOnEachDeviceAlone(t *testing.T) {
	for family, keys := range map[input.Family][2]string{input.Keyboard: {"Return", "Escape"}, input.Gamepad: {"Pad A", "Pad B"}, input.Joystick: {"Button 1", "Button 2"}} {
		c := apptest.Boot(t)
		if family != input.Keyboard {
			c.Join(1, family)
		}
		c.Choose("Party", "Start").On("party-setup")
		c.Choose("Entrants", "Add a guest", "Add a computer", "Loam", "Add a computer", "Loam", "Guest 1", "Assist", "Assist").Tap(keys[1], keys[1])
		c.Choose("Format", "Format", "Start").Wait(ui.Second)
		apptest.Want(t, "next", upNext(c), "Guest 1 v Loam")
		apptest.Want(t, "twin", c.See().Party.Table.Rows[2].Name, "Loam #2")
		apptest.Want(t, "assist", c.Tap(keys[0]).On("countdown").Match().Players[0].Assist, 2)
	}
}

func TestPadsArePassedRoundAndThoseNotPlayingDisturbNothing(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2, 3, 4)
	apptest.Want(t, "suggested", partyControls(c), "Pad 1: Pad | Pad 2: Pad")
	apptest.Want(t, "crossed", partyControls(c.TapOn(2, "Pad Left")), "Pad 2: Pad | Pad 1: Pad")
	c.TapOn(4, "Pad A").On("party").TapOn(1, "Pad A").Until("play").Wait(ui.Second)
	c.TapOn(2, "Pad Start", "Pad Y").TapOn(3, "Pad Start", "Pad Y").Send(input.Event{Kind: input.PadRemoved, Device: 2}).On("play")
	apptest.Want(t, "pieces", c.Match().Totals(0).Pieces+c.Match().Totals(1).Pieces, 0)
	c.TapOn(4, "Pad Y")
	apptest.Want(t, "the left's pieces", c.Match().Totals(0).Pieces, 1)
	c.TapOn(1, "Pad Start").Wait(ui.Second).TapOn(3, "Pad B", "Pad A").On("pause")

	c.TapOn(1, "Pad Start").Until("play").Send(input.Event{Kind: input.PadRemoved, Device: 4}).On("pause").Wait(ui.Second)
	c.TapOn(3, "Pad A").On("pause").TapOn(3, "Pad A").Until("play").Wait(ui.Second).TapOn(3, "Pad Y")
	apptest.Want(t, "on a spare pad", c.Match().Totals(0).Pieces, 2)
}

func TestAnOwnPadPlaysOnlyForItsOwnerAlsoAfterARestart(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2)
	c.Tap("Escape").Choose("Entrants", "Cy", "Controls").On("own-pad").TapOn(1, "Pad X").On("entrant")
	c = c.Reboot("rules.first_to=1").Choose("Carry on").Plug(2, 1).Wait(ui.Second)
	apptest.Want(t, "controls", partyControls(c), "Pad 2: Pad | Keyboard")
	c.TapOn(1, "Pad A").TapOn(2, "Pad A").On("party").Tap("Return").Finish(1)
	apptest.Want(t, "next", upNext(c)+": "+partyControls(c), "Ana v Cy: Pad 2: Pad | Own pad (1)")
	c.TapOn(1, "Pad A").TapOn(2, "Pad A").On("countdown")
}

func TestPlayersWhoAreStillTappingDoNotStartTheNextPairsMatch(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Di", "").Tap("Space").Tap("Return").On("countdown")
	c.Until("round", c.Lose(1))
	for range 100 {
		c.Tap("Space").Tap("Return").Wait(ui.Second / 6)
	}
	apptest.Want(t, "next", upNext(c), "Bo v Cy")
	c.Wait(ui.Second).Tap("Space").Tap("Return").On("countdown")
}

func TestAPartyIsOfferedAgainUntilItIsDeclined(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Di", "").PlayByKeys(1)
	c = c.Reboot().On("party-offer").Choose("Not now").Reboot().On("title").Choose("Party", "Carry on")
	apptest.Want(t, "next", upNext(c), "Bo v Cy")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "ana,bo,cy,di", "")
	apptest.Want(t, "by the same command", upNext(c), "Bo v Cy")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "Ana,Bo,Cy,Dii", "").On("party-offer").Tap("Return")
	apptest.Want(t, "after a slip in the command", upNext(c), "Bo v Cy")
	c.PowerOff()
	apptest.Want(t, "another", upNext(apptest.BootParty(t, c.Dir, "Ed,Flo,Gus", "").On("party-offer").Choose("Start the new")), "Flo v Gus")
}

func TestSavedPlayersBringTheirSettingsAndAnUndoGivesTheirRatingsBack(t *testing.T) {
	c := apptest.Boot(t)
	roster := players.Roster{Store: c.Store}
	for _, name := range []string{"Ana", "Bo"} {
		if _, err := roster.Add(name, map[string]string{"assist": fmt.Sprint(len(name)), "das_ms": "99"}); err != nil {
			t.Fatal(err)
		}
	}
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "ana,BO,Cy", "king")
	roster.Store = c.Store
	apptest.Want(t, "colour", c.See().Party.Next[1].Look.Colour, players.Colours[1])
	seated := c.Tap("Space", "Return").Match().Players
	apptest.Want(t, "over the board", c.See().Play.Boards[1].Player, pages.Player{Name: "Bo", Badge: "Assist 2", Ghost: true, Look: pages.Look{Colour: players.Colours[1], Emblem: players.Emblems[1]}})
	apptest.Want(t, "settings", [3]int{seated[0].Assist, seated[1].Assist, seated[1].DASMillis}, [3]int{3, 2, 99})
	c.Finish(0)
	ana, _ := roster.Find("Ana")
	bo, _ := roster.Find("Bo")
	if won, _ := bo.Against(ana.Who()); won != 1 || bo.Rating <= ana.Rating {
		t.Errorf("after a win: %+v and %+v", bo, ana)
	}
	c.Tap("Escape").Choose("Last results").On("results").Wait(2 * ui.Second).Choose("Back to the party").Wait(ui.Second)
	apptest.Want(t, "again", upNext(c.Tap("Escape").Choose("Undo", "Undo")), "Ana v Bo")
	if bo, _ = roster.Find("Bo"); bo.Rating != players.FirstRating || len(bo.Won) > 0 {
		t.Errorf("after the undo: %+v", bo)
	}
	c.Wait(ui.Second).Tap("Escape").Choose("Quit to title", "Versus")
	apptest.Want(t, "afterwards", c.Names(), [2]string{"Player 1", "Player 2"})
}

func TestTheTimeLeftFollowsThePaceOfTheParty(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Di,Ed", "league")
	apptest.WantText(t, c.See().Party.Progress, "About 16 minutes left")
	apptest.WantText(t, c.PlayByKeys(0).PlayByKeys(0).See().Party.Progress, "About 6 minutes left")
}

func TestEvenItUpHelpsTheLowerRatedInAParty(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,cpu:6,Bo", "king").Tap("Escape").Choose("Rules", "Even it up").Tap("Escape", "Escape")
	shown := c.See().Party.Next[0].Handicap
	if assist := c.Tap("Space").Match().Players[0].Assist; assist == 0 || shown != fmt.Sprint("Assist ", assist) {
		t.Errorf("%q is shown, and %d is played", shown, assist)
	}
}

func TestEntrantsComeLateAndLeave(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "").Tap("Escape").Choose("Entrants", "Add names").Write("Di").Tap("Return", "Return", "Escape", "Escape")
	apptest.Want(t, "the bye is taken", upNext(c), "Ana v Di")
	c.Tap("Escape").Choose("Give the match", "Di").Wait(ui.Second).Tap("Escape").Choose("Entrants", "Bo", "Leave").Tap("Escape", "Escape")
	apptest.Want(t, "after a walkover", upNext(c), "Cy v Di")
	c.Tap("Escape").Choose("Entrants", "Di", "Leave").On("champion").Wait(2 * ui.Second)
	apptest.Want(t, "back", upNext(c.Choose("Undo", "Undo")), "Cy v Di")
}

func TestComputersPlayOffScreenUnlessWatched(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "cpu:1,cpu:1,cpu:2", "league")
	c.Tap("Return").On("countdown").Tap("Escape").Wait(ui.Second).Choose("Stop watching")
	apptest.Eventually(t, "a champion", func() bool {
		if c.Run(30); c.Runner.InMatch() {
			t.Fatal("a match is on screen")
		}
		return c.Screen() == "champion"
	})
	for _, step := range c.Store.Party().Steps {
		if step.Kind != saved.OffScreen || step.Ticks < engine.TicksPerSecond || step.Scores[0].Rounds+step.Scores[1].Rounds != 1 {
			t.Errorf("%+v was not played out", step)
		}
	}
	fixtures := c.LoggedLines("fixture")
	apptest.Want(t, "fixtures", len(fixtures), 3)
	apptest.Want(t, "names", string(fixtures[0]["names"]), `["CPU 1","CPU 1 #2"]`)
}

func TestAPartysPagesAllocateNothingWhileTheyWait(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy,Di,Ed", "").Plug(1).Settle().Wait(3 * ui.Second).Wait(1)
	apptest.Want(t, "allocations", c.Allocations(20, func() { c.Wait(1) }), 0)
}

func TestAnyPadPlaysATrialBoardBetweenMatches(t *testing.T) {
	c := apptest.BootParty(t, t.TempDir(), "Ana,Bo,Cy", "league").Plug(1, 2, 3).PlayByKeys(1).Wait(ui.Second)
	c.Tap("Escape").Choose("Options", "Handling").MoveTo("Try it")
	column := func() int { return int(c.Wait(1).See().Menu.Board.Games[0].Piece.X) }
	start := column()
	c.TapOn(3, "Pad A", "Pad Left")
	apptest.Want(t, "by pad", column(), start-1)
	c.Wait(5*ui.Second).Tap("Return", "A")
	apptest.Want(t, "by keyboard", column(), start-2)

	c.Wait(5*ui.Second).TapOn(3, "Pad B", "Pad B", "Pad B").On("party").Wait(ui.Second)
	c.Tap("Space").On("party").Tap("Return").On("countdown")
	apptest.Want(t, "a pad is left in a seat", c.Router.Paths(), [engine.MaxSeats]string{})
}
