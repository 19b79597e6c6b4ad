package home_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
)

func TestArcadeIsClimbedToItsEnding(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1").Choose("Solo", "Arcade")
	for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
		page := c.On("ladder").See().Ladder
		apptest.Want(t, "beaten and next", [2]int{page.Beaten, page.Speaker.Level}, [2]int{level - 1, level})
		if c.Choose("Start"); level == 2 {
			c.Until("results", c.Lose(0)).Wait(play.MashTicks).Choose("Try again")
		}
		apptest.Want(t, "opponent", c.See().Play.Boards[1].Look.Character, level)
		c.BeatComputer().On("results").Wait(play.MashTicks).Choose("Climb")
	}
	apptest.Want(t, "note", c.Tap("Return").On("ending").See().Ladder.Note, "Matches lost: 1")
	spoke := map[string]bool{}
	for range play.EndingTicks / ui.Second {
		spoke[c.Wait(ui.Second).See().Ladder.Speaker.Says] = true
	}
	apptest.Want(t, "farewells", len(spoke), bot.MaxLevel)
	apptest.Want(t, "a new climb", c.Choose("Title", "Solo", "Arcade").See().Ladder.Beaten, 0)
	apptest.Want(t, "changed settings", len(c.Store.Menu()), 0)
}

func TestArcadeKeepsItsStageThroughARestartAndTheTitle(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1").Choose("Solo", "Arcade", "Start").Until("play").Tap("Escape").Wait(play.ReflexTicks).Choose("Restart")
	c.BeatComputer().Wait(play.MashTicks).Choose("Title", "Vs computer")
	apptest.Want(t, "the usual opponent", c.See().Ready.Cards[1].Name, cast.Name(3))
	apptest.Want(t, "beaten", c.Tap("Escape").Choose("Solo", "Arcade").See().Ladder.Beaten, 1)
	apptest.Want(t, "after starting over", c.Choose("Stages", "Stage 1").On("ladder").See().Ladder.Beaten, 0)
}

func TestAKioskShowsTheClimbAndItsEndingBeforeTheInitials(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1")
	for level := bot.MinLevel; level < bot.MaxLevel; level++ {
		apptest.Want(t, "beaten", c.BeatComputer().Until("ladder").See().Ladder.Beaten, level)
	}
	c.BeatComputer().Until("ending").Until("initials")
}

func TestAChallengerBreaksInOnTheLadder(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1").BeatComputer().Until("ladder").Tap("2").On("ready").Until("play")
	apptest.Want(t, "humans", c.Router.Humans, engine.SetOf(0, 1))
}

func TestAReplayStoresTheLevelAndShowsTheCharacter(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1").Choose("Vs computer", "Start")
	fixture := c.Venue.(play.House).Arrange()
	apptest.Want(t, "stored", [2]string{fixture.Names[1], fixture.Seats[1].String()}, [2]string{"CPU 3", seat.CPU(3).String()})
	shown := c.BeatComputer().Wait(play.MashTicks).Choose("Replay").See().Play.Boards[1].Player
	apptest.Want(t, "shown", shown, pages.Player{Name: "Ripple", Badge: "CPU 3", Ghost: true, Look: pages.Look{Character: 3}})
}

func TestTheRecordsCallAComputerByItsCharacter(t *testing.T) {
	c := apptest.LostMatch(apptest.Boot(t, "rules.first_to=1", "players.p1.name=Ana").WithPlayers("Ana")).Choose("Title").Settle()
	c.Choose("Records", "Players", "Ana")
	apptest.Want(t, "head to head", c.Value("Ripple"), "Won 0, lost 1")
	c.Tap("Escape", "Escape").Choose("Replays").Await("the list", func() bool { return c.See().List.Rows[0].Value != "" })
	apptest.Want(t, "the replay", c.See().List.Rows[0].Label, "Ana vs Ripple (0:1)")
	file := c.Store.Replays()[0]
	apptest.Want(t, "in the terminal", records.Summary(file.Names, &file.Info, &file.Result), "Ana vs CPU 3 (0:1)")
}
