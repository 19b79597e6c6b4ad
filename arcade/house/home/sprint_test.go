package home_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/engine/daily"
	"isodrop/input"
)

// runAt plays the person's board to the results at so many pieces a second, and returns the presses and the last live gap.
func runAt(c *apptest.Game, pps float64) (keys int, gap pages.Gap) {
	hands := bot.New(5, bot.Options{PPS: pps})
	c.Until("play").Until("results", func() {
		if gap = c.See().Play.Boards[0].Gap; c.Screen() != "play" {
			return
		}
		edges, _ := hands.Edges(c.Match(), 0, nil)
		for _, edge := range edges {
			kind := input.ControlUp
			if edge.Down {
				kind, keys = input.ControlDown, keys+1
			}
			c.Kit.Stack.Top().Handle(&input.Signal{Kind: kind, Plays: true, Button: edge.Button})
		}
	})
	c.Wait(play.MashTicks)
	return keys, gap
}

func TestASavedPlayerSprintsAgainstTheirBest(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana").Choose("Solo", "Sprint").PickPlayer(0, 1).Choose("40 lines", "100 lines", "With pauses").Tap("Escape").Choose("Sprint", "Start")
	keys, gap := runAt(c, 3)
	first := *c.See().Results
	apptest.Want(t, "keys", first.Run.Keys, keys)
	apptest.Want(t, "gap with no best", gap, pages.Gap{})
	apptest.Want(t, "last split", first.Run.Splits[1], pages.Split{Lines: 20, Ticks: first.Ticks})
	apptest.Want(t, "table", c.Store.Tables()[0], store.Table{Mode: engine.Sprint, Rules: "modern, lines 20, clear delay 0"})
	apptest.Want(t, "initials", c.Scores(engine.Sprint)[0].Initials, "ANA")

	// An earlier release kept the replay of a best, but not its pace.
	c.PowerOff()
	for _, name := range []string{"paces.json", "paces.json.bak"} {
		if err := os.Remove(filepath.Join(c.Dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	c = c.Reboot()
	c.Await("the pace", func() bool { return c.Store.Pace(c.Player("Ana").ID, c.Store.Tables()[0]) != nil })
	_, gap = runAt(c.Choose("Solo", "Sprint", "Start"), 6)
	second := c.See().Results
	apptest.Want(t, "live gap", gap, pages.Gap{Known: true, Ticks: second.Ticks - first.Ticks})
	apptest.Want(t, "final gap", second.Run.Gap, gap)
	apptest.Want(t, "gap at ten lines", second.Run.Splits[0].Gap.Ticks, second.Run.Splits[0].Ticks-first.Run.Splits[0].Ticks)
}

func TestFortyLinesKeepTheirTableAndRules(t *testing.T) {
	rules := apptest.Boot(t).Config().Setup(engine.Sprint, 0).Rules
	apptest.Want(t, "rules", rules, engine.Modern().ForMode(engine.Sprint))
	apptest.Want(t, "table", store.TableFor(engine.Sprint, rules).Rules, "modern")
}

func TestAGhostIsRacedOverItsOwnLength(t *testing.T) {
	c := apptest.Boot(t).Choose("Solo", "More", "Race a ghost").Drop(apptest.FinishedBy(t, 7, engine.Sprint, "rules.sprint_lines=20"))
	apptest.Want(t, "lines", c.Await("the race", func() bool { return c.Screen() == "countdown" }).Match().Rules.GoalLines, 20)
}

func TestTheDailyChallengeKeepsAStreakThroughAWrongClock(t *testing.T) {
	dir, start := t.TempDir(), time.Date(2027, 3, 1, 23, 59, 0, 0, time.UTC)
	for i, visit := range []struct {
		day    int
		streak string
	}{{0, "1-day"}, {1, "2-day"}, {-9000, "-day"}, {3, "3-day"}} {
		now := start.AddDate(0, 0, visit.day)
		day := daily.DayOf(now)
		c := apptest.BootIn(t, dir, app.Options{Mode: engine.Daily, Seed: uint64(i), WallClock: func() time.Time { return now }}, "rules.preset=classic")
		apptest.Want(t, "rules", c.Match().Rules, day.Rules())
		apptest.Want(t, "seed after a restart", c.Until("play").Tap("R").On("countdown").Match().Seed, day.Seed())
		c.PowerOff()

		c = apptest.BootIn(t, dir, app.Options{WallClock: func() time.Time { return now }}).Choose("Solo", "Daily", "Start")
		c.Until("results", c.Lose(0)).Wait(play.MashTicks).Choose("Share")
		apptest.WantText(t, c.Host.Paste(), now.Format(time.DateOnly))
		apptest.WantText(t, c.Host.Paste(), visit.streak)
		apptest.Want(t, "tables", len(c.Store.Tables()), 0)
		c.PowerOff()
	}
}

func TestAComputerKeepsNobodysStreak(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Daily, Seats: [engine.MaxSeats]*seat.Spec{new(seat.CPU(3))}}).Until("results")
	apptest.Want(t, "longest", c.Store.Daily("").Longest(), 0)
}

func TestTheSoloMenuHasEightRows(t *testing.T) {
	apptest.Want(t, "rows", len(apptest.Boot(t).Choose("Solo").See().Menu.Rows), 8)
}
