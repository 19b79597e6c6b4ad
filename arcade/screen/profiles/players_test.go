package profiles_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func backToReady(c *apptest.Game) *apptest.Game { return c.Tap("Escape").Choose("Versus") }

func assist(c *apptest.Game) [2]int {
	return [2]int{c.Match().Players[0].Assist, c.Match().Players[1].Assist}
}

func TestAPlayersSettingsFollowThemAndNobodyElse(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Choose("Set-up", "More", "Handling", "Assist", "Assist", "Attack").Tap("Escape", "Escape")
	ana := c.Config().Players[0].Handling
	apptest.Want(t, "her card", c.See().Ready.Cards[0].Note, "Assist 2  ·  Attack 125%")
	apptest.Want(t, "the next player", c.PickPlayer(0, 1).Names(), [2]string{"Cy", "Bo"})
	apptest.Want(t, "his settings", c.Config().Players[0].Handling, engine.DefaultPlayer())
	apptest.Want(t, "the guest's settings", c.PickPlayer(0, 1).Config().Players[0].Handling, engine.DefaultPlayer())

	c = c.PickPlayer(0, 1).Choose("Swap sides").Reboot().Tap("Return", "Return").On("countdown")
	apptest.Want(t, "after a restart", c.Names(), [2]string{"Bo", "Ana"})
	apptest.Want(t, "her settings on the right", c.Match().Players, [engine.MaxSeats]engine.Player{engine.DefaultPlayer(), ana})
	apptest.Want(t, "her look", c.See().Play.Boards[1].Look, pages.Look{Colour: "sky", Emblem: "star"})

	c = c.Reboot().Choose("Vs computer", "Start")
	apptest.Want(t, "the computer on her side", assist(c), [2]int{})
	apptest.Want(t, "its look", c.See().Play.Boards[1].Look, pages.Look{Character: 3})
}

func TestAGuestIsSavedWithAllThatIsTheirs(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus", "Set-up", "Name").Write("Di").Tap("Return").Choose("More", "Handling", "Assist").Tap("Escape", "Escape")
	di := c.Config().Players[0]
	c.Choose("Players", "New player").Tap("Return").On("players")
	apptest.Want(t, "who is seated", c.Value("Player"), "Di")
	apptest.Want(t, "her settings", c.Config().Players[0].Handling, di.Handling)
	apptest.Want(t, "the next guest", c.Tap("Escape").PickPlayer(0, 1).Names()[0], "Player 1")
	apptest.Want(t, "that guest's assist", c.Config().Players[0].Handling.Assist, 0)

	c.Choose("Players", "New player").Write("DI").Tap("Return").On("name")
	apptest.WantText(t, c.Kit.Toasts.Shown(), "already a player called Di")
}

func TestBothPlayersAreSeatedAgainAfterALookAtSolo(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Tap("Escape").Choose("Solo").Tap("Escape").Choose("Options", "Controls", "Player")
	apptest.Want(t, "whose controls", c.Value("Player"), "Bo")
}

func TestANewGuestInheritsNoHandicap(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana").Choose("Versus", "Set-up", "More", "Assist", "Attack").Tap("Escape", "Escape")
	c.Choose("Set-up", "Name").Write("Ed").Tap("Return")
	apptest.Want(t, "the newcomer", c.Config().Players[0].Handling, engine.DefaultPlayer())
	c.Choose("Name").Write("ana").Tap("Return")
	apptest.Want(t, "a saved name", c.Value("Played by"), "Ana")
}

func TestAComputerInheritsNoGuestsAssist(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus", "Set-up", "More", "Attack", "Assist", "Assist").Tap("Escape", "Escape", "Escape")
	apptest.Want(t, "the computer's", c.Choose("Vs computer").See().Ready.Cards[1].Note, "")
	apptest.Want(t, "the guest's", backToReady(c).See().Ready.Cards[1].Note, "Assist 2")
	c.Tap("Escape").Choose("Vs computer", "Set-up", "More", "Attack", "Assist").Tap("Escape", "Escape")
	apptest.Want(t, "the computer's own", c.See().Ready.Cards[1].Note, "Assist 1")
	apptest.Want(t, "a flag's", assist(c.Reboot("players.p2.assist=6").Choose("Vs computer", "Start")), [2]int{0, 6})
}

