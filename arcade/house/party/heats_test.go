package party_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

const eight = "Ana,Bo,Cy,Di,Ed,Flo,Gus,Hal"

func bootHeats(t *testing.T, dir, entrants, format, game string, boards int) *apptest.Game {
	t.Helper()
	request, err := party.ParseRequest(entrants, party.Terms{Format: format, Game: game, Boards: &boards})
	if err != nil {
		t.Fatal(err)
	}
	return apptest.BootIn(t, dir, app.Options{Party: &request}, "rules.board.height=8")
}

// cards lists one thing that each card of the next match says.
func cards(c *apptest.Game, field func(pages.Contender) string) string {
	c.T.Helper()
	var all []string
	for _, card := range c.On("party").See().Party.Next {
		all = append(all, field(card))
	}
	return strings.Join(all, " | ")
}

func name(c pages.Contender) string     { return c.Name }
func controls(c pages.Contender) string { return c.Controls }
func call(c pages.Contender) string     { return c.Call }

func press(c *apptest.Game, pads ...input.Device) *apptest.Game {
	for _, pad := range pads {
		c.Wait(ui.Second/2).TapOn(pad, "Pad A")
	}
	return c
}

// finishHeat has the boards go out one after another, which leaves the one that is not listed.
func finishHeat(c *apptest.Game, losers ...engine.Seat) *apptest.Game {
	c.T.Helper()
	c.On("countdown").Until("round", func() {
		if c.Screen() == "play" {
			m := c.Runner.Match()
			c.Lose(losers[slices.IndexFunc(losers, func(s engine.Seat) bool { return m.Places[s] == 0 })])()
		}
	})
	for c.Screen() == "round" {
		c.Run(1)
	}
	return c.Wait(ui.Second)
}

func TestEightPeopleOnFourPadsPlayAKnockoutInHeats(t *testing.T) {
	c := bootHeats(t, t.TempDir(), eight, "", "", 4).Plug(1, 2, 3, 4)
	apptest.Want(t, "first", cards(c, name), "Ana | Di | Ed | Hal")
	apptest.Want(t, "in turn", cards(c, call), "Press when ready | Press in a moment | Press in a moment | Press in a moment")
	apptest.Want(t, "occasion", c.See().Party.Occasion, pages.SemiFinal)
	apptest.Want(t, "controls shown", len(c.See().Party.Next[3].Keys), 6)
	apptest.Want(t, "whichever pads they took", cards(press(c, 3, 3, 1), controls), "Pad 3: Pad | Pad 1: Pad | Any free pad | Any free pad")
	press(c, 4, 2).On("countdown")
	apptest.Want(t, "during the match", c.See().Play.Caption, text.Facts("Semi-final", "Up next: Bo, Cy, Flo, Gus"))
	finishHeat(c, 0, 1, 2)
	apptest.Want(t, "news", c.See().Party.News, "Hal beat Ed, Di, Ana")
	finishHeat(press(c, 1, 2, 3, 4), 3, 2, 0)

	apptest.Want(t, "the final", cards(c, name), "Bo | Cy | Ed | Hal")
	apptest.Want(t, "those who stay on keep their pads", cards(c, controls), "Keep pad 1 | Keep pad 2 | Any free pad | Any free pad")
	apptest.Want(t, "occasion", c.See().Party.Occasion, pages.Final)
	apptest.Want(t, "controls shown again", len(c.See().Party.Next[3].Keys), 0)
	c.PowerOff()
	c = bootHeats(t, c.Dir, eight, "", "", 4).Plug(1, 2, 3, 4)
	press(c, 4, 2, 3, 1).Until("play").Wait(ui.Second).TapOn(4, "Pad Y")
	apptest.Want(t, "Ed's pieces", c.Match().Totals(2).Pieces, 1)
	c.TapOn(1, "Pad Start").Wait(ui.Second).Choose("Restart", "Restart")
	podium := finishHeat(c, 0, 3, 1).On("champion").See().Ceremony.Podium
	apptest.Want(t, "podium", podium[0].Name+podium[1].Name+podium[2].Name, "EdCyHal")
	apptest.Want(t, "logged", string(c.LoggedLines("fixture")[0]["names"]), `["Bo","Cy","Ed","Hal"]`)
}

