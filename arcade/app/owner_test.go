package app

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// cabinetSight is the pages that only a kiosk has.
type cabinetSight struct {
	attract   *pages.Attract
	guest     *pages.GuestReady
	offer     *pages.Continue
	panelTest *pages.PanelTest
	chart     *pages.Chart
}

func (e *eye) Attract(p *pages.Attract)   { look(e, &e.attract, p, nil, false, ui.Painter.Attract) }
func (e *eye) Continue(p *pages.Continue) { look(e, &e.offer, p, nil, false, ui.Painter.Continue) }
func (e *eye) Chart(p *pages.Chart)       { look(e, &e.chart, p, nil, false, ui.Painter.Chart) }

func (e *eye) PanelTest(p *pages.PanelTest) {
	look(e, &e.panelTest, p, nil, false, ui.Painter.PanelTest)
}

func (e *eye) GuestReady(p *pages.GuestReady) {
	look(e, &e.guest, p, &p.List, true, ui.Painter.GuestReady)
	e.ready = &p.Ready
}

// friday is a time on 25 December 2026.
func friday(hour, minute int) time.Time { return time.Date(2026, 12, 25, hour, minute, 0, 0, time.UTC) }

// bootAt starts a paid kiosk under a clock that the test sets.
func bootAt(t *testing.T, now *time.Time, flags ...string) *cabinet {
	return bootIn(t, t.TempDir(), Options{wallClock: func() time.Time { return *now }}, slices.Concat(paid, flags)...)
}

func (c *cabinet) call() string {
	call := c.see().attract.Call
	return call.Text + " / " + call.Terms
}

func TestThePriceIsShownInMoneyAndACoinMayBuySeveralPlays(t *testing.T) {
	for sign, flags := range map[string][]string{
		"1 COIN A PLAY":                nil,
		"$1 FOR 3 PLAYS":               {"kiosk.coin_value=$1", "kiosk.credits_per_coin=3"},
		"1,00 € A PLAY  ·  2 × 0,50 €": {"kiosk.coin_value=0,50 €", "kiosk.coins_per_play=2"},
	} {
		want(t, "sign", boot(t, slices.Concat(paid, flags)...).call(), "INSERT COIN / "+sign)
	}
	dear := bootKiosk(t, "kiosk.coins_per_play=3")
	for _, sign := range []string{"INSERT 2 MORE COINS", "INSERT 1 MORE COIN", "PRESS 1 OR 2 TO START"} {
		want(t, "sign", dear.tap("5").settle().call(), sign+" / 3 COINS A PLAY")
	}
	c := bootKiosk(t, "kiosk.coins_per_play=2", "kiosk.credits_per_coin=3").tap("5", "5", "5").settle()
	want(t, "status", c.venue.Status(), "CREDITS 3  (1/2)")
	want(t, "at a lower price", c.tap("F2", "Left", "F2").settle().venue.Status(), "CREDITS 6")
}

func TestClosingTimeLetsAGameFinishAndKeepsCoins(t *testing.T) {
	now := friday(1, 59)
	c := bootAt(t, &now, "kiosk.hours=Thu Fri 18:00-02:00").tap("5", "1").until("play")
	now = friday(2, 0)
	c.wait(second).tap("5").settle().tap("2").on("play").beatComputer().until("countdown")
	c.until("initials", c.lose(0)).wait(play.MashTicks).tap("Return").on("title").tap("1").on("title")
	want(t, "sign", c.call(), "CLOSED / OPENS Fri 18:00")
	want(t, "status", c.venue.Status(), "CLOSED  ·  CREDITS 1")
	want(t, "volume", c.until("attract").venue.VolumePercent(), 0)
	now = friday(18, 0)
	c.wait(second).wantBooks(1, 2, 1).tap("1").on("ready")
}

func TestAFreeHourSpendsNoCreditAndKeepsCoins(t *testing.T) {
	now := friday(17, 30)
	c := bootAt(t, &now, "kiosk.free_hours=weekdays 5-6pm").tap("5").settle()
	wantText(t, c.call(), "FREE PLAY UNTIL 18:00")
	c.tap("1").until("play")
	now = friday(18, 0)
	c.wait(second).on("play").wantBooks(1, 1, 1)
	want(t, "free plays", c.store.Days()[0].FreePlays, 1)
}

func TestUnderAWrongClockACabinetIsOpenAtItsPrice(t *testing.T) {
	for _, now := range []time.Time{time.Unix(0, 0), friday(3, 0).AddDate(200, 0, 0), friday(3, 0).AddDate(20000, 0, 0)} {
		c := bootAt(t, &now, "kiosk.hours=Mon 10:00-10:01", "kiosk.free_hours=daily").tap("1").on("title")
		wantText(t, c.awaitProblem(), "must be wrong")
		c.tap("5", "1").on("ready").wantBooks(0, 1, 1)
	}
}

