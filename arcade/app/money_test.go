package app

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/input"
)

var paid = []string{"kiosk.enabled=true", "kiosk.coins_per_play=1", "rules.first_to=1"}

// wantBooks compares the credits, coins and plays on the disk, and the credits on the screen.
func (c *cabinet) wantBooks(credits, coins, plays int) *cabinet {
	c.t.Helper()
	got := store.OpenReadOnly(c.settle().dir).Books()
	want(c.t, "credits, coins and plays", [3]int{got.Credits, got.TotalCoins, got.Plays}, [3]int{credits, coins, plays})
	want(c.t, "status", c.venue.Status(), "CREDITS "+strconv.Itoa(credits))
	return c
}

// block makes a stored file one that cannot be written, and returns what mends it.
func (c *cabinet) block(name string) (mend func()) {
	c.t.Helper()
	path := filepath.Join(c.settle().dir, name)
	put := func(text []byte) {
		if err := os.WriteFile(path+".new", text, 0o600); err != nil || os.Rename(path+".new", path) != nil {
			c.t.Fatal("cannot replace", path, err)
		}
	}
	before, _ := os.ReadFile(path)
	put([]byte(`{"version": 2}`))
	return func() { put(before) }
}

// tried waits for a disk that may fail.
func (c *cabinet) tried() *cabinet {
	_ = c.store.Flush()
	return c.wait(1)
}

func TestARestartGivesBackOnlyTheGamesThatItCutShort(t *testing.T) {
	for name, test := range map[string]struct {
		reach   func(*cabinet)
		credits int
	}{
		"ready":            {func(c *cabinet) { c.on("ready") }, 2},
		"countdown":        {func(c *cabinet) { c.until("countdown") }, 2},
		"play":             {func(c *cabinet) { c.until("play").wait(11 * second) }, 2},
		"a challenge":      {func(c *cabinet) { c.until("play").wait(second).tap("2").until("play").wait(second) }, 2},
		"lost":             {func(c *cabinet) { c.until("round", c.lose(0)) }, 1},
		"won, playing on":  {func(c *cabinet) { c.beatComputer().until("play") }, 1},
		"won, challenged":  {func(c *cabinet) { c.beatComputer().until("play").tap("2").until("play") }, 1},
		"a challenge lost": {func(c *cabinet) { c.until("play").tap("2").until("round", c.lose(1)) }, 0},
		"walked away":      {func(c *cabinet) { c.until("play").tap("Escape").until("attract") }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := boot(t, paid...).tap("5", "5", "1")
			test.reach(c)
			c.reboot(paid...).reboot(paid...).wantBooks(test.credits, 2, 2-test.credits)
		})
	}
}

func TestACreditThatTheIdleTimeLeftNoGameForIsGivenBack(t *testing.T) {
	c := boot(t, append(paid, "kiosk.idle_seconds=3")...).tap("5", "1").wantBooks(0, 1, 1)
	c.until("attract").wantBooks(1, 1, 0)
	// The player who was challenged has had a game, and the challenger none.
	c.tap("5", "1", "1").until("play").wait(1).tap("2").until("attract").wantBooks(1, 2, 1)
}

func TestTwoKiosksOnOneFolderSellACoinOnce(t *testing.T) {
	first := boot(t, paid...).tap("5").settle()
	second := bootIn(t, first.dir, Options{}, paid...).wantBooks(1, 1, 0)
	first.tap("1").on("ready")
	second.tap("1").on("title").wantBooks(0, 1, 1)
	second.reboot(paid...).wantBooks(0, 1, 1)
}

func TestPressesWhileTheDiskIsAskedAreNotLost(t *testing.T) {
	c := bootWith(t, t.TempDir(), Options{}, paid...)
	var presses []input.Event
	for _, key := range []string{"5", "5", "1", "1"} {
		presses = append(presses, c.edge(0, key, input.Pressed), c.edge(0, key, input.Released))
	}
	c.send(presses...).settle().wait(1).on("countdown").wantBooks(1, 2, 1)
}

func TestCoinsThatCannotBeSavedAreNeitherShownAsCreditsNorLost(t *testing.T) {
	c := boot(t, paid...).tap("5")
	mend := c.block(store.BooksFile)
	c.tap("1").on("title")
	wantText(t, c.kit.Toasts.Shown(), "kept until the disk works")
	c.tap("5", "5").tried()
	want(t, "status", c.venue.Status(), "CREDITS 1  ·  2 COINS NOT SAVED")
	c.tap("1").tried().on("ready")
	want(t, "status", c.venue.Status(), "CREDITS 1  ·  1 COIN NOT SAVED")
	c.eventLog.Credit(-1) // to tell the lines before from those after
	mend()
	c.wantBooks(2, 3, 1)
	logged := ""
	for _, line := range c.loggedLines("credit") {
		logged += string(line["credits"]) + " "
	}
	want(t, "the event log", logged, "0 1 -1 2 3 2 ")
}

func TestAScoreIsCalledSavedByItsOwnFile(t *testing.T) {
	for file, note := range map[string]string{"settings.json": ", saved", store.ScoresFile: "could not be saved"} {
		c := bootIn(t, t.TempDir(), Options{Mode: engine.Marathon})
		c.store.SetPadSeats([2]string{"a"})
		c.store.ResetScores()
		mend := c.block(file)
		c.store.SetPadSeats([2]string{"b"})
		c.until("initials", c.lose(0)).wait(play.MashTicks).tap("Return").tried()
		wantText(t, c.on("results").see().results.Note, note)
		mend()
	}
}
