package app

import (
	"testing"
	"time"

	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// stir keeps a kiosk from thinking that its guest has gone.
func (c *cabinet) stir() { c.time.Idle = 0 }

func TestALossShowsTheResultThenTheOfferThenInitials(t *testing.T) {
	c := boot(t, paid...).tap("5", "1").beatComputer()
	c.until("play").until("results", c.lose(0))
	want(t, "saved already", len(store.OpenReadOnly(c.settle().dir).Tables()), 1)
	want(t, "the first count", c.until("continue").see().offer.Count, 9)
	want(t, "hurried", c.tap("Return").wait(1).see().offer.Count, 8)
	want(t, "the last count", c.wait(8*second).see().offer.Count, 0)
	want(t, "the timer", c.until("initials").see().entry.Seconds, 20)
	c.wait(20 * second).on("title")
	want(t, "initials of a guest who has gone", c.scores(engine.Versus)[0].Initials, store.NoInitials)
}

func TestAShortIdleTimeWaitsForTheInitials(t *testing.T) {
	c := boot(t, append(paid, "kiosk.idle_seconds=6")...).tap("5", "1", "1")
	c.until("play", c.stir).beatComputer().until("play", c.stir).until("results", c.lose(0))
	c.wait(14 * second).on("continue").wait(second).on("initials").wait(6*second - 2).on("initials").wait(2).on("attract")
}

func TestALoserWhoIsStillTappingSpendsNoCredit(t *testing.T) {
	c := boot(t, append(paid, "kiosk.controls=cabinet")...).tap("5", "5", "1")
	c.until("continue", c.lose(0))
	for range 20 {
		c.tap("Left Ctrl").wait(second / 5)
	}
	c.on("title").wantBooks(1, 2, 1).wait(second).tap("Left Ctrl").on("ready").wantBooks(0, 2, 2)
}

func TestAGuestWhoContinuesSignsOnceAtTheEnd(t *testing.T) {
	c := bootKiosk(t).tap("1").beatComputer()
	c.until("continue", c.lose(0)).tap("1").on("ready").beatComputer()
	c.until("initials", c.lose(0), c.stir).wait(play.MashTicks).write("ada").tap("Return").on("title")
	scores := c.scores(engine.Versus)
	want(t, "initials", scores[0].Initials+scores[1].Initials, "ADAADA")
}

func TestTheLoserOfTwoIsOfferedARematch(t *testing.T) {
	c := boot(t, paid...).tap("5", "5", "1", "2")
	want(t, "stake", c.until("continue", c.lose(1)).see().offer.Stake, "Try again against Player 1")
	want(t, "humans", c.tap("5").settle().tap("2").on("ready").router.Human, [2]bool{true, true})
}

func TestANewcomerWaitsForTheLastGuestsInitials(t *testing.T) {
	c := boot(t, paid...).tap("5", "5", "1").beatComputer()
	c.until("continue", c.lose(0)).tap("2").on("initials")
	c.wait(15*second).on("ready").wantBooks(0, 2, 2)
	want(t, "opponent", c.names()[0], "Pip")
}

func TestALoneGuestOnEitherSideBuysOneSoloGame(t *testing.T) {
	for start, keys := range map[string]struct{ right, yes, drop, other string }{"1": {"Right", "Left Ctrl", "Space", "2"}, "2": {"G", "A", "Q", "1"}} {
		c := boot(t, append(paid, "kiosk.controls=cabinet")...).tap("5", "5", start, keys.right, keys.yes).until("play").wait(second)
		want(t, "mode", c.see().play.Mode, engine.Ultra)
		want(t, "pieces", c.tap(keys.drop, keys.other).on("play").match().Totals(0).Pieces, 1)
		c.match().Games[0].Phase = engine.ToppedOut
		c.until("round").wait(play.MashTicks).tap(keys.yes).on("results").until("initials").wait(play.MashTicks).tap(start).on("title").wantBooks(1, 2, 1)
		want(t, "scores", len(c.scores(engine.Ultra)), 1)
	}
}

func TestThePadOnTheRightPlaysAndPausesItsSoloGame(t *testing.T) {
	c := bootKiosk(t).join(1, input.Gamepad).join(2, input.Gamepad).tapOn(2, "Pad Start", "Pad Right", "Pad A").until("play").wait(second)
	want(t, "pieces", c.tapOn(2, "Pad Up").match().Totals(0).Pieces, 1)
	c.tapOn(1, "Pad Start").on("play").tapOn(2, "Pad Start").on("pause")
}

func TestOneCreditBuysTheFirstLessonsAndThenTheLadder(t *testing.T) {
	learner := func() *cabinet { return boot(t, paid...).tap("5", "2").choose("Learn to play").wait(second) }
	c := learner()
	want(t, "lesson", c.see().play.Lesson.Count, "1 of 4")
	for range 4 {
		c.tap("Escape").choose("Skip this lesson")
	}
	want(t, "opponent", c.on("countdown").wantBooks(0, 1, 1).names()[0], "Pip")
	learner().until("attract").wantBooks(0, 1, 1)
	learner().reboot(paid...).wantBooks(1, 1, 0)
	want(t, "after a challenge", learner().tap("5", "1").until("play").router.Human, [2]bool{true, true})
}

func TestLessonsThatGoNowhereEndInTheGameThatWasPaidFor(t *testing.T) {
	c := boot(t, paid...).tap("5", "1").choose("Learn to play")
	c.until("countdown", c.stir).wantBooks(0, 1, 1)
	want(t, "time in the books", c.store.Books().PlayTime.Round(time.Second), 4*time.Minute)
}

func TestAPaidSoloGameCannotBeStartedAgain(t *testing.T) {
	boot(t, paid...).tap("5", "1").choose("2-minute game").until("play").wait(second).tap("R").on("play").tap("Escape", "R").on("pause")
}

func TestTheDrawnPanelFollowsEverySwitch(t *testing.T) {
	c := bootKiosk(t, "kiosk.controls=cabinet").tap("F2").choose("Input test")
	for side, keys := range [2][pages.Switches]string{
		{"Left", "Right", "Up", "Down", "Left Ctrl", "Left Alt", "Space", "Left Shift", "1", "5"}, {"D", "G", "R", "F", "A", "S", "Q", "W", "2", "6"},
	} {
		for i, key := range keys {
			before, held := c.see().panelTest.Panel[side].Switches[i], c.hold(key).see().panelTest.Panel[side].Switches[i]
			after := c.release(key).see().panelTest.Panel[side].Switches[i]
			want(t, key, [4]bool{before.Tried, held.Held, after.Held, after.Tried}, [4]bool{false, true, false, true})
		}
	}
	panel := bootKiosk(t).join(1, input.Joystick).tap("1").hold("Button 4").see().guest.Panel
	want(t, "an encoder's button", panel[0].Switches[pages.SwitchButton+3], pages.PanelSwitch{Label: "Swap piece", Held: true})
}
