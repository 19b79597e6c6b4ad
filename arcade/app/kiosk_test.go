package app

import (
	"strings"
	"testing"

	"isodrop/arcade/match/session"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/input"
)

func bootKiosk(t testing.TB, flags ...string) *cabinet {
	return boot(t, append([]string{"kiosk.enabled=true", "rules.first_to=1"}, flags...)...)
}

// beatComputer ends the round in favour of the left side.
func (c *cabinet) beatComputer() *cabinet {
	c.until("play").match().Games[1].Phase = engine.ToppedOut
	c.time.Idle = 0
	return c.wait(session.VerdictTicks + 1)
}

func TestPlayersCannotLeaveAKiosk(t *testing.T) {
	c := bootKiosk(t)
	for _, reach := range []func(){func() {}, func() { c.tap("1") }, func() { c.until("play") }} {
		reach()
		c.tap("Escape", "F11", "F12", "M", "Escape", "Escape").send(input.Event{Kind: input.CloseRequested})
		want(t, "quitting", c.quitting, false)
		want(t, "display", c.fake.display, Display{Fullscreen: true, VSync: true, Locked: true})
		want(t, "changed settings", len(c.store.Menu()), 0)
	}
	want(t, "choices while paused", len(c.on("pause").see().list.Rows), 1)
}

// A config's mistake is quoted, and may be on the line of the PIN.
func TestOnlyTheOperatorReadsAKiosksWarnings(t *testing.T) {
	c := bootKiosk(t)
	c.Warn("at the title")
	want(t, "shown to passers-by", c.wait(1).kit.Toasts.Shown(), "Operator: see Problems in your menu")
	want(t, "shown over the choice of game", c.tap("1").on("ready").wait(1).kit.Toasts.Shown(), "")
	c.until("play").Warn("in play")
	want(t, "shown over the boards", c.wait(1).kit.Toasts.Shown(), "")
	c.tap("F2").wait(1).Warn("in the menu")
	want(t, "shown to the operator", c.wait(1).kit.Toasts.Shown(), "in the menu")
	want(t, "left behind by the operator", c.tap("F2").wait(1).kit.Toasts.Shown(), "")
	want(t, "listed", strings.Join(c.kit.Toasts.Problems(), ", "), "at the title, in play, in the menu")
}

func TestTheOperatorNeedsThePIN(t *testing.T) {
	c := bootKiosk(t, "kiosk.pin=0516", "kiosk.coins_per_play=1")
	c.tap("F2").on("pin").tap("1", "1", "1", "1", "Return").on("title")
	c.tap("F2", "0", "5", "1", "6", "Return").on("pin")
	c.wait(3*second).tap("0", "5", "1", "6", "Return").on("operator")
	want(t, "coins", c.store.Books().TotalCoins, 0)
	c.choose("Coins a play")
	want(t, "price", c.cfg().Kiosk.CoinsPerPlay, 2)
	want(t, "quitting", c.choose("Quit").quitting, true)
}

func TestResettingScoresNeedsConfirming(t *testing.T) {
	c := bootKiosk(t).tap("1").beatComputer().tap("F2").choose("Reset scores").tap("Return")
	want(t, "tables after the safe answer", len(c.store.Tables()), 1)
	want(t, "tables", len(c.choose("Reset scores", "Reset").store.Tables()), 0)
}

func TestCoinsBuyPlaysAndSurviveARestart(t *testing.T) {
	flags := []string{"kiosk.enabled=true", "kiosk.coins_per_play=2"}
	c := boot(t, flags...).tap("1").on("title").tap("5", "6", "5").settle()
	want(t, "status", c.venue.Status(), "CREDITS 1  (1/2)")
	c = c.reboot(flags...).tap("2").on("ready").tap("1").until("play").wait(2 * second)
	want(t, "humans", c.router.Human, [2]bool{false, true})
	c.until("attract").settle()
	books := c.store.Books()
	want(t, "books", [4]int{books.Credits, books.Coins, books.TotalCoins, books.Plays}, [4]int{0, 1, 3, 1})
	want(t, "play time was booked", books.PlayTime >= ui.Duration(2*second), true)
}

func TestTheLadderTheChallengeAndTheStreak(t *testing.T) {
	c := bootKiosk(t, "kiosk.controls=cabinet").tap("1").beatComputer().on("results").until("countdown")
	want(t, "second opponent", c.names()[1], "Loam")
	wantText(t, c.see().play.Caption, "PRESS START TO CHALLENGE")

	c.until("play").tap("2").on("ready").tap("Space").on("ready").until("play")
	want(t, "humans", c.router.Human, [2]bool{true, true})
	c.until("results", c.lose(1)).until("countdown")
	want(t, "the winner stays on", c.names()[1], "Loam")
	want(t, "badge", c.see().play.Seats[0].Badge, "STREAK 2")

	c.tap("2").until("initials", c.lose(0)).wait(play.MashTicks).tap("2", "S", "R").on("initials")
	c.tap("Up", "Left Ctrl", "Up").wait(15 * second).on("countdown")
	want(t, "a new climber's first opponent", c.names()[0], "Pip")
	want(t, "the challenger stays on", c.router.Human, [2]bool{false, true})
	best := c.scores(engine.Versus)[0]
	want(t, "record", best.Initials+" "+RecordValue(engine.Versus, best.Value), "BA 2 wins")
}