func TestTheOperatorSetsHoursAndOpensEarly(t *testing.T) {
	now := friday(9, 45)
	c := bootAt(t, &now).tap("5", "F2").choose("Hours", "Add opening hours", "Add").moveTo("From").tap("Right")
	want(t, "hours", c.cfg().Kiosk.Hours, "Mon-Sun 10:30-22:00")
	c.choose("Open now").tap("F2").wantBooks(1, 1, 0)
	for _, now = range []time.Time{friday(11, 0), friday(22, 0)} {
		c.wait(second)
	}
	wantText(t, c.call(), "CLOSED")
	want(t, "hours", c.tap("F2").choose("Hours", "Remove these hours").cfg().Kiosk.Hours, "always")
}

func TestASlipInTheOperatorsMenuCanBeTakenBack(t *testing.T) {
	const file = "kiosk:\n  coin_value: 0,50 €\n  hours: Mon-Thu 11:00-23:00\n"
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	c := bootIn(t, dir, Options{}, paid...).tap("F2").moveTo("A coin is worth").tap("Right", "Left")
	want(t, "coin", c.cfg().Kiosk.CoinValue, "0,50 €")
	want(t, "hours", c.choose("Hours").moveTo("Days").tap("Right", "Left").cfg().Kiosk.Hours, "Mon-Thu 11:00-23:00")
	want(t, "free hours", c.choose("Add free hours").tap("F2").cfg().Kiosk.FreeHours, "never")
}

func TestTheDigitsOfAMessageAreNoCoins(t *testing.T) {
	c := boot(t, paid...).tap("F2").choose("Venue", "Message").tap("5", "6", "Return").tap("5").settle()
	want(t, "message", c.cfg().Kiosk.Message, "56")
	want(t, "coins", c.store.Books().TotalCoins, 1)
}

func TestTheChartHasEachDay(t *testing.T) {
	now := friday(12, 0)
	c := bootAt(t, &now, "kiosk.coin_value=$0.25").tap("5", "5", "5")
	now = now.AddDate(0, 0, 2)
	chart := c.tap("5", "F2").choose("Books", "Day by day").tap("Left", "Left").see().chart
	want(t, "bars", [3]pages.Column(chart.Columns[11:]), [3]pages.Column{
		{Label: "Fri", Sublabel: "25", Values: [2]int{3, 0}}, {Label: "Sat", Sublabel: "26"}, {Label: "Sun", Sublabel: "27", Values: [2]int{1, 0}},
	})
	want(t, "takings", chart.Heading+" "+chart.Figures[0].Value, "Fri  ·  2026-12-25 $0.75")
	c.tap("Up", "Up", "Up", "Up", "Escape").on("books")
}

func TestTheWeeksBestIsSignedShownAndRemovable(t *testing.T) {
	now := friday(12, 0)
	c, streaks := bootAt(t, &now), store.Table{Mode: engine.Versus}
	for range store.TableSize {
		c.store.AddScore(streaks, store.Entry{Value: 9, Initials: "OLD", Date: now.AddDate(0, -1, 0)})
	}
	c.tap("5", "1").beatComputer().until("initials", c.lose(0), c.stir).wait(play.MashTicks)
	wantText(t, c.see().entry.Subtitle, "No. 1 this week")
	c.write("bum").tap("Return").until("attract").wait(53*second + 1)
	want(t, "on show", c.see().attract.Scores.Title+" "+c.see().attract.Scores.Rows[0].Initials, "Best of the week BUM")
	c.tap("F2").choose("Remove a score", "BUM", "Remove")
	want(t, "left", [2]int{len(c.store.Scores(streaks)), len(c.store.WeeklyScores(streaks))}, [2]int{store.TableSize, 0})
}

func TestABadLogoIsReportedAndAMendedOneIsShown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "logo.png")
	c := bootKiosk(t, "kiosk.logo="+path, "kiosk.venue=Bar #1")
	wantText(t, c.await("a warning", func() bool { return c.wait(1).kit.Toasts.Shown() != "" }).awaitProblem(), path)
	page := c.until("attract").wait(6 * second).see().attract
	want(t, "the venue's page", page.ShowVenue && page.Venue == pages.Venue{Name: "Bar #1"}, true)
	var file bytes.Buffer
	if png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))) != nil || os.WriteFile(path, file.Bytes(), 0o600) != nil {
		t.Fatal("cannot write", path)
	}
	c.wait(55*second).await("the logo", func() bool { return c.wait(1).see().attract.Venue.Logo != nil })
}
