package career_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/replay"
)

func careerOf(c *apptest.Game, name string) saved.Career {
	return c.Prefs.Seats.Career(c.Player(name).ID)
}

func climbOne(c *apptest.Game) *apptest.Game {
	return c.Choose("Start").BeatComputer().Wait(play.MashTicks).Choose("Climb")
}

func TestEachPlayerKeepsTheirOwnLadder(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1").WithPlayers("Ana", "Bo").Choose("Solo", "Arcade").On("who").Choose("Ana")
	c = climbOne(climbOne(c)).Reboot("rules.first_to=1").Choose("Solo", "Arcade")
	apptest.Want(t, "the first row", c.See().List.Rows[0].Label, "Ana")
	apptest.Want(t, "the stages", [2]string{c.Value("Ana"), c.Value("Bo")}, [2]string{"Stage 3", "Stage 1"})
	apptest.Want(t, "resumed", c.Choose("Ana").See().Ladder.Beaten, 2)
	apptest.Want(t, "the stages on offer", len(c.Choose("Stages").See().List.Rows), 3)
	apptest.Want(t, "from the start", c.Choose("Stage 1").See().Ladder.Beaten, 0)
	apptest.Want(t, "and back", c.Choose("Stages", "Stage 3").See().Ladder.Beaten, 2)
	apptest.Want(t, "his", c.Choose("Player", "Bo").See().Ladder.Beaten, 0)
}

func TestTheFirstSavedPlayerTakesTheGuestsPlaceWithThem(t *testing.T) {
	c := climbOne(apptest.Boot(t, "rules.first_to=1").Choose("Solo", "Arcade")).Reboot().Choose("Solo", "Arcade")
	apptest.Want(t, "the guest's", c.See().Ladder.Beaten, 1)
	apptest.Want(t, "the first player's", c.Choose("Player", "New player").Write("Ana").Tap("Return").See().Ladder.Beaten, 1)
	apptest.Want(t, "the second's", c.Choose("Player", "New player").Write("Bo").Tap("Return").See().Ladder.Beaten, 0)
}

func TestEachPlayerKeepsTheirOwnLessons(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana", "Bo").Choose("Solo", "Lessons", "Bo")
	new(apptest.Pupil{Game: c}).Study()
	c = c.Reboot().Choose("Solo", "Lessons")
	apptest.Want(t, "passed", [3]string{c.Value("Bo"), c.Value("Ana"), c.Value("Guest")}, [3]string{"8 of 11", "0 of 11", "0 of 11"})
	apptest.Want(t, "his next", c.Choose("Bo").Value("Continue"), "Quads")
	apptest.Want(t, "his medals", len(careerOf(c, "Bo").Medals), 1)
}

func TestAWinBringsAMedalAndAPortraitToWear(t *testing.T) {
	c := apptest.Boot(t, "rules.first_to=1").WithPlayers("Ana").Choose("Solo", "Arcade", "Ana", "Start").BeatComputer()
	var announced []string
	c.Await("the portrait", func() bool {
		if c.Run(1); c.Careers().Prize() != nil {
			announced = slices.Compact(append(announced, c.Careers().Prize().Title))
		}
		return slices.Contains(announced, "Ana has a new portrait to wear")
	})
	apptest.WantText(t, announced[0], "Ana wins")
	c = c.Reboot().Choose("Records", "Players", "Ana", "Medals")
	cabinet := c.See().Medals.Medals
	won := func(name string) bool {
		return slices.ContainsFunc(cabinet, func(m pages.Medal) bool { return m.Won && m.Name == name })
	}
	apptest.Want(t, "for a win, and for a marathon", [2]bool{won("First victory"), won("The long run")}, [2]bool{true, false})
	apptest.Want(t, "one not beaten", c.Tap("Escape").Choose("Portraits", "Pip", "Loam").Value("Pip"), "Worn")
	board := c.Tap("Escape", "Escape", "Escape", "Escape").Choose("Versus", "Start").See().Play.Boards[0]
	apptest.Want(t, "her face, and no stage", [2]int{board.Look.Face(), board.Look.Character}, [2]int{1, 0})
}

func hasMedal(c *apptest.Game, medal string) bool { return careerOf(c, "Ana").Medals[medal] != "" }

