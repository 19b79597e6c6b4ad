package kiosk_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func TestTheBooksGivePlayTimeInHoursAndMinutes(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("F2").Choose("Books")
	apptest.Want(t, "none", c.Value("Play time"), "0 min")
	c.Store.AddPlayTime(26*time.Hour + 5*time.Minute)
	apptest.Want(t, "a day's", c.Settle().Tap("Escape").Choose("Books").Value("Play time"), "26 h 5 min")
}

func call(c *apptest.Game) string {
	call := c.See().Attract.Call
	return call.Text + " / " + call.Terms
}

func TestThePriceIsShownInMoneyAndACoinMayBuySeveralPlays(t *testing.T) {
	for sign, flags := range map[string][]string{
		"1 COIN A PLAY":                nil,
		"$1 FOR 3 PLAYS":               {"kiosk.coin_value=$1", "kiosk.credits_per_coin=3"},
		"1,00 € A PLAY  ·  2 × 0,50 €": {"kiosk.coin_value=0,50 €", "kiosk.coins_per_play=2"},
	} {
		apptest.Want(t, "sign", call(apptest.Boot(t, slices.Concat(apptest.Paid, flags)...)), "INSERT COIN / "+sign)
	}
	dear := apptest.BootKiosk(t, "kiosk.coins_per_play=3")
	for _, sign := range []string{"INSERT 2 MORE COINS", "INSERT 1 MORE COIN", "PRESS 1 OR 2 TO START"} {
		apptest.Want(t, "sign", call(dear.Tap("5").Settle()), sign+" / 3 COINS A PLAY")
	}
	c := apptest.BootKiosk(t, "kiosk.coins_per_play=2", "kiosk.credits_per_coin=3").Tap("5", "5", "5").Settle()
	apptest.Want(t, "status", c.Venue.Status(), "CREDITS 3  (1/2)")
	apptest.Want(t, "at a lower price", c.Tap("F2", "Left", "F2").Settle().Venue.Status(), "CREDITS 6")
}

func TestClosingTimeLetsAGameFinishAndKeepsCoins(t *testing.T) {
	now := apptest.Friday(1, 59)
	c := apptest.BootAt(t, &now, "kiosk.hours=Thu Fri 18:00-02:00").Tap("5", "1").Until("play")
	now = apptest.Friday(2, 0)
	c.Wait(ui.Second).Tap("5").Settle().Tap("2").On("play").BeatComputer().Until("countdown")
	c.Until("initials", c.Lose(0)).Wait(play.MashTicks).Tap("Return").On("title").Tap("1").On("title")
	apptest.Want(t, "sign", call(c), "CLOSED / OPENS Fri 18:00")
	apptest.Want(t, "status", c.Venue.Status(), "CLOSED  ·  CREDITS 1")
	apptest.Want(t, "volume", c.Until("attract").Venue.VolumePercent(), 0)
	now = apptest.Friday(18, 0)
	c.Wait(ui.Second).WantBooks(1, 2, 1).Tap("1").On("ready")
}

func TestAFreeHourSpendsNoCreditAndKeepsCoins(t *testing.T) {
	now := apptest.Friday(17, 30)
	c := apptest.BootAt(t, &now, "kiosk.free_hours=weekdays 5-6pm").Tap("5").Settle()
	apptest.WantText(t, call(c), "FREE PLAY UNTIL 18:00")
	c.Tap("1").Until("play")
	now = apptest.Friday(18, 0)
	c.Wait(ui.Second).On("play").WantBooks(1, 1, 1)
	apptest.Want(t, "free plays", c.Store.Days()[0].FreePlays, 1)
}

func TestUnderAWrongClockACabinetIsOpenAtItsPrice(t *testing.T) {
	for _, now := range []time.Time{time.Unix(0, 0), apptest.Friday(3, 0).AddDate(200, 0, 0), apptest.Friday(3, 0).AddDate(20000, 0, 0)} {
		c := apptest.BootAt(t, &now, "kiosk.hours=Mon 10:00-10:01", "kiosk.free_hours=daily").Tap("1").On("title")
		apptest.WantText(t, c.AwaitProblem(), "must be wrong")
		c.Tap("5", "1").On("ready").WantBooks(0, 1, 1)
	}
}

func TestTheOperatorSetsHoursAndOpensEarly(t *testing.T) {
	now := apptest.Friday(9, 45)
	c := apptest.BootAt(t, &now).Tap("5", "F2").Choose("Hours", "Add opening hours", "Add").MoveTo("From").Tap("Right")
	apptest.Want(t, "hours", c.Config().Kiosk.Hours, "Mon-Sun 10:30-22:00")
	c.Choose("Open now").Tap("F2").WantBooks(1, 1, 0)
	for _, now = range []time.Time{apptest.Friday(11, 0), apptest.Friday(22, 0)} {
		c.Wait(ui.Second)
	}
	apptest.WantText(t, call(c), "CLOSED")
	apptest.Want(t, "hours", c.Tap("F2").Choose("Hours", "Remove these hours").Config().Kiosk.Hours, "always")
}

