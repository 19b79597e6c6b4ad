package arcade

import (
	"testing"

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
	c.idleTicks = 0
	return c.wait(verdictTicks + 1)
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
	want(t, "choices while paused", len(c.on("pause").menu().items), 1)
}

func TestTheOperatorNeedsThePIN(t *testing.T) {
	c := bootKiosk(t, "kiosk.pin=0516", "kiosk.coins_per_play=1")
	c.tap("F2").on("pin").tap("1", "1", "1", "1", "Return").on("title")
	c.tap("F2", "0", "5", "1", "6", "Return").on("pin")
	c.wait(pinLockoutTicks).tap("0", "5", "1", "6", "Return").on("operator")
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
	want(t, "status", c.status, "CREDITS 1  (1/2)")
	c = c.reboot(flags...).tap("2").on("ready").tap("1").until("play").wait(2 * second)
	want(t, "humans", c.router.Human, [2]bool{false, true})
	c.until("attract").settle()
	books := c.store.Books()
	want(t, "books", [4]int{books.Credits, books.Coins, books.TotalCoins, books.Plays}, [4]int{0, 1, 3, 1})
	want(t, "play time was booked", books.PlayTime >= tickTime(2*second), true)
}

func TestTheLadderTheChallengeAndTheStreak(t *testing.T) {
	c := bootKiosk(t, "kiosk.controls=cabinet").tap("1").beatComputer().on("results").until("countdown")
	want(t, "second opponent", c.nameOf(1), "CPU 2")
	wantText(t, c.top().(*gameScreen).page.Caption, "PRESS START TO CHALLENGE")

	c.until("play").tap("2").on("ready").tap("Space").on("ready").until("play")
	want(t, "humans", c.router.Human, [2]bool{true, true})
	c.until("results", c.lose(1)).until("countdown")
	want(t, "the winner stays on", c.nameOf(1), "CPU 2")
	want(t, "badge", c.top().(*gameScreen).page.Seats[0].Badge, "STREAK 2")

	c.tap("2").until("initials", c.lose(0)).wait(mashTicks).tap("2", "S", "R").on("initials")
	c.tap("Up", "Left Ctrl", "Up").wait(signingTicks).on("results").until("countdown")
	want(t, "a new climber's first opponent", c.nameOf(0), "CPU 1")
	want(t, "the challenger stays on", c.router.Human, [2]bool{false, true})
	best := c.store.Scores(c.tableFor(engine.Versus))[0]
	want(t, "record", best.Initials+" "+RecordValue(engine.Versus, best.Value), "BA 2 wins")
}

func TestACoinBuysTimeToContinueOnTheSameRung(t *testing.T) {
	c := bootKiosk(t, "kiosk.coins_per_play=1").tap("5", "1").beatComputer()
	c.until("initials", c.lose(0)).wait(mashTicks).tap("Return").wait(kioskResultsTicks - mashTicks - 1)
	c.tap("5").wait(5 * second).on("results").tap("1")
	want(t, "opponent", c.nameOf(1), "CPU 2")
}

func TestACabinetsPromptsNameItsButtonsAndNotItsWiring(t *testing.T) {
	page := bootKiosk(t, "kiosk.controls=cabinet").tap("2").top().(*lobbyScreen).page
	want(t, "card", page.Cards[1].Keys[engine.Left][0], "Stick Left")
	want(t, "prompt", page.Prompts[1].Keys[0], "Button 1")
}

func TestALowerPriceTurnsWaitingCoinsIntoCredits(t *testing.T) {
	c := bootKiosk(t, "kiosk.coins_per_play=3").tap("5", "5", "F2", "Left", "F2").settle()
	want(t, "status", c.status, "CREDITS 1")
}

func TestBeatingEveryRungEndsTheGame(t *testing.T) {
	c := bootKiosk(t).tap("1")
	for range bot.MaxLevel {
		c.beatComputer()
	}
	c.on("initials").wait(mashTicks).tap("Return")
	wantText(t, c.top().(*resultsScreen).page.Note, "CHAMPION")
	c.until("title")
}

func TestEveryKioskScreenFallsBackToTheAttractLoop(t *testing.T) {
	for name, reach := range map[string]func(*cabinet){
		"title":     func(*cabinet) {},
		"ready":     func(c *cabinet) { c.tap("1") },
		"countdown": func(c *cabinet) { c.tap("1", "1") },
		"play":      func(c *cabinet) { c.tap("1", "1").until("play") },
		"pause":     func(c *cabinet) { c.tap("1", "1", "Escape") },
		"results":   func(c *cabinet) { c.tap("1").beatComputer() },
		"initials":  func(c *cabinet) { c.tap("1").beatComputer().until("initials", c.lose(0), func() { c.idleTicks = 0 }) },
		"operator":  func(c *cabinet) { c.tap("F2") },
		"inputtest": func(c *cabinet) { c.tap("F2").choose("Input test") },
		"books":     func(c *cabinet) { c.tap("F2").choose("Books") },
		"confirm":   func(c *cabinet) { c.tap("F2").choose("Reset scores") },
	} {
		c := bootKiosk(t, "kiosk.idle_seconds=9")
		reach(c)
		c.on(name).tap("Z").wait(9*second - 1)
		want(t, name+" a tick early", c.kiosk.attracting, false)
		c.wait(1).on("attract").tap("Z").on("title")
	}
}

func TestAStuckSwitchDoesNotKeepAKioskAwake(t *testing.T) {
	bootKiosk(t, "kiosk.idle_seconds=9").hold("Left").wait(9 * second).on("attract")
}

func TestTheInputTestNamesWhatIsHeldAndALongHoldLeaves(t *testing.T) {
	c := bootKiosk(t, "kiosk.controls=cabinet").tap("F2").choose("Input test").hold("5").hold("G")
	want(t, "verdict", c.top().(*inputTest).page.Verdict, "5: Coin  ·  G: P2 Move right")
	want(t, "coins", c.wait(holdToLeave).on("operator").store.Books().TotalCoins, 0)
}

func TestGuestsChoicesAreResetAndNeverSaved(t *testing.T) {
	c := bootKiosk(t).tap("1").choose("Modern rules", "House handling").until("play")
	want(t, "rules", c.match().Rules.PresetName(), engine.PresetClassic)
	want(t, "relaxed", c.match().Players[0].DASMillis, 233)
	c.until("attract").tap("1").until("play")
	want(t, "rules", c.match().Rules.PresetName(), engine.PresetModern)
	want(t, "handling", c.match().Players[0], engine.DefaultPlayer())
	want(t, "saved settings", len(c.store.Menu()), 0)
}

func TestTheAttractLoopGoesRoundAndLogsNoGames(t *testing.T) {
	c := bootKiosk(t).wait(bootTicks).on("attract")
	s := c.top().(*attractScreen)
	for page, ticks := range attractTicks {
		c.wait(ticks - 1)
		want(t, "page", s.current, attractPage(page))
		if s.current == attractMatch {
			want(t, "the computers play", s.demo.Match.Totals(1).Lines > 0, true)
		}
		c.wait(1)
	}
	c.join(1, input.Gamepad).on("title").tap("Pad Start").on("ready")
	want(t, "locks in the log", len(c.loggedLines("lock")), 0)
}