func TestAPartyGameIsOneRoundWhateverTheLengthOfVersus(t *testing.T) {
	c := bootHeats(t, t.TempDir(), "Ana,Bo,Cy", "cup", "race", 3).Plug(1, 2, 3)
	c.Tap("Escape").Choose("Rules", "First to").Tap("Escape", "Escape")
	apptest.Want(t, "the party's rounds", c.Store.Party().Rounds, 2)
	rules := press(c, 1, 2, 3).Until("play").Match().Rules
	apptest.Want(t, "rounds and lines", fmt.Sprint(rules.FirstTo, rules.Contest.Lines), "1 40")
}

func TestHelpCanBeAskedForInThePauseOfAHeat(t *testing.T) {
	c := press(bootHeats(t, t.TempDir(), "Ana,Bo,Cy", "cup", "", 3).Plug(1, 2, 3), 1, 2, 3).Until("play")
	c.Tap("Escape").Wait(ui.Second).Choose("Who needs help?").MoveTo("Cy").Tap("Right", "Escape", "Escape").Until("play")
	apptest.Want(t, "Cy's assist, now and in the party", fmt.Sprint(c.Match().Players[2].Assist, c.Store.Party().Entrants[2].Assist), "2 2")
}

func TestTheLastHeatOfACupIsAFinal(t *testing.T) {
	c := bootHeats(t, t.TempDir(), "Ana,Bo,Cy", "cup", "", 3).Plug(1, 2, 3)
	for range 3 {
		apptest.Want(t, "before it", c.See().Party.Occasion, pages.Ordinary)
		c.Wait(ui.Second).Tap("Escape").Choose("Give the match", "Cy", "Ana")
	}
	page := press(c, 1, 2, 3).On("countdown").See().Play
	apptest.Want(t, "billed", fmt.Sprint(page.Occasion == pages.Final, " ", page.Stage), "true Final")
}

func TestALastHeatWithoutALeaderIsNoFinal(t *testing.T) {
	c := bootHeats(t, t.TempDir(), "Ana,Bo,Cy", "cup", "", 2)
	for _, winner := range []string{"Ana", "Ana", "Bo", "Bo", "Cy"} {
		c.Wait(ui.Second).Tap("Escape").Choose("Give the match", winner)
	}
	apptest.Want(t, "who plays", cards(c, name), "Cy | Bo")
	apptest.Want(t, "billed", c.See().Party.Stage, "Last match")
}

func TestAHostWhoIsOutOfTimeEndsThePartyAndMayUndoThat(t *testing.T) {
	for _, format := range []string{"cup", "league"} {
		c := bootHeats(t, t.TempDir(), eight, format, "", 4).Tap("Escape").Choose("Rules")
		apptest.Want(t, "before any match", c.See().List.Rows[c.Row("End the party")].Disabled, true)
		c.Tap("Escape").Choose("Give the match", "Cy", "Ana", "Di").Wait(ui.Second)
		next := cards(c, name)
		c.Tap("Escape").Choose("Rules, or end early", "End the party now", "End it")
		apptest.Want(t, "champion", c.On("champion").See().Ceremony.Podium[0].Name, "Cy")
		apptest.Want(t, "logged", string(c.LoggedLines("champion")[0]["name"]), `"Cy"`)
		c = c.Reboot().Choose("Party", "Last party").Wait(10*ui.Second).Choose("Undo", "Undo")
		apptest.Want(t, "up next again", cards(c, name), next)
	}
}

func TestTheBoardsWithNoKeysGetThePads(t *testing.T) {
	c := bootHeats(t, t.TempDir(), "Ana,Bo,Cy,Di", "cup", "", 4).Plug(1)
	apptest.Want(t, "with one pad", cards(c, controls), "Keyboard | Keyboard | Any free pad | No controls")
	press(c.Tap("Space", "Return"), 1).Tap("Return").On("party")
	press(c.Plug(2), 2).On("countdown")

	c = bootHeats(t, t.TempDir(), "cpu:1,cpu:2,Ana,Bo", "cup", "", 4)
	apptest.Want(t, "people sit where the keys are", cards(c, controls), "Keyboard | Keyboard | Computer | Computer")
	c.Tap("Space", "Return").On("countdown")
}

func TestAPadMovesAlongTheHeat(t *testing.T) {
	c := press(bootHeats(t, t.TempDir(), "Ana,Bo,Cy", "cup", "", 3).Plug(1, 2, 3), 2).Wait(ui.Second).TapOn(2, "Pad Right", "Pad Right")
	apptest.Want(t, "moved", cards(c, controls), "Any free pad | Any free pad | Keep pad 2")
	press(c, 2, 3, 1).On("countdown")
	for side, want := range []input.Device{3, 1, 2} {
		pad, _ := c.Router.PadAt(engine.Seat(side))
		apptest.Want(t, "seated", pad, want)
	}
}