func TestAFlagsNameSeatsThatPlayerAndNoOther(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Reboot("players.p1.name=cy", "players.p2.name=Zed", "rules.first_to=1").Choose("Versus")
	apptest.Want(t, "names", c.Names(), [2]string{"Cy", "Zed"})
	c.PlayOut(1)
	apptest.Want(t, "Bo's losses", len(c.Player("Bo").Lost), 0)
	apptest.Want(t, "the next run", c.Reboot().Choose("Versus").Names(), [2]string{"Ana", "Bo"})
}

func TestAFlagsNameChangesSidesWithASavedPlayer(t *testing.T) {
	for _, name := range []string{"Zed", "Cy"} {
		c := apptest.AnaAgainstBo(t).Reboot("players.p1.name=" + name).Choose("Versus")
		apptest.Want(t, "swapped", c.Choose("Swap sides").Names(), [2]string{"Bo", name})
		apptest.Want(t, "swapped back", c.Choose("Swap sides").Names(), [2]string{name, "Bo"})
		apptest.Want(t, "the next run", c.Reboot().Choose("Versus").Names(), [2]string{"Ana", "Bo"})
	}
}

func TestAStreakOutlastsItsOpponentsAndNotItsHolder(t *testing.T) {
	c := backToReady(apptest.AnaAgainstBo(t).PlayOut(1).PlayOut(1)).PickPlayer(1, 1).PlayOut(1)
	apptest.Want(t, "a new tally against Cy", c.Tally(), [2]int{1, 0})
	backToReady(backToReady(c).PickPlayer(0, 1).PickPlayer(0, -1).PickPlayer(1, 1).PickPlayer(1, 1).PickPlayer(1, -1).Choose("Swap sides"))
	backToReady(c.Choose("Set-up", "Name").Write("Ed").Tap("Return", "Escape")).PlayOut(0)
	apptest.Want(t, "Ana's streak", c.Scores(engine.Versus)[0].Value, 4)
	backToReady(c).PickPlayer(1, 1).PlayOut(0)
	apptest.Want(t, "after Bo has won on her side", c.Scores(engine.Versus)[0].Value, 4)
}

func TestResultsMoveRatingsThatSurviveARenameAndADeletion(t *testing.T) {
	c := apptest.AnaAgainstBo(t).ShowRatings().PlayOut(1)
	apptest.Want(t, "the loser's rating", c.See().Results.Players[1].Rating, "Rating 960 (-40)")
	apptest.WantText(t, backToReady(c).See().Ready.History, "1 : 0")

	c.Tap("Escape").Choose("Records", "Players", "Bo", "Rename").Write("Bob").Tap("Return", "Escape").Choose("Ana")
	apptest.Want(t, "head to head", c.Value("Bob"), "Won 1, lost 0")
	c.Choose("Delete", "Delete").On("roster").Choose("Bob")
	apptest.Want(t, "against someone who has gone", c.Value("Guests"), "Won 0, lost 1")
	apptest.Want(t, "who is seated", c.Reboot().Choose("Versus").Names(), [2]string{"Player 1", "Bob"})
}

func TestHoldChangesThePlayerAgainstAComputer(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana").Choose("Vs computer").PickPlayer(0, 1).Tap("Up")
	apptest.Want(t, "names", c.Names(), [2]string{"Ana", "Rivet"})
}

