package kiosk_test

import (
	"os"
	"path/filepath"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

// block makes a stored file one that cannot be written, and returns what mends it.
func block(c *apptest.Game, name string) (mend func()) {
	c.T.Helper()
	path := filepath.Join(c.Settle().Dir, name)
	put := func(text []byte) {
		if err := os.WriteFile(path+".new", text, 0o600); err != nil || os.Rename(path+".new", path) != nil {
			c.T.Fatal("cannot replace", path, err)
		}
	}
	before, _ := os.ReadFile(path)
	put([]byte(`{"version": 2}`))
	return func() { put(before) }
}

// tried waits for a disk that may fail.
func tried(c *apptest.Game) *apptest.Game {
	_ = c.Store.Flush()
	return c.Wait(1)
}

func TestARestartGivesBackOnlyTheGamesThatItCutShort(t *testing.T) {
	for name, test := range map[string]struct {
		reach   func(*apptest.Game)
		credits int
	}{
		"ready":            {func(c *apptest.Game) { c.On("ready") }, 2},
		"countdown":        {func(c *apptest.Game) { c.Until("countdown") }, 2},
		"play":             {func(c *apptest.Game) { c.Until("play").Wait(11 * ui.Second) }, 2},
		"a challenge":      {func(c *apptest.Game) { c.Until("play").Wait(ui.Second).Tap("2").Until("play").Wait(ui.Second) }, 2},
		"lost":             {func(c *apptest.Game) { c.Until("round", c.Lose(0)) }, 1},
		"won, playing on":  {func(c *apptest.Game) { c.BeatComputer().Until("play") }, 1},
		"won, challenged":  {func(c *apptest.Game) { c.BeatComputer().Until("play").Tap("2").Until("play") }, 1},
		"a challenge lost": {func(c *apptest.Game) { c.Until("play").Tap("2").Until("round", c.Lose(1)) }, 0},
		"walked away":      {func(c *apptest.Game) { c.Until("play").Tap("Escape").Until("attract") }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := apptest.Boot(t, apptest.Paid...).Tap("5", "5", "1")
			test.reach(c)
			c.Reboot(apptest.Paid...).Reboot(apptest.Paid...).WantBooks(test.credits, 2, 2-test.credits)
		})
	}
}

func TestACreditThatTheIdleTimeLeftNoGameForIsGivenBack(t *testing.T) {
	c := apptest.Boot(t, append(apptest.Paid, "kiosk.idle_seconds=3")...).Tap("5", "1").WantBooks(0, 1, 1)
	c.Until("attract").WantBooks(1, 1, 0)
	// The player who was challenged has had a game, and the challenger none.
	c.Tap("5", "1", "1").Until("play").Wait(1).Tap("2").Until("attract").WantBooks(1, 2, 1)
}

func TestTwoKiosksOnOneFolderSellACoinOnce(t *testing.T) {
	first := apptest.Boot(t, apptest.Paid...).Tap("5").Settle()
	second := apptest.BootIn(t, first.Dir, app.Options{}, apptest.Paid...).WantBooks(1, 1, 0)
	first.Tap("1").On("ready")
	second.Tap("1").On("title").WantBooks(0, 1, 1)
	second.Reboot(apptest.Paid...).WantBooks(0, 1, 1)
}

func TestPressesWhileTheDiskIsAskedAreNotLost(t *testing.T) {
	c := apptest.BootWith(t, t.TempDir(), app.Options{}, apptest.Paid...)
	var presses []input.Event
	for _, key := range []string{"5", "5", "1", "1"} {
		presses = append(presses, c.Edge(0, key, input.Pressed), c.Edge(0, key, input.Released))
	}
	c.Send(presses...).Settle().Wait(1).On("countdown").WantBooks(1, 2, 1)
}

func TestCoinsThatCannotBeSavedAreNeitherShownAsCreditsNorLost(t *testing.T) {
	c := apptest.Boot(t, apptest.Paid...).Tap("5")
	mend := block(c, store.BooksFile)
	c.Tap("1").On("title")
	apptest.WantText(t, c.Kit.Toasts.Shown(), "kept until the disk works")
	tried(c.Tap("5", "5"))
	apptest.Want(t, "status", c.Venue.Status(), "CREDITS 1  ·  2 COINS NOT SAVED")
	tried(c.Tap("1")).On("ready")
	apptest.Want(t, "status", c.Venue.Status(), "CREDITS 1  ·  1 COIN NOT SAVED")
	c.EventLog.Credit(-1) // to tell the lines before from those after
	mend()
	c.WantBooks(2, 3, 1)
	logged := ""
	for _, line := range c.LoggedLines("credit") {
		logged += string(line["credits"]) + " "
	}
	apptest.Want(t, "the event log", logged, "0 1 -1 2 3 2 ")
}

func TestAScoreIsCalledSavedByItsOwnFile(t *testing.T) {
	for file, note := range map[string]string{"settings.json": ", saved", store.ScoresFile: "could not be saved"} {
		c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Marathon})
		c.Store.SetPadSeats([engine.MaxSeats]string{"a"})
		c.Store.ResetScores()
		mend := block(c, file)
		c.Store.SetPadSeats([engine.MaxSeats]string{"b"})
		tried(c.Until("initials", c.Lose(0)).Wait(play.MashTicks).Tap("Return"))
		apptest.WantText(t, c.On("results").See().Results.Note, note)
		mend()
	}
}
