package kiosk_test

import (
	"slices"
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/locale"
	"isodrop/arcade/screen/ui"
	"isodrop/input"
)

func TestAStickOnTheTitleChoosesALanguageByItsOwnName(t *testing.T) {
	c := apptest.BootPolyglot(t, "kiosk.coins_per_play=1").Join(1, input.Joystick).Tap("Hat Right").Speaks("es").Wait(1)
	page := c.See().Attract
	apptest.Want(t, "marked", page.Languages.Names[page.Languages.InUse], "Español")
	apptest.Want(t, "Chinese is offered", slices.Contains(page.Languages.Names, "简体中文"), locale.Drawable("zh"))
	apptest.WantText(t, page.Call.Text, "MONEDA")
	apptest.WantText(t, c.Venue.Status(), "CRÉDITOS")
	c.Hold("Hat Left")
	for range ui.Second {
		c.Wait(1).Speaks("en")
	}
}

func TestAGuestsLanguageLastsForTheVisitAndIsNeverSaved(t *testing.T) {
	for _, start := range []string{"1", "2"} {
		c := apptest.BootPolyglot(t, apptest.Paid...).Tap("Right", "5", start).Until("play").Speaks("es")
		c.Until("attract").Speaks("en").Tap("Right").On("title").Speaks("en")
		apptest.Want(t, "saved settings", len(c.Store.Menu()), 0)
	}
	c := apptest.BootPolyglot(t).Tap("Right", "1")
	c.Until("continue", c.Lose(0)).Tap("1").On("ready").Speaks("es").Until("title", c.Lose(0), c.Stir).Speaks("en")
}

func TestANewcomerGetsTheOwnersLanguageOnceTheLastGuestHasSigned(t *testing.T) {
	c := apptest.BootPolyglot(t).Tap("Right", "1").BeatComputer()
	c.Until("continue", c.Lose(0)).Tap("2").On("initials").Speaks("es").Until("ready").Speaks("en")
	c = apptest.BootPolyglot(t).Tap("Right", "1")
	c.Until("continue", c.Lose(0)).Tap("2").On("ready").Speaks("en")
}

func TestAGuestWhoHasPaidCanStillChooseALanguage(t *testing.T) {
	c := apptest.BootPolyglot(t).Tap("1").Choose("Español").Speaks("es")
	c.Until("play").Speaks("es").Until("attract").Speaks("en")
}

func TestTheOperatorKeepsAndSetsTheOwnersLanguage(t *testing.T) {
	c := apptest.BootPolyglot(t, "kiosk.pin=1234").Tap("Right", "F2").On("pin")
	apptest.Want(t, "title", c.See().Entry.Title, "Operator")
	c.Tap("F2").Wait(1).Speaks("es")

	c = apptest.BootPolyglot(t).Tap("F2").MoveTo("Language").Tap("Right", "Right").Speaks("es").Tap("F2").Wait(1).Tap("Left").Speaks("en")
	apptest.Want(t, "the setting", c.Until("attract").Speaks("es").Config().Language, "es")
}

func TestAProblemDuringAVisitIsWordedForTheOwner(t *testing.T) {
	c := apptest.BootPolyglot(t, apptest.Paid...).Tap("Right").Hold("1").Tap("5").Speaks("es")
	apptest.WantText(t, c.AwaitProblem(), "A coin came while Start was held")
}