func TestAssistReadsTheSameEverywhere(t *testing.T) {
	const words = "Assist 7  ·  Attack 200%"
	c := apptest.AnaAgainstBo(t, "players.p2.assist=7", "players.p2.attack_percent=200")
	apptest.Want(t, "ready", c.See().Ready.Cards[1].Note, words)
	apptest.Want(t, "board", c.Tap("Return").See().Play.Boards[1].Badge, words)
	apptest.Want(t, "results", c.Until("results", c.Lose(1)).See().Results.Players[1].Note, words)
	apptest.Want(t, "replay", c.Wait(play.MashTicks).Choose("Replay").See().Play.Boards[1].Badge, words)
}

func TestAnAssistedSoloGameSetsNoRecord(t *testing.T) {
	for assist, records := range map[string]int{"0": 1, "1": 0} {
		c := apptest.Boot(t, "players.p1.assist="+assist, "players.p2.assist=5").WithPlayers("Ana").Choose("Solo", "Marathon").PickPlayer(0, 1).Tap("Return")
		c.Until("round", c.Lose(0))
		apptest.Want(t, "high scores at "+assist, len(c.Scores(engine.Marathon)), records)
		apptest.Want(t, "her own at "+assist, len(c.Player("Ana").Best), records)
	}
}

func TestEvenItUpStartsFromTheRatingsAndMovesTowardsTheLoser(t *testing.T) {
	c := apptest.AnaAgainstBo(t, "rules.even_it_up=true")
	c.Prefs.Seats.Change(c.Player("Ana").ID, func(p *saved.Player) { p.Rating += 500 })
	apptest.Want(t, "from the ratings", assist(c.Tap("Return")), [2]int{0, 2})
	c.Until("results", c.Lose(1)).Wait(play.MashTicks)
	apptest.WantText(t, c.See().Results.Note, "Bo has Assist 3")
	apptest.Want(t, "after he has lost", assist(c.Tap("Return")), [2]int{0, 3})
	backToReady(c.Until("results", c.Lose(0)).Wait(play.MashTicks)).Choose("Swap sides")
	apptest.Want(t, "after he has won and changed sides", c.See().Ready.Cards[0].Note, "Assist 2  ·  Evened up")
	backToReady(c).Choose("Set-up", "More", "Assist").Tap("Escape", "Escape")
	apptest.Want(t, "moved by hand", c.See().Ready.Cards[0].Note, "Assist 3  ·  Evened up")
	c = c.Reboot("rules.even_it_up=true").Choose("Versus")
	apptest.Want(t, "at the next launch", c.See().Ready.Cards[0].Note, "Assist 3  ·  Evened up")
	apptest.Want(t, "against his equal", c.PickPlayer(1, -1).PickPlayer(1, -1).See().Ready.Cards[0].Note, "Evened up")
}

func TestResultsGraphEveryRound(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=2").Tap("Return", "Return")
	for _, loser := range []engine.Seat{0, 1} {
		c.Until("round", c.Lose(loser)).Until("countdown")
	}
	rounds := c.Until("results", c.Lose(0)).See().Results.Rounds
	apptest.Want(t, "rounds", len(rounds), 3)
	for i, round := range rounds {
		loser := round.Heights[i%2]
		if round.Number != i+1 || round.Winner != engine.Seat(1-i%2) || loser[0] != 0 || loser[len(loser)-1] < 20 {
			t.Errorf("round %d: %+v", i+1, round)
		}
	}

	c = apptest.Boot(t, "rules.first_to=11").Tap("Return", "Return")
	rounds = c.Until("results", c.Lose(0)).See().Results.Rounds
	apptest.Want(t, "the first and last of a long match", [2]int{rounds[0].Number, rounds[len(rounds)-1].Number}, [2]int{3, 11})
}

func TestEveryRowOfTheSetUpIsInSight(t *testing.T) {
	for _, route := range [][]string{{"Versus"}, {"Vs computer"}, {"Solo", "Marathon"}} {
		c := apptest.Boot(t).Choose(route...)
		for _, page := range []string{"Set-up", "More"} {
			for i, row := range c.Choose(page).See().List.Rows {
				if !row.Heading {
					c.PointAt(i, 0)
				}
			}
		}
	}
}

