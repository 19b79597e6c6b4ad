package play_test

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/input"
)

func column(c *apptest.Game) int8 { return c.Match().Games[0].Piece.X }

func TestAHeldKeyKeepsItsChargeAndIsNotPressedTwice(t *testing.T) {
	for name, interrupt := range map[string]func(*apptest.Game){
		"pause":   func(c *apptest.Game) { c.Tap("Escape", "Escape") },
		"twice":   func(c *apptest.Game) { c.Tap("Escape", "Escape").Wait(ui.Second).Tap("Escape", "Escape") },
		"options": func(c *apptest.Game) { c.Tap("Escape").Wait(ui.Second).Choose("Options").Tap("Escape", "Escape") },
		"focus": func(c *apptest.Game) {
			c.Send(c.Edge(0, "A", input.Released), input.Event{Kind: input.FocusLost}).On("pause")
			c.Send(input.Event{Kind: input.FocusGained}).Hold("A").Tap("Escape")
		},
	} {
		broken, unbroken := apptest.Playing2P(t).Hold("A").Wait(4), apptest.Playing2P(t).Hold("A").Wait(5)
		interrupt(broken)
		broken.On("countdown").Until("play")
		for tick := range 12 {
			if column(broken) != column(unbroken) {
				t.Fatalf("%s: %d ticks on, the piece is in column %d, want %d", name, tick, column(broken), column(unbroken))
			}
			broken.Run(1)
			unbroken.Run(1)
		}
	}
}

func TestAKeyLetGoDuringAPauseIsUp(t *testing.T) {
	c := apptest.Playing2P(t).Hold("A")
	before := column(c)
	apptest.Want(t, "column", column(c.Tap("Escape").Release("A").Tap("Escape").Until("play").Wait(ui.Second)), before)
}

func TestKeysHeldIntoTheNextRoundWorkAtOnce(t *testing.T) {
	c := apptest.Playing2P(t)
	start := c.Match().Games[0].Piece
	c.Hold("A").Hold("S").Until("round", c.Lose(1)).Until("play").Wait(7)
	low, _ := c.Match().Games[0].Piece.Bounds()
	apptest.Want(t, "at the wall, sooner than the repeat delay", low.X, 0)
	apptest.Want(t, "soft dropping", c.Match().Games[0].Piece.Y < start.Y-1, true)
}

func TestAltEnterIsFullscreenUnlessAltIsAPlayersKey(t *testing.T) {
	for flag, fullscreen := range map[string]bool{"audio.mute=false": true, "players.p1.keys.hold=Left Alt": false} {
		c := apptest.Playing2P(t, flag).Hold("Left Alt").Tap("Return")
		apptest.Want(t, "fullscreen", c.Host.Display.Fullscreen, fullscreen)
		apptest.Want(t, "dropped", c.Match().Games[1].Stats.Pieces == 1, !fullscreen)
	}
	c := apptest.Boot(t).Choose(apptest.Routes["name"]...).Hold("Right Alt").Tap("Return").On("name")
	apptest.Want(t, "fullscreen while typing", c.Host.Display.Fullscreen, true)
}

func TestALoserWhoKeepsTappingSkipsNothing(t *testing.T) {
	c := apptest.Playing2P(t, "rules.first_to=1")
	c.Until("round", c.Lose(0)).Mash("Space").On("results")
	c.Wait(ui.Second / 2).Tap("Space").On("countdown")

	solo := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Marathon})
	solo.Until("round", solo.Lose(0)).Mash("Space").On("initials").Mash("Space").On("initials")
	solo.Tap("Return").On("results").Tap("Space").On("results")
}

func TestRestartTakesALongPressOnceThereIsSomethingToLose(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Marathon}).Until("play").Tap("Space", "R").On("countdown").Until("play")
	c.Match().Games[0].Stats.Lines = 1
	apptest.WantText(t, c.Tap("R").Kit.Toasts.Shown(), "Hold R")
	c.Wait(ui.Second).On("play").Hold("R").Wait(ui.Second / 2).Release("R").Wait(ui.Second).On("play")
	c.Tap("Escape", "R").Wait(ui.Second).On("pause").Hold("R").Wait(ui.Second).On("countdown")
	c.Release("R").Until("play").Wait(20 * ui.Second).Tap("R").On("play")
}

func TestPausingGivesNoTimeToThink(t *testing.T) {
	hiddenOnResuming := func(c *apptest.Game) bool {
		hidden := c.Tap("Escape", "Escape").On("countdown").Wait(ui.Second).See().Play.Hidden
		apptest.Want(t, "hidden in play", c.Until("play").See().Play.Hidden, false)
		return hidden
	}
	for mode, first := range map[engine.Mode]bool{engine.Sprint: true, engine.Ultra: true, engine.Marathon: false, engine.Versus: false} {
		c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: mode}).Until("play")
		apptest.Want(t, string(mode)+", the first time", hiddenOnResuming(c), first)
		apptest.Want(t, string(mode)+", at once again", hiddenOnResuming(c), true)
		apptest.Want(t, string(mode)+", after ten seconds", hiddenOnResuming(c.Wait(10*ui.Second)), first)
	}
}
