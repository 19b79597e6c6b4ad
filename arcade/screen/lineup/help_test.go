package lineup_test

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/engine/replay"
)

func helpInPlay(c *apptest.Game) [2]int {
	return [2]int{c.Match().Players[0].Assist, c.Match().Players[1].Assist}
}

func lose(c *apptest.Game, side engine.Seat) *apptest.Game {
	return c.Until("results", c.Lose(side)).Wait(play.MashTicks)
}

func TestHelpAdjustsItselfAndOutlastsALaunch(t *testing.T) {
	flags := []string{"rules.even_it_up=true", "rules.auto_handicap=true", "rules.first_to=1", "rules.board.height=8"}
	c := apptest.AnaAgainstBo(t, flags...).Choose("Set-up", "Who needs help?", "Bo", "Bo", "Bo").Tap("Escape")
	apptest.Want(t, "the answer", c.Value("Who needs help?"), "Bo")
	apptest.Want(t, "a lot", helpInPlay(c.Tap("Escape", "Left", "Return")), [2]int{0, 7})
	apptest.Want(t, "the news", lose(c, 1).See().Results.Note, "Bo gets more help: Assist 8")
	apptest.Want(t, "the other aids stand aside", c.Tap("Return").Match().Players[1].AttackPercent, 100)
	lose(c, 0)
	c = c.Reboot(flags...).Choose("Versus", "Start")
	apptest.Want(t, "one win takes nothing away", helpInPlay(c), [2]int{0, 8})
	lose(lose(c, 0).Tap("Return"), 0)
	apptest.Want(t, "a clear lead does", c.See().Results.Note, "Bo needs less help: Assist 7")
}

func TestEvenItUpNeverLowersSomeonesOwnAssist(t *testing.T) {
	c := apptest.AnaAgainstBo(t, "rules.even_it_up=true", "players.p2.assist=7", "rules.board.height=8").Tap("Return")
	apptest.Want(t, "at first", helpInPlay(c), [2]int{0, 7})
	apptest.Want(t, "after a win", helpInPlay(lose(c, 0).Tap("Return")), [2]int{0, 7})
}

func TestHelpFromThePauseMenuStartsAtOnceInEveryMode(t *testing.T) {
	for _, mode := range engine.Modes() {
		if mode == engine.Practice || mode == engine.Tutorial {
			continue
		}
		t.Run(string(mode), func(t *testing.T) {
			c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: mode, Seed: 1}).Until("play").Tap("Space").Wait(30)
			c.Tap("Escape").Wait(play.ReflexTicks).Choose("Who needs help?").Tap("Right", "Right", "Escape", "Escape").Until("play")
			apptest.Want(t, "the assist", helpInPlay(c)[0], 4)
			apptest.Want(t, "what is remembered", c.Reboot().Prefs.Help(0), players.Help{Needed: true, Assist: 4})
		})
	}
}

func TestAGameThatGotHelpHalfwaySetsNoRecordAndItsReplayHolds(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Marathon, Seed: 1}).Until("play").Tap("Space").Wait(30)
	c.Tap("Escape").Choose("Who needs help?").Tap("Right", "Escape", "Escape").Until("play").Wait(200)
	lose(c, 0).Settle()
	apptest.Want(t, "records", len(c.Scores(engine.Marathon)), 0)
	apptest.Want(t, "the help after topping out", c.Prefs.Help(0).Assist, 3)
	recorded, err := replay.ReadFile(c.Store.ReplayPath(c.Store.Replays()[0].Name))
	if err == nil {
		_, err = recorded.Verify()
	}
	apptest.Want(t, "the replay's fault", err, nil)
}

func TestAPartysGuestKeepsTheirHelp(t *testing.T) {
	dir := t.TempDir()
	c := apptest.BootParty(t, dir, "Ana,Bo,Cy", "league").On("party").Tap("Space").Tap("Return").Until("play")
	name := c.Names()[0]
	c.Tap("Escape").Wait(play.ReflexTicks).Choose("Who needs help?").Tap("Right", "Escape", "Escape").Until("play")
	apptest.Want(t, "at once", helpInPlay(c), [2]int{2, 0})
	for _, e := range c.Until("round", c.Lose(0)).Store.Party().Entrants {
		if want := e.Name == name; e.NeedsHelp != want || want && e.Assist != 3 {
			t.Errorf("after %s has lost, the party keeps %+v", name, e)
		}
	}
}

func TestABeginnersRatingIsHiddenUntilAskedFor(t *testing.T) {
	c := apptest.AnaAgainstBo(t, "rules.board.height=8")
	apptest.Want(t, "on her card", c.See().Ready.Cards[0].Rating, "")
	apptest.Want(t, "on the results", c.PlayOut(0).See().Results.Players[0].Rating, "")
	c.Choose("Title", "Records", "Players")
	apptest.Want(t, "in the list", c.Value("Ana"), "")
	apptest.Want(t, "once shown", c.Choose("Ana", "Rating").Tap("Escape").Value("Ana"), "Rating 960")
}