func TestASparePadTakesASeatAndCannotPause(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus").Join(1, input.Gamepad).Join(2, input.Gamepad).Choose("Add CPU").Choose("Add CPU").Join(3, input.Gamepad).On("seat")
	c.TapOn(3, "Pad Down", "Pad A").On("ready").Tap("Return").Until("play")
	c.TapOn(2, "Pad Start", "Pad Y").On("play").TapOn(3, "Pad Y")
	apptest.Want(t, "pieces on the right", c.Match().Games[1].Stats.Pieces, 1)
	c.TapOn(3, "Pad Start").On("pause")
}

func TestASavedPlayerKeepsTheirLookInPracticeAndLessons(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Tap("Escape")
	look := play.LookOf(c.Player("Ana"))
	apptest.Want(t, "practice", c.Choose("Solo", "Practice").See().Play.Boards[0].Look, look)
	apptest.Want(t, "a lesson", c.Reboot().Choose("Solo", "Lessons").Tap("Return").See().Play.Boards[0].Look, look)
}

func TestAPlayerHasTheirOwnKeysUnlessAPersonBesideThemNeedsThose(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Choose("Controls").MoveTo("Layout").Tap("Left")
	apptest.Want(t, "the layout", c.Value("Layout"), "Arrows and Z X C")
	for _, route := range [][]string{{"Solo", "Sprint"}, {"Vs computer"}, {"Versus"}} {
		c = c.Reboot().Choose(route...).Choose("Start").Until("play").Tap("C")
		apptest.Want(t, "she has held a piece in "+route[0], c.Match().Games[0].HoldUsed, true)
	}
	c = c.Reboot().Choose("Versus")
	c.Prefs.Choose(1, "") // a guest, whose keys are the arrows
	c.WantSetting("players.p2.keys.left", "Left").WantSetting("players.p1.keys.left", "A")
}

func TestAGameForOneBreaksUpNoPair(t *testing.T) {
	for way, chooseBo := range map[string]func(c *apptest.Game){
		"a lesson":         func(c *apptest.Game) { c.Choose("Lessons", "Bo") },
		"past Cy":          func(c *apptest.Game) { c.Choose("Sprint").PickPlayer(0, -1).PickPlayer(0, -1).PickPlayer(0, -1) },
		"from the list":    func(c *apptest.Game) { c.Choose("Sprint", "Players", "Player", "Bo") },
		"by typing a name": func(c *apptest.Game) { c.Choose("Sprint", "Set-up", "Type another").Write("Bo").Tap("Return") },
	} {
		c := apptest.AnaAgainstBo(t).Tap("Escape").Choose("Solo")
		chooseBo(c)
		apptest.Want(t, way+": who plays", c.Config().Players[0].Name, "Bo")
		c = c.Reboot()
		apptest.Want(t, way+": the pair", c.Choose("Versus").Names(), [2]string{"Ana", "Bo"})
	}
	c := apptest.AnaAgainstBo(t).Tap("Escape").Choose("Solo", "Sprint").PickPlayer(0, 1).Tap("Escape", "Escape")
	apptest.Want(t, "the pair", c.Choose("Versus").Names(), [2]string{"Ana", "Bo"})
	apptest.Want(t, "alone again", c.Tap("Escape").Choose("Solo", "Sprint").See().Ready.Cards[0].Name, "Bo")
}

func TestLeftAndRightCrossTheColumnsOfPlayers(t *testing.T) {
	c := apptest.AnaAgainstBo(t).Choose("Players").MoveTo("New player")
	left := c.See().List.Cursor
	right := c.Tap("Down").MoveTo("New player").See().List.Cursor
	apptest.Want(t, "left", c.Tap("Left").See().List.Cursor, left)
	apptest.Want(t, "at the edge", c.Tap("Left").See().List.Cursor, left)
	apptest.Want(t, "right", c.Tap("Right").See().List.Cursor, right)
	apptest.Want(t, "a row with arrows keeps them", c.Tap("Down", "Left").See().List.Cursor, right+1)
}
