package app

import (
	"slices"
	"testing"

	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
	"isodrop/input"
)

// bootPolyglot is a kiosk that has found its fonts. Spanish needs none, so it always follows English.
func bootPolyglot(t *testing.T, flags ...string) *cabinet {
	t.Cleanup(text.Load(text.English).Use)
	c := bootKiosk(t, flags...)
	return c.await("the languages", func() bool { return len(c.see().attract.Languages.Names) > 1 })
}

func (c *cabinet) speaks(code string) *cabinet {
	c.t.Helper()
	want(c.t, "language on the "+c.screen()+" screen", text.InUse().Code, code)
	return c
}

func TestAStickOnTheTitleChoosesALanguageByItsOwnName(t *testing.T) {
	c := bootPolyglot(t, "kiosk.coins_per_play=1").join(1, input.Joystick).tap("Hat Right").speaks("es").wait(1)
	page := c.see().attract
	want(t, "marked", page.Languages.Names[page.Languages.InUse], "Español")
	want(t, "Chinese is offered", slices.Contains(page.Languages.Names, "简体中文"), locale.Drawable("zh"))
	wantText(t, page.Call.Text, "MONEDA")
	wantText(t, c.venue.Status(), "CRÉDITOS")
	c.hold("Hat Left")
	for range second {
		c.wait(1).speaks("en")
	}
}

func TestAGuestsLanguageLastsForTheVisitAndIsNeverSaved(t *testing.T) {
	for _, start := range []string{"1", "2"} {
		c := bootPolyglot(t, paid...).tap("Right", "5", start).until("play").speaks("es")
		c.until("attract").speaks("en").tap("Right").on("title").speaks("en")
		want(t, "saved settings", len(c.store.Menu()), 0)
	}
	c := bootPolyglot(t).tap("Right", "1")
	c.until("continue", c.lose(0)).tap("1").on("ready").speaks("es").until("title", c.lose(0), c.stir).speaks("en")
}

func TestANewcomerGetsTheOwnersLanguageOnceTheLastGuestHasSigned(t *testing.T) {
	c := bootPolyglot(t).tap("Right", "1").beatComputer()
	c.until("continue", c.lose(0)).tap("2").on("initials").speaks("es").until("ready").speaks("en")
	c = bootPolyglot(t).tap("Right", "1")
	c.until("continue", c.lose(0)).tap("2").on("ready").speaks("en")
}

func TestAGuestWhoHasPaidCanStillChooseALanguage(t *testing.T) {
	c := bootPolyglot(t).tap("1").choose("Español").speaks("es")
	c.until("play").speaks("es").until("attract").speaks("en")
}

func TestTheOperatorKeepsAndSetsTheOwnersLanguage(t *testing.T) {
	c := bootPolyglot(t, "kiosk.pin=1234").tap("Right", "F2").on("pin")
	want(t, "title", c.see().entry.Title, "Operator")
	c.tap("F2").wait(1).speaks("es")

	c = bootPolyglot(t).tap("F2").moveTo("Language").tap("Right", "Right").speaks("es").tap("F2").wait(1).tap("Left").speaks("en")
	want(t, "the setting", c.until("attract").speaks("es").cfg().Language, "es")
}

func TestAProblemDuringAVisitIsWordedForTheOwner(t *testing.T) {
	c := bootPolyglot(t, paid...).tap("Right").hold("1").tap("5").speaks("es")
	wantText(t, c.awaitProblem(), "A coin came while Start was held")
}