func TestACoinBuysTimeToContinueOnTheSameRung(t *testing.T) {
	c := bootKiosk(t, "kiosk.coins_per_play=1").tap("5", "1").beatComputer()
	c.until("continue", c.lose(0)).wait(10*second - 2)
	c.tap("5").wait(9 * second).on("continue").tap("1")
	want(t, "opponent", c.names()[1], "Loam")
}

func TestACabinetsPromptsNameItsButtonsAndNotItsWiring(t *testing.T) {
	page := bootKiosk(t, "kiosk.controls=cabinet").tap("2").see().ready
	want(t, "card", page.Cards[1].Caps[engine.Left][0].Control.String(), "Stick Left")
	want(t, "prompt", page.Prompts[1].Caps[0].Control.String(), "Button 1")
}

func TestALowerPriceTurnsWaitingCoinsIntoCredits(t *testing.T) {
	c := bootKiosk(t, "kiosk.coins_per_play=3").tap("5", "5", "F2", "Left", "F2").settle()
	want(t, "status", c.venue.Status(), "CREDITS 1")
}

func TestBeatingEveryRungEndsTheGame(t *testing.T) {
	c := bootKiosk(t).tap("1")
	for range bot.MaxLevel {
		c.beatComputer()
	}
	wantText(t, c.see().results.Note, "CHAMPION")
	c.until("initials").wait(play.MashTicks).tap("Return").on("title")
}

func TestEveryKioskScreenFallsBackToTheAttractLoop(t *testing.T) {
	for name, reach := range map[string]func(*cabinet){
		"title":     func(*cabinet) {},
		"ready":     func(c *cabinet) { c.tap("1") },
		"countdown": func(c *cabinet) { c.tap("1", "1") },
		"play":      func(c *cabinet) { c.tap("1", "1").until("play") },
		"pause":     func(c *cabinet) { c.tap("1", "1", "Escape") },
		"results":   func(c *cabinet) { c.tap("1").beatComputer() },
		"initials":  func(c *cabinet) { c.tap("1").beatComputer().until("initials", c.lose(0), c.stir) },
		"continue":  func(c *cabinet) { c.tap("1").until("continue", c.lose(0), c.stir) },
		"operator":  func(c *cabinet) { c.tap("F2") },
		"inputtest": func(c *cabinet) { c.tap("F2").choose("Input test") },
		"books":     func(c *cabinet) { c.tap("F2").choose("Books") },
		"confirm":   func(c *cabinet) { c.tap("F2").choose("Reset scores") },
	} {
		c := bootKiosk(t, "kiosk.idle_seconds=9")
		reach(c)
		c.on(name).tap("Z").wait(9*second - 1)
		want(t, name+" a tick early", c.screen() == "attract", false)
		c.wait(1).on("attract").tap("Z").on("title")
	}
}

func TestAStuckSwitchDoesNotKeepAKioskAwake(t *testing.T) {
	bootKiosk(t, "kiosk.idle_seconds=9").hold("Left").wait(9 * second).on("attract")
}

func TestTheInputTestNamesWhatIsHeldAndALongHoldLeaves(t *testing.T) {
	c := bootKiosk(t, "kiosk.controls=cabinet").tap("F2").choose("Input test").hold("5").hold("G")
	want(t, "verdict", c.see().panelTest.Verdict, "5: Coin  ·  G: P2 Move right")
	want(t, "coins", c.wait(3*second).on("operator").store.Books().TotalCoins, 0)
}

func TestGuestsChoicesAreResetAndNeverSaved(t *testing.T) {
	c := bootKiosk(t).tap("1").choose("Modern rules", "Normal controls").until("play")
	want(t, "rules", c.match().Rules.PresetName(), engine.PresetClassic)
	want(t, "relaxed", c.match().Players[0].DASMillis, 233)
	c.until("attract").tap("1").until("play")
	want(t, "rules", c.match().Rules.PresetName(), engine.PresetModern)
	want(t, "handling", c.match().Players[0], engine.DefaultPlayer())
	want(t, "saved settings", len(c.store.Menu()), 0)
}

func TestTheAttractLoopGoesRoundAndLogsNoGames(t *testing.T) {
	c := bootKiosk(t).wait(5 * second).on("attract")
	want(t, "the title", c.wait(6*second-1).see().attract.Play == nil, true)
	want(t, "a demo", c.wait(1).see().attract.Play != nil, true)
	want(t, "the computers play", c.wait(30*second-1).see().attract.Play.Match.Totals(1).Lines > 0, true)
	want(t, "how to play", c.wait(1).see().attract.HowTo != nil && c.wait(10*second-1).see().attract.HowTo != nil, true)
	want(t, "the scores", c.wait(1).see().attract.Scores != nil && c.wait(7*second-1).see().attract.Scores != nil, true)
	want(t, "the title again", c.wait(1).see().attract.Scores == nil, true)
	c.join(1, input.Gamepad).on("title").tap("Pad Start").on("ready")
	want(t, "locks in the log", len(c.loggedLines("lock")), 0)
}
