package kiosk_test

import (
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/input"
)

func TestPlayersCannotLeaveAKiosk(t *testing.T) {
	c := apptest.BootKiosk(t)
	for _, reach := range []func(){func() {}, func() { c.Tap("1") }, func() { c.Until("play") }} {
		reach()
		c.Tap("Escape", "F11", "F12", "M", "Escape", "Escape").Send(input.Event{Kind: input.CloseRequested})
		apptest.Want(t, "quitting", c.Quitting(), false)
		apptest.Want(t, "display", c.Host.Display, app.Display{Fullscreen: true, VSync: true, Locked: true})
		apptest.Want(t, "changed settings", len(c.Store.Menu()), 0)
	}
	apptest.Want(t, "choices while paused", len(c.On("pause").See().List.Rows), 1)
}

// A config's mistake is quoted, and may be on the line of the PIN.
func TestOnlyTheOperatorReadsAKiosksWarnings(t *testing.T) {
	c := apptest.BootKiosk(t)
	c.Warn("at the title")
	apptest.Want(t, "shown to passers-by", c.Wait(1).Kit.Toasts.Shown(), "Operator: see Problems in your menu")
	apptest.Want(t, "shown over the choice of game", c.Tap("1").On("ready").Wait(1).Kit.Toasts.Shown(), "")
	c.Until("play").Warn("in play")
	apptest.Want(t, "shown over the boards", c.Wait(1).Kit.Toasts.Shown(), "")
	c.Tap("F2").Wait(1).Warn("in the menu")
	apptest.Want(t, "shown to the operator", c.Wait(1).Kit.Toasts.Shown(), "in the menu")
	apptest.Want(t, "left behind by the operator", c.Tap("F2").Wait(1).Kit.Toasts.Shown(), "")
	apptest.Want(t, "listed", strings.Join(c.Kit.Toasts.Problems(), ", "), "at the title, in play, in the menu")
}

func TestTheOperatorNeedsThePIN(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.pin=0516", "kiosk.coins_per_play=1")
	c.Tap("F2").On("pin").Tap("1", "1", "1", "1", "Return").On("title")
	c.Tap("F2", "0", "5", "1", "6", "Return").On("pin")
	c.Wait(3*ui.Second).Tap("0", "5", "1", "6", "Return").On("operator")
	apptest.Want(t, "coins", c.Store.Books().TotalCoins, 0)
	c.Choose("Coins a play")
	apptest.Want(t, "price", c.Config().Kiosk.CoinsPerPlay, 2)
	apptest.Want(t, "quitting", c.Choose("Quit").Quitting(), true)
}

func TestResettingScoresNeedsConfirming(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1").BeatComputer().Tap("F2").Choose("Reset scores").Tap("Return")
	apptest.Want(t, "tables after the safe answer", len(c.Store.Tables()), 1)
	apptest.Want(t, "tables", len(c.Choose("Reset scores", "Reset").Store.Tables()), 0)
}

func TestCoinsBuyPlaysAndSurviveARestart(t *testing.T) {
	flags := []string{"kiosk.enabled=true", "kiosk.coins_per_play=2"}
	c := apptest.Boot(t, flags...).Tap("1").On("title").Tap("5", "6", "5").Settle()
	apptest.Want(t, "status", c.Venue.Status(), "CREDITS 1  (1/2)")
	c = c.Reboot(flags...).Tap("2").On("ready").Tap("1").Until("play").Wait(2 * ui.Second)
	apptest.Want(t, "humans", c.Router.Humans, engine.SetOf(1))
	c.Until("attract").Settle()
	books := c.Store.Books()
	apptest.Want(t, "books", [4]int{books.Credits, books.Coins, books.TotalCoins, books.Plays}, [4]int{0, 1, 3, 1})
	apptest.Want(t, "play time was booked", books.PlayTime >= ui.Duration(2*ui.Second), true)
}

func TestTheLadderTheChallengeAndTheStreak(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.controls=cabinet").Tap("1").BeatComputer().On("results").Until("countdown")
	apptest.Want(t, "second opponent", c.Names()[1], "Loam")
	apptest.WantText(t, c.See().Play.Caption, "PRESS START TO CHALLENGE")

	c.Until("play").Tap("2").On("ready").Tap("Space").On("ready").Until("play")
	apptest.Want(t, "humans", c.Router.Humans, engine.SetOf(0, 1))
	c.Until("results", c.Lose(1)).Until("countdown")
	apptest.Want(t, "the winner stays on", c.Names()[1], "Loam")
	apptest.Want(t, "badge", c.See().Play.Boards[0].Badge, "STREAK 2")

	c.Tap("2").Until("initials", c.Lose(0)).Wait(play.MashTicks).Tap("2", "S", "R").On("initials")
	c.Tap("Up", "Left Ctrl", "Up").Wait(15 * ui.Second).On("countdown")
	apptest.Want(t, "a new climber's first opponent", c.Names()[0], "Pip")
	apptest.Want(t, "the challenger stays on", c.Router.Humans, engine.SetOf(1))
	best := c.Scores(engine.Versus)[0]
	apptest.Want(t, "record", best.Initials+" "+records.Value(engine.Versus, best.Value), "BA 2 wins")
}

func TestACoinBuysTimeToContinueOnTheSameRung(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.coins_per_play=1").Tap("5", "1").BeatComputer()
	c.Until("continue", c.Lose(0)).Wait(10*ui.Second - 2)
	c.Tap("5").Wait(9 * ui.Second).On("continue").Tap("1")
	apptest.Want(t, "opponent", c.Names()[1], "Loam")
}