func TestTheFifthAndTheLastWinOfTheLadderBringMedals(t *testing.T) {
	for medal, beaten := range map[string]int{career.Halfway: 4, career.Champion: 9} {
		c := apptest.Boot(t, "rules.first_to=1").WithPlayers("Ana")
		c.Prefs.Seats.ChangeLadder(c.Player("Ana").ID, func(l *saved.Ladder) { l.Beaten = beaten })
		apptest.Want(t, medal+" before", hasMedal(c.Choose("Solo", "Arcade", "Ana"), medal), false)
		apptest.Want(t, medal+" after", hasMedal(c.Choose("Start").BeatComputer(), medal), true)
	}
}

func TestThePuzzlesBringAMedal(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana").Choose("Solo", "Lessons", "Ana")
	new(apptest.Pupil{Game: c}).Study()
	c = c.Reboot().Choose("Solo", "Lessons", "Ana")
	apptest.Want(t, "after the basics", [2]bool{hasMedal(c, career.Basics), hasMedal(c, career.Scholar)}, [2]bool{true, false})
	new(apptest.Pupil{Game: c.Choose("Continue")}).Study()
	apptest.Want(t, "after the puzzles", hasMedal(c, career.Scholar), true)
}

func TestTheThirdDailyChallengeInARowBringsAMedal(t *testing.T) {
	now := apptest.Friday(12, 0)
	c := apptest.BootIn(t, t.TempDir(), app.Options{WallClock: func() time.Time { return now }}).WithPlayers("Ana")
	c.Prefs.Choose(0, c.Player("Ana").ID)
	for day := 1; day <= career.HabitDays; day++ {
		c.Choose("Solo", "Daily", "Start").Until("results", c.Lose(0)).Wait(play.MashTicks).Choose("Title")
		apptest.Want(t, "the medal", hasMedal(c, career.Habit), day == career.HabitDays)
		now = now.AddDate(0, 0, 1)
	}
}

func TestGamesCountInTheWeekInWhichTheyEnd(t *testing.T) {
	now := time.Date(2027, time.January, 3, 23, 0, 0, 0, time.Local) // a Sunday
	c := apptest.BootIn(t, t.TempDir(), app.Options{WallClock: func() time.Time { return now }}, "rules.first_to=1", "rules.board.height=8")
	c.WithPlayers("Ana").Choose("Versus").PickPlayer(0, 1).PlayOut(0)
	now = now.Add(2 * time.Hour)
	c.PlayOut(0).PlayOut(0).Choose("Title", "Records", "Players", "Ana", "Progress")
	apptest.Want(t, "the latest", c.See().Progress.Subtitle, text.Facts("Week of "+text.Day(now), "Games: 2"))
	apptest.WantText(t, c.Tap("Left").See().Progress.Subtitle, "Games: 1")
	apptest.Want(t, "a speed", c.See().Progress.Charts[1].Lines[0].Values[0] > 0, true)
}

func TestASprintIsChartedWithItsTimeSpeedAndAccuracy(t *testing.T) {
	run, err := replay.ReadFile(apptest.FinishedBy(t, 8, engine.Sprint))
	if err != nil {
		t.Fatal(err)
	}
	player := replay.NewPlayer(run)
	player.Seek(run.Ticks)
	c := apptest.Boot(t).WithPlayers("Ana")
	c.Careers().Enter(&records.Result{Mode: engine.Sprint, Match: player.Match(), Ticks: run.Ticks, Replay: run}, players.Sides{{ID: c.Player("Ana").ID}})
	c.Await("the coach", func() bool { return slices.Collect(maps.Values(careerOf(c, "Ana").Weeks))[0].Moves > 0 })
	charts := c.Choose("Records", "Players", "Ana", "Progress").See().Progress.Charts
	apptest.Want(t, "the time", charts[0].Lines[0].Figures[0], text.Stopwatch(run.Ticks))
	if speed, accuracy := charts[1].Lines[0].Values[0], charts[2].Lines[0].Values[0]; speed < 1.5 || speed > 2.1 || accuracy < 70 || accuracy > 100 {
		t.Errorf("level 8, which places two pieces a second, has a speed of %v and an accuracy of %v", speed, accuracy)
	}
	c.Careers().Close()
	apptest.Want(t, "the medals for a sprint and for accuracy", [2]bool{hasMedal(c, "sprint"), hasMedal(c, career.Sharp)}, [2]bool{true, true})
}