func TestAHeatIsRatedAndUndone(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana", "Bo", "Cy")
	c.PowerOff()
	c = finishHeat(press(bootHeats(t, c.Dir, "Ana,Bo,Cy", "cup", "", 3).Plug(1, 2, 3), 1, 2, 3), 0, 1).Reboot()
	ratings := func() string { return fmt.Sprint(c.Player("Ana").Rating, c.Player("Bo").Rating, c.Player("Cy").Rating) }
	apptest.Want(t, "ratings", ratings(), "960 1000 1040")
	apptest.Want(t, "Cy's row", fmt.Sprint(c.Choose("Carry on").See().Party.Table.Rows[0].Figures), "[6 1 3]")
	apptest.Want(t, "what Bo earned", c.See().Party.Table.Rows[1].Note, "+3 points")
	c.Wait(ui.Second).Tap("Escape").Choose("Undo", "Undo")
	apptest.Want(t, "undone", ratings(), fmt.Sprint(players.FirstRating, players.FirstRating, players.FirstRating))
}

func TestAGivenHeatAsksForEveryPlace(t *testing.T) {
	c := bootHeats(t, t.TempDir(), eight, "cup", "", 4).Tap("Escape").Choose("Give the match", "Cy", "Ana", "Di")
	var table []string
	for _, row := range c.See().Party.Table.Rows[:3] {
		table = append(table, row.Name+row.Figures[0])
	}
	apptest.Want(t, "table", fmt.Sprint(table), "[Cy6 Ana4 Di2]")
}

func TestTheSetUpProposesWhatFitsTheHostsTime(t *testing.T) {
	c := apptest.Boot(t).Plug(1, 2, 3, 4).Choose("Party", "Entrants")
	for range 8 {
		c.Choose("Add a guest")
	}
	c.Choose("Shuffle").Tap("Escape")
	plan := func() string {
		return strings.Join([]string{c.Value("Time"), c.Value("Boards"), c.Value("Game"), c.Value("Format"), c.Value("Start")[:10]}, ", ")
	}
	apptest.Want(t, "proposed", plan(), "30 minutes, 4, Mix, Points cup, 8 matches ")
	apptest.Want(t, "rows", len(c.See().List.Rows), 8)
	c.Choose("Time")
	apptest.Want(t, "with longer", plan(), "45 minutes, 4, Mix, Points cup, 14 matches")
	c.Choose("Format")
	apptest.Want(t, "overruled", plan(), "No limit, 4, Mix, Knockout, 3 matches ")
	stored := c.Choose("Start").On("party").Store.Party()
	apptest.Want(t, "stored", fmt.Sprint(stored.Boards, stored.Rounds, stored.Shuffled, c.Config().Rules.FirstTo), "4 1 true 3")
}

func TestAShuffledPartyIsStillTheSameCommands(t *testing.T) {
	c := bootHeats(t, t.TempDir(), eight+",Ivy,Jo,Kit,Lu,Mo,Ned,Oz,Pam", "", "", 4)
	entered := c.Store.Party().Entrants
	c.Tap("Escape").Choose("Entrants", "Shuffle").Tap("Escape", "Escape")
	apptest.Want(t, "in the same order", slices.Equal(c.Store.Party().Entrants, entered), false)
	next := cards(c.Tap("Escape").Choose("Give the match").Tap("Down", "Return", "Down", "Return", "Down", "Return"), name)
	c.PowerOff()
	apptest.Want(t, "up next", cards(bootHeats(t, c.Dir, eight+",Ivy,Jo,Kit,Lu,Mo,Ned,Oz,Pam", "", "", 4), name), next)
}

func TestComputersPlayAHeatOffScreen(t *testing.T) {
	c := bootHeats(t, t.TempDir(), "cpu:1,cpu:1,cpu:2", "", "", 3)
	apptest.Eventually(t, "a champion", func() bool { return c.Wait(30).Screen() == "champion" })
	step := c.Store.Party().Steps[0]
	if step.Kind != saved.OffScreen || len(step.Scores) != 3 || step.Scores[slices.Index(step.Sides, step.Entrant)].Place != 1 {
		t.Errorf("%+v was not played out", step)
	}
}
