package kiosk_test

import (
	"testing"
	"time"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func TestACabinetsLessonSaysHowToSkipIt(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.controls=cabinet").Tap("1").MoveTo("Learn to play").Tap("Left Ctrl").Wait(ui.Second)
	apptest.WantText(t, c.See().Play.Prompts[0].Text, "START to skip")
	c.Tap("1").On("pause").Row("Skip this lesson")
}

func TestALossShowsTheResultThenTheOfferThenInitials(t *testing.T) {
	c := apptest.Boot(t, apptest.Paid...).Tap("5", "1").BeatComputer()
	c.Until("play").Until("results", c.Lose(0))
	apptest.Want(t, "saved already", len(store.OpenReadOnly(c.Settle().Dir).Tables()), 1)
	apptest.Want(t, "the first count", c.Until("continue").See().Offer.Count, 9)
	apptest.Want(t, "hurried", c.Tap("Return").Wait(1).See().Offer.Count, 8)
	apptest.Want(t, "the last count", c.Wait(8*ui.Second).See().Offer.Count, 0)
	apptest.Want(t, "the timer", c.Until("initials").See().Entry.Seconds, 20)
	c.Wait(20 * ui.Second).On("title")
	apptest.Want(t, "initials of a guest who has gone", c.Scores(engine.Versus)[0].Initials, store.NoInitials)
}

func TestAShortIdleTimeWaitsForTheInitials(t *testing.T) {
	c := apptest.Boot(t, append(apptest.Paid, "kiosk.idle_seconds=6")...).Tap("5", "1", "1")
	c.Until("play", c.Stir).BeatComputer().Until("play", c.Stir).Until("results", c.Lose(0))
	c.Wait(14 * ui.Second).On("continue").Wait(ui.Second).On("initials").Wait(6*ui.Second - 2).On("initials").Wait(2).On("attract")
}

func TestALoserWhoIsStillTappingSpendsNoCredit(t *testing.T) {
	c := apptest.Boot(t, append(apptest.Paid, "kiosk.controls=cabinet")...).Tap("6", "6", "1")
	c.Until("continue", c.Lose(0))
	for range 20 {
		c.Tap("Left Ctrl").Wait(ui.Second / 5)
	}
	c.On("title").WantBooks(1, 2, 1).Wait(ui.Second).Tap("Left Ctrl").On("ready").WantBooks(0, 2, 2)
}

func TestAGuestWhoContinuesSignsOnceAtTheEnd(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1").BeatComputer()
	c.Until("continue", c.Lose(0)).Tap("1").On("ready").BeatComputer()
	c.Until("initials", c.Lose(0), c.Stir).Wait(play.MashTicks).Write("ada").Tap("Return").On("title")
	scores := c.Scores(engine.Versus)
	apptest.Want(t, "initials", scores[0].Initials+scores[1].Initials, "ADAADA")
}

func TestTheLoserOfTwoIsOfferedARematch(t *testing.T) {
	c := apptest.Boot(t, apptest.Paid...).Tap("5", "5", "1", "2")
	apptest.Want(t, "stake", c.Until("continue", c.Lose(1)).See().Offer.Stake, "Try again against Player 1")
	apptest.Want(t, "humans", c.Tap("5").Settle().Tap("2").On("ready").Router.Humans, engine.SetOf(0, 1))
}

func TestANewcomerWaitsForTheLastGuestsInitials(t *testing.T) {
	c := apptest.Boot(t, apptest.Paid...).Tap("5", "5", "1").BeatComputer()
	c.Until("continue", c.Lose(0)).Tap("2").On("initials")
	c.Wait(15*ui.Second).On("ready").WantBooks(0, 2, 2)
	apptest.Want(t, "opponent", c.Names()[0], "Pip")
}

func TestALoneGuestOnEitherSideBuysOneSoloGame(t *testing.T) {
	for start, keys := range map[string]struct{ right, yes, drop, other string }{"1": {"Right", "Left Ctrl", "Space", "2"}, "2": {"G", "A", "Q", "1"}} {
		c := apptest.Boot(t, append(apptest.Paid, "kiosk.controls=cabinet")...).Tap("6", "6", start, keys.right, keys.yes).Until("play").Wait(ui.Second)
		apptest.Want(t, "mode", c.See().Play.Mode, engine.Ultra)
		apptest.Want(t, "pieces", c.Tap(keys.drop, keys.other).On("play").Match().Totals(0).Pieces, 1)
		c.Match().Games[0].Phase = engine.ToppedOut
		c.Until("round").Wait(play.MashTicks).Tap(keys.yes).On("results").Until("initials").Wait(play.MashTicks).Tap(start).On("title").WantBooks(1, 2, 1)
		apptest.Want(t, "scores", len(c.Scores(engine.Ultra)), 1)
	}
}

func TestThePadOnTheRightPlaysAndPausesItsSoloGame(t *testing.T) {
	c := apptest.BootKiosk(t).Join(1, input.Gamepad).Join(2, input.Gamepad).TapOn(2, "Pad Start", "Pad Right", "Pad A").Until("play").Wait(ui.Second)
	apptest.Want(t, "pieces", c.TapOn(2, "Pad Up").Match().Totals(0).Pieces, 1)
	c.TapOn(1, "Pad Start").On("play").TapOn(2, "Pad Start").On("pause")
}

func TestOneCreditBuysTheFirstLessonsAndThenTheLadder(t *testing.T) {
	learner := func() *apptest.Game {
		return apptest.Boot(t, apptest.Paid...).Tap("5", "2").Choose("Learn to play").Wait(ui.Second)
	}
	c := learner()
	apptest.Want(t, "lesson", c.See().Play.Lesson.Count, "1 of 4")
	for range 4 {
		c.Tap("Escape").Choose("Skip this lesson")
	}
	apptest.Want(t, "opponent", c.On("countdown").WantBooks(0, 1, 1).Names()[0], "Pip")
	learner().Until("attract").WantBooks(0, 1, 1)
	learner().Reboot(apptest.Paid...).WantBooks(1, 1, 0)
	apptest.Want(t, "after a challenge", learner().Tap("5", "1").Until("play").Router.Humans, engine.SetOf(0, 1))
}

func TestLessonsThatGoNowhereEndInTheGameThatWasPaidFor(t *testing.T) {
	c := apptest.Boot(t, apptest.Paid...).Tap("5", "1").Choose("Learn to play")
	c.Until("countdown", c.Stir).WantBooks(0, 1, 1)
	apptest.Want(t, "time in the books", c.Store.Books().PlayTime.Round(time.Second), 4*time.Minute)
}

func TestAPaidSoloGameCannotBeStartedAgain(t *testing.T) {
	apptest.Boot(t, apptest.Paid...).Tap("5", "1").Choose("2-minute game").Until("play").Wait(ui.Second).Tap("R").On("play").Tap("Escape", "R").On("pause")
}

func TestTheDrawnPanelFollowsEverySwitch(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.controls=cabinet", "kiosk.coin=5, 6").Tap("F2").Choose("Input test")
	for side, keys := range [2][pages.Switches]string{
		{"Left", "Right", "Up", "Down", "Left Ctrl", "Left Alt", "Space", "Left Shift", "1", "5"}, {"D", "G", "R", "F", "A", "S", "Q", "W", "2", "6"},
	} {
		for i, key := range keys {
			before, held := c.See().PanelTest.Panel[side].Switches[i], c.Hold(key).See().PanelTest.Panel[side].Switches[i]
			after := c.Release(key).See().PanelTest.Panel[side].Switches[i]
			apptest.Want(t, key, [4]bool{before.Tried, held.Held, after.Held, after.Tried}, [4]bool{false, true, false, true})
		}
	}
	panel := apptest.BootKiosk(t).Join(1, input.Joystick).Tap("1").Hold("Button 4").See().Guest.Panel
	apptest.Want(t, "an encoder's button", panel[0].Switches[pages.SwitchButton+3], pages.PanelSwitch{Label: "Swap piece", Held: true})
}

func TestACoinTypesNothingIntoInitials(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1").BeatComputer()
	c.Until("initials", c.Lose(0)).Wait(play.MashTicks).Tap("B", "5")
	c.Send(input.Event{Kind: input.Typed, Value: '5'}).Tap("O", "Return")
	apptest.Want(t, "initials", c.Scores(engine.Versus)[0].Initials, "BO")
}

func TestAKiosksGuestCannotChangeThePads(t *testing.T) {
	c := apptest.BootKiosk(t).Join(1, input.Gamepad).Tap("1").Until("play").Tap("Escape").On("pause")
	apptest.Want(t, "choices while paused", len(c.See().List.Rows), 1)
}