func TestTheGamesPlayedTogetherReachTheCareersAndTheHelp(t *testing.T) {
	for mode, medal := range map[engine.Mode]string{engine.Race: "race", engine.Score: "score", engine.Frenzy: "frenzy", engine.Coop: "coop", engine.Boss: "boss"} {
		t.Run(string(mode), func(t *testing.T) {
			c := apptest.Boot(t).WithPlayers("Ana")
			c.Prefs.Choose(0, c.Player("Ana").ID)
			c.Prefs.SetHelp(0, players.Help{Needed: true, Assist: 4})
			c.PowerOff()
			c = apptest.BootIn(t, c.Dir, app.Options{Mode: mode, Seed: 1}).Until("play").Wait(2)
			m := c.Match()
			m.Games[0].Stats.Lines, m.Games[0].Stats.Score, m.Fight.Health = 200, 9000, 0
			m.RoundTick = max(m.RoundTick, m.TicksLeft()-2)
			c.Until("round", c.Lose(0)).Await("the medal", func() bool { return careerOf(c, "Ana").Medals[medal] != "" })
			apptest.Want(t, "her lead", careerOf(c, "Ana").Lead, 1)
			apptest.Want(t, "a portrait", len(careerOf(c, "Ana").Beaten) > 0, mode == engine.Boss)
		})
	}
}

func TestAPartyReachesTheCareers(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana", "Bo", "Cy")
	c.PowerOff()
	c = apptest.BootParty(t, c.Dir, "Ana,Bo,Cy", "knockout").PlayByKeys(0).Wait(10*ui.Second).On("party").Tap("Space", "Return")
	winner := c.Names()[1]
	c.Finish(0).Wait(ui.Second).Await("both medals", func() bool {
		return careerOf(c, winner).Medals["party"] != "" && careerOf(c, winner).Medals["win"] != ""
	})
}

func TestAnOnlineMatchReachesTheCareersAndTheHelp(t *testing.T) {
	f := apptest.NewFriends(t)
	f.Host.WithPlayers("Ana").Choose("Online", "Player", "Ana").Tap("Escape")
	f.Guest.WithPlayers("Bo").Choose("Online", "Player", "Bo").Tap("Escape")
	f.Meet()
	f.Guest.Choose("Set-up", "Help").Tap("Escape")
	f.Until("both to see it", func() bool {
		return strings.Contains(f.Host.See().Lobby.Seats[1].Note, "Assist 2") && strings.Contains(f.Guest.See().Lobby.Seats[0].Note, "Assist 2")
	})
	f.Run(ui.Second)
	f.Host.Choose("Ready", "Agree")
	f.UntilOn("play", f.Guest.Choose("Ready"), f.Host)
	f.Until("the verdict", func() bool { f.Guest.Lose(0)(); return f.Guest.Screen() == "round" })
	f.UntilResults(f.Host, f.Guest)
	f.Until("the winner's medal", func() bool { return careerOf(f.Host, "Ana").Medals["win"] != "" })
	bo := careerOf(f.Guest.Reboot(), "Bo")
	apptest.Want(t, "the loser's medals", [2]bool{bo.Medals["online"] != "", bo.Medals["win"] != ""}, [2]bool{true, false})
	apptest.Want(t, "his help", f.Guest.Prefs.Help(0).Assist, 3)
}

func TestTheCareersPagesAreInEveryLanguage(t *testing.T) {
	apptest.InEveryLanguage(t, func(t *testing.T) {
		c := apptest.Boot(t).WithPlayers("Ana").Choose("Records", "Players", "Ana", "Progress").On("progress").Wait(1).Tap("Escape")
		c.Prefs.Seats.AddToWeek(c.Player("Ana").ID, time.Now(), saved.Week{Games: 1, Pieces: 9, Ticks: 500, Sprint: 5000, QuickSprint: 4000, Moves: 9, Marks: 800})
		c.Choose("Progress").Wait(1).Tap("Escape").Choose("Portraits").On("portraits").Tap("Escape").Choose("Medals")
		for range c.On("medals").See().Medals.Medals {
			c.Tap("Right")
		}
	})
}

func TestAMedalWaitsUntilTheClockAndTheScoreHaveGone(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana").Choose("Solo", "Sprint", "Start")
	c.Until("round", c.Lose(0))
	c.Careers().Give(c.Player("Ana").ID, career.Basics)
	c.Until("results", func() {
		apptest.Want(t, "a banner over the finish", c.Screen() == "round" && c.Careers().Prize() != nil, false)
	})
	c.Await("the banner", func() bool { return c.Careers().Prize() != nil })
}