func TestACabinetsPromptsNameItsButtonsAndNotItsWiring(t *testing.T) {
	page := apptest.BootKiosk(t, "kiosk.controls=cabinet").Tap("2").See().Ready
	apptest.Want(t, "card", page.Cards[1].Caps[engine.Left][0].Control.String(), "Stick Left")
	apptest.Want(t, "prompt", page.Prompts[1].Caps[0].Control.String(), "Button 1")
}

func TestALowerPriceTurnsWaitingCoinsIntoCredits(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.coins_per_play=3").Tap("5", "5", "F2", "Left", "F2").Settle()
	apptest.Want(t, "status", c.Venue.Status(), "CREDITS 1")
}

func TestBeatingEveryRungEndsTheGame(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1")
	for range bot.MaxLevel {
		c.BeatComputer()
	}
	apptest.WantText(t, c.See().Results.Note, "CHAMPION")
	c.Until("initials").Wait(play.MashTicks).Tap("Return").On("title")
}

func TestEveryKioskScreenFallsBackToTheAttractLoop(t *testing.T) {
	for name, reach := range map[string]func(*apptest.Game){
		"title":     func(*apptest.Game) {},
		"ready":     func(c *apptest.Game) { c.Tap("1") },
		"countdown": func(c *apptest.Game) { c.Tap("1", "1") },
		"play":      func(c *apptest.Game) { c.Tap("1", "1").Until("play") },
		"pause":     func(c *apptest.Game) { c.Tap("1", "1", "Escape") },
		"results":   func(c *apptest.Game) { c.Tap("1").BeatComputer() },
		"initials":  func(c *apptest.Game) { c.Tap("1").BeatComputer().Until("initials", c.Lose(0), c.Stir) },
		"continue":  func(c *apptest.Game) { c.Tap("1").Until("continue", c.Lose(0), c.Stir) },
		"operator":  func(c *apptest.Game) { c.Tap("F2") },
		"inputtest": func(c *apptest.Game) { c.Tap("F2").Choose("Input test") },
		"books":     func(c *apptest.Game) { c.Tap("F2").Choose("Books") },
		"confirm":   func(c *apptest.Game) { c.Tap("F2").Choose("Reset scores") },
	} {
		c := apptest.BootKiosk(t, "kiosk.idle_seconds=9")
		reach(c)
		c.On(name).Tap("Z").Wait(9*ui.Second - 1)
		apptest.Want(t, name+" a tick early", c.Screen() == "attract", false)
		c.Wait(1).On("attract").Tap("Z").On("title")
	}
}

func TestTheAttractLoopDoesNotWaitForAScreenThatEndsByItself(t *testing.T) {
	for _, name := range []string{"countdown", "round"} {
		c := apptest.BootKiosk(t, "kiosk.idle_seconds=1").Tap("1", "1")
		c.Until(name, c.Lose(0), c.Stir).Stir()
		c.Wait(ui.Second - 1).On(name).Wait(1).On("attract")
	}
}

func TestAStuckSwitchDoesNotKeepAKioskAwake(t *testing.T) {
	apptest.BootKiosk(t, "kiosk.idle_seconds=9").Hold("Left").Wait(9 * ui.Second).On("attract")
}

func TestTheInputTestNamesWhatIsHeldAndALongHoldLeaves(t *testing.T) {
	c := apptest.BootKiosk(t, "kiosk.controls=cabinet").Tap("F2").Choose("Input test").Hold("6").Hold("G")
	apptest.Want(t, "verdict", c.See().PanelTest.Verdict, "6: Coin  ·  G: P2 Move right")
	apptest.Want(t, "coins", c.Wait(3*ui.Second).On("operator").Store.Books().TotalCoins, 1)
}

func TestGuestsChoicesAreResetAndNeverSaved(t *testing.T) {
	c := apptest.BootKiosk(t).Tap("1").Choose("Modern rules", "Normal controls").Until("play")
	apptest.Want(t, "rules", c.Match().Rules.PresetName(), engine.PresetClassic)
	apptest.Want(t, "relaxed", c.Match().Players[0].DASMillis, 233)
	c.Until("attract").Tap("1").Until("play")
	apptest.Want(t, "rules", c.Match().Rules.PresetName(), engine.PresetModern)
	apptest.Want(t, "handling", c.Match().Players[0], engine.DefaultPlayer())
	apptest.Want(t, "saved settings", len(c.Store.Menu()), 0)
}

func TestTheAttractLoopGoesRoundAndLogsNoGames(t *testing.T) {
	c := apptest.BootKiosk(t).Wait(5 * ui.Second).On("attract")
	apptest.Want(t, "the title", c.Wait(6*ui.Second-1).See().Attract.Play == nil, true)
	apptest.Want(t, "a demo", c.Wait(1).See().Attract.Play != nil, true)
	apptest.Want(t, "the computers play", c.Wait(30*ui.Second-1).See().Attract.Play.Match.Totals(1).Lines > 0, true)
	apptest.Want(t, "how to play", c.Wait(1).See().Attract.HowTo != nil && c.Wait(10*ui.Second-1).See().Attract.HowTo != nil, true)
	apptest.Want(t, "the scores", c.Wait(1).See().Attract.Scores != nil && c.Wait(7*ui.Second-1).See().Attract.Scores != nil, true)
	apptest.Want(t, "the title again", c.Wait(1).See().Attract.Scores == nil, true)
	c.Join(1, input.Gamepad).On("title").Tap("Pad Start").On("ready")
	apptest.Want(t, "locks in the log", len(c.LoggedLines("lock")), 0)
}