func TestASlipInTheOperatorsMenuCanBeTakenBack(t *testing.T) {
	const file = "kiosk:\n  pin: none\n  coin_value: 0,50 €\n  hours: Mon-Thu 11:00-23:00\n"
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	c := apptest.BootIn(t, dir, app.Options{}, apptest.Paid...).Tap("F2").MoveTo("A coin is worth").Tap("Right", "Left")
	apptest.Want(t, "coin", c.Config().Kiosk.CoinValue, "0,50 €")
	apptest.Want(t, "hours", c.Choose("Hours").MoveTo("Days").Tap("Right", "Left").Config().Kiosk.Hours, "Mon-Thu 11:00-23:00")
	apptest.Want(t, "free hours", c.Choose("Add free hours").Tap("F2").Config().Kiosk.FreeHours, "never")
}

func TestTheDigitsOfAMessageAreNoCoins(t *testing.T) {
	c := apptest.Boot(t, apptest.Paid...).Tap("F2").Choose("Venue", "Message").Tap("5", "6", "Return").Tap("5").Settle()
	apptest.Want(t, "message", c.Config().Kiosk.Message, "56")
	apptest.Want(t, "coins", c.Store.Books().TotalCoins, 1)
}

func TestTheChartHasEachDay(t *testing.T) {
	now := apptest.Friday(12, 0)
	c := apptest.BootAt(t, &now, "kiosk.coin_value=$0.25").Tap("5", "5", "5")
	now = now.AddDate(0, 0, 2)
	chart := c.Tap("5", "F2").Choose("Books", "Day by day").Tap("Left", "Left").See().Chart
	apptest.Want(t, "bars", [3]pages.Column(chart.Columns[11:]), [3]pages.Column{
		{Label: "Fri", Sublabel: "25", Values: [2]int{3, 0}}, {Label: "Sat", Sublabel: "26"}, {Label: "Sun", Sublabel: "27", Values: [2]int{1, 0}},
	})
	apptest.Want(t, "takings", chart.Heading+" "+chart.Figures[0].Value, "Fri  ·  2026-12-25 $0.75")
	c.Tap("Up", "Up", "Up", "Up", "Escape").On("books")
}

func TestTheWeeksBestIsSignedShownAndRemovable(t *testing.T) {
	now := apptest.Friday(12, 0)
	c, streaks := apptest.BootAt(t, &now), store.Table{Mode: engine.Versus}
	for range store.TableSize {
		c.Store.AddScore(streaks, store.Entry{Value: 9, Initials: "OLD", Date: now.AddDate(0, -1, 0)})
	}
	c.Tap("5", "1").BeatComputer().Until("initials", c.Lose(0), c.Stir).Wait(play.MashTicks)
	apptest.WantText(t, c.See().Entry.Subtitle, "No. 1 this week")
	c.Write("bum").Tap("Return").Until("attract").Wait(53*ui.Second + 1)
	apptest.Want(t, "on show", c.See().Attract.Scores.Title+" "+c.See().Attract.Scores.Rows[0].Initials, "Best of the week BUM")
	c.Tap("F2").Choose("Remove a score", "BUM", "Remove")
	apptest.Want(t, "left", [2]int{len(c.Store.Scores(streaks)), len(c.Store.WeeklyScores(streaks))}, [2]int{store.TableSize, 0})
}

func TestABadLogoIsReportedAndAMendedOneIsShown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "logo.png")
	c := apptest.BootKiosk(t, "kiosk.logo="+path, "kiosk.venue=Bar #1")
	apptest.WantText(t, c.Await("a warning", func() bool { return c.Wait(1).Kit.Toasts.Shown() != "" }).AwaitProblem(), path)
	page := c.Until("attract").Wait(6 * ui.Second).See().Attract
	apptest.Want(t, "the venue's page", page.ShowVenue && page.Venue == pages.Venue{Name: "Bar #1"}, true)
	var file bytes.Buffer
	if png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))) != nil || os.WriteFile(path, file.Bytes(), 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	c.Wait(55*ui.Second).Await("the logo", func() bool { return c.Wait(1).See().Attract.Venue.Logo != nil })
}

func TestOnlyTheOperatorHearsOfCoinsThatMayBeFree(t *testing.T) {
	for name, test := range map[string]struct {
		coins, held, coin, says string
	}{
		"Start is held":       {"6", "1", "6", "while Start was held"},
		"a factory I-PAC":     {"5,6", "F9", "5", "COIN 2"},
		"the safe wiring":     {"6", "F9", "6", ""},
		"5 is the only chute": {"5", "F9", "5", ""},
	} {
		c := apptest.BootKiosk(t, "kiosk.controls=cabinet", "kiosk.coins_per_play=2", "kiosk.coin="+test.coins).Hold(test.held)
		c.Kit.Toasts.DropNotification()
		c.Tap(test.coin).Settle()
		apptest.Want(t, name+": coins", c.Store.Books().TotalCoins, 1)
		apptest.Want(t, name+": shown to players", c.Kit.Toasts.Shown(), "")
		if test.says == "" {
			apptest.Want(t, name+": problems", len(c.Kit.Toasts.Problems()), 0)
		} else {
			apptest.WantText(t, c.Tap("F2").MoveTo("Problems").See().Menu.Help, test.says)
		}
	}
}
