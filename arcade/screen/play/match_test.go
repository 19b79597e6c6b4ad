package play_test

import (
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

func TestAWholeMatchAndARematch(t *testing.T) {
	c := apptest.Boot(t).Tap("Return").On("ready").Tap("Space").On("countdown")
	c.Until("round", c.Lose(0))
	apptest.Want(t, "banner", c.See().Play.Banner.Title, "Player 2")
	c.Wait(play.MashTicks-2).Tap("Space", "Return").On("round")

	c.Until("results", c.Lose(0))
	apptest.Want(t, "headline", c.See().Results.Headline, "Player 2 wins")
	apptest.Want(t, "tally", c.Tally(), [2]int{0, 1})
	c.Wait(play.MashTicks-1).Tap("Space", "Return", "Escape").On("results")
	c.Wait(ui.Second / 2).Tap("Return").On("countdown")
	apptest.Want(t, "wins", c.Match().Wins, [engine.MaxSeats]int{})

	files := c.Settle().Store.Replays()
	if len(files) != 1 || files[0].Wins != [engine.MaxSeats]int{0, 3} {
		t.Fatalf("saved %+v", files)
	}
	var screens []string
	for _, line := range c.LoggedLines("screen") {
		screens = append(screens, strings.Trim(string(line["name"]), `"`))
	}
	apptest.Want(t, "screens", strings.Join(screens, " "), "title ready "+strings.Repeat("countdown play round ", 3)+"results countdown")
	apptest.Want(t, "winner", string(c.LoggedLines("match")[0]["winner"]), "2")
}

func TestLosingFocusPausesAndAHeldKeyDropsNothing(t *testing.T) {
	c := apptest.Playing2P(t).Hold("A").Hold("S").Send(input.Event{Kind: input.FocusLost}).On("pause")
	apptest.Want(t, "boards hidden", c.See().Play.Hidden, true)
	before := *c.Match()
	apptest.Want(t, "stands still", *c.Wait(5 * ui.Second).Match() == before, true)

	c.Hold("Space").On("countdown").Hold("Up").Until("play").Wait(20)
	for seat, g := range c.Match().Games {
		apptest.Want(t, "piece", g.Piece, before.Games[seat].Piece)
	}
}

func TestTheOtherPlayersGameKeysCannotThrowAMatchAway(t *testing.T) {
	c := apptest.Playing2P(t).Tap("Escape", "Up", "Return").On("pause")
	c.Wait(play.ReflexTicks).Tap("Up", "Return").On("confirm").Tap("Return").On("pause")
	c.Choose("Quit to title", "Quit to title").On("title")
}

func TestALonePlayersOwnPauseTakesTheFirstPress(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Marathon}).Until("play")
	apptest.Want(t, "row", c.Tap("Escape", "Down").See().List.Cursor, 1)
	c.Tap("Escape").Until("play").Send(input.Event{Kind: input.FocusLost})
	apptest.Want(t, "row after a pause that was not asked for", c.Tap("Down").See().List.Cursor, 0)
}

func TestALonePlayersPadUsesTheirBindingsFromEitherSeat(t *testing.T) {
	c := apptest.Boot(t, "players.p1.pad.hold=Pad X").Join(1, input.Gamepad).Join(2, input.Gamepad).Send(input.Event{Kind: input.PadRemoved, Device: 1})
	c.Tap("Z").Choose("Vs computer", "Start").Until("play").TapOn(2, "Pad X")
	apptest.Want(t, "held", c.Match().Games[0].HoldUsed, true)
	c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).Join(3, input.Gamepad)
	apptest.Want(t, "message", c.See().Dialog.Message, "")
}

func TestANewNameStartsANewTally(t *testing.T) {
	c := apptest.Playing2P(t, "rules.first_to=1")
	c.Until("results", c.Lose(1)).Wait(play.MashTicks).Choose("Set-up", "Name").Tap("B", "Return")
	apptest.Want(t, "tally", c.Tap("Escape").Choose("Start").Until("results", c.Lose(0)).Tally(), [2]int{0, 1})
}

func TestUnpluggingPausesAndAnyFreePadTakesTheSeat(t *testing.T) {
	c := apptest.Playing2P(t, "players.p2.name=Zoë").Join(1, input.Gamepad).Join(2, input.Gamepad)
	c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).On("pause")
	apptest.WantText(t, c.See().Dialog.Message, "Zoë's pad was unplugged")
	c.Join(3, input.Joystick).On("pause")
	apptest.Want(t, "message", c.See().Dialog.Message, "")
	c.Wait(play.ReflexTicks).TapOn(3, "Button 1").Until("play").TapOn(3, "Button 3")
	apptest.Want(t, "pieces", c.Match().Games[1].Stats.Pieces, 1)

	c.Send(input.Event{Kind: input.PadRemoved, Device: 1}).Wait(play.ReflexTicks).Tap("Return").Until("play").Tap("Space")
	apptest.Want(t, "the keyboard carries on", c.Match().Games[0].Stats.Pieces, 1)
	apptest.Want(t, "device events", len(c.LoggedLines("device")), 5)
}

func TestAPauseNamesEveryPadThatIsUnplugged(t *testing.T) {
	c := apptest.Playing2P(t).Join(1, input.Gamepad).Join(2, input.Gamepad)
	c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).On("pause").Send(input.Event{Kind: input.PadRemoved, Device: 1})
	apptest.WantText(t, c.See().Dialog.Message, "Player 1's pad was unplugged.\nPlayer 2's pad was unplugged.")
}

func TestAPauseDoesNotMissAPadOnTheComputersSide(t *testing.T) {
	c := apptest.BootKiosk(t).Join(1, input.Gamepad).Join(2, input.Gamepad).Tap("1").Until("play").Tap("Escape").On("pause")
	apptest.Want(t, "message", c.Send(input.Event{Kind: input.PadRemoved, Device: 2}).See().Dialog.Message, "")
}

func TestPadsKeepTheirSeatsAcrossARestart(t *testing.T) {
	c := apptest.Boot(t).Join(1, input.Gamepad).Join(2, input.Gamepad).Choose("Versus", "Swap sides").Reboot()
	c.Send(input.Event{Kind: input.PadAdded, Device: 7, Pad: &input.Pad{Family: input.Gamepad, Path: "/pad/1"}})
	device, _ := c.Router.PadAt(1)
	apptest.Want(t, "the right seat's pad", device, 7)
}

func TestIncomingGarbageRumblesUnlessSwitchedOff(t *testing.T) {
	for _, on := range []string{"true", "false"} {
		cpu := seat.CPU(8)
		c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Versus, Seats: [engine.MaxSeats]*seat.Spec{nil, &cpu}}, "players.p1.rumble="+on)
		c.Join(4, input.Gamepad).Until("round")
		apptest.Want(t, "rumble "+on, slices.Equal(c.Host.Rumbles, []input.Device{4}), on == "true")
	}
}

func TestTheAutomaticHandicapHelpsTheLoserAndSaysSo(t *testing.T) {
	c := apptest.Playing2P(t, "rules.auto_handicap=true")
	c.Until("results", c.Lose(1)).Wait(play.MashTicks)
	apptest.WantText(t, c.See().Results.Note, "Player 2 has Attack 130%")
	c.Tap("Return")
	apptest.Want(t, "attack", [2]int{c.Match().Players[0].AttackPercent, c.Match().Players[1].AttackPercent}, [2]int{100, 130})
	apptest.Want(t, "badge", c.See().Play.Boards[1].Badge, "Attack 130%")
}

func TestAStreakIsOneGrowingRecordAndComputersSetNone(t *testing.T) {
	c := apptest.Playing2P(t, "rules.first_to=1")
	for _, loser := range []engine.Seat{1, 1, 1, 0} {
		c.Until("results", c.Lose(loser)).Wait(play.MashTicks).Tap("Return")
	}
	streaks := c.Scores(engine.Versus)
	if len(streaks) != 2 || streaks[0].Value != 3 || streaks[0].Initials != "P1" || streaks[1].Value != 1 {
		t.Errorf("streaks: %+v", streaks)
	}

	cpu := seat.CPU(3)
	for _, mode := range []engine.Mode{engine.Versus, engine.Ultra} {
		c = apptest.BootIn(t, t.TempDir(), app.Options{Mode: mode, Seats: [engine.MaxSeats]*seat.Spec{&cpu}}, "rules.first_to=1")
		apptest.Want(t, "tables", len(c.Until("results", c.Lose(1)).Store.Tables()), 0)
	}
}

func TestASoloRecordIsSavedBeforeItsInitials(t *testing.T) {
	c := apptest.Boot(t).Choose("Solo", "Marathon", "Start")
	c.Until("initials", c.Lose(0)).Settle()
	earned := c.Reboot().Scores(engine.Marathon)
	if len(earned) != 1 || earned[0].Value == 0 {
		t.Fatalf("after a restart: %+v", earned)
	}
	r, err := c.Store.LoadReplay(earned[0].Replay)
	if err != nil {
		t.Fatal(err)
	}
	result, err := r.Verify()
	apptest.Want(t, "its replay's error", err, nil)
	apptest.Want(t, "its replay's score", result.Players[0].Score, earned[0].Value)
}

func TestInitialsByKeysOrByStick(t *testing.T) {
	for initials, presses := range map[string][]string{
		"WAD": {"W", "A", "X", "Backspace", "D", "M", "Return"},
		"Q0A": {"Hat Up", "Button 1", "Hat Down", "Button 1", "Hat Up", "Button 1", "Button 1"},
	} {
		c := apptest.Boot(t).Join(1, input.Joystick).Choose("Solo", "Ultra", "Start")
		c.Until("initials", c.Lose(0)).Wait(play.MashTicks).Tap(presses...).On("results")
		apptest.Want(t, "initials", c.Scores(engine.Ultra)[0].Initials, initials)
		apptest.Want(t, "typing M mutes", c.Config().Audio.Mute, false)
		apptest.WantText(t, c.Settle().See().Results.Note, "No. 1 in Ultra, saved")
	}
}

func TestClassicMarathonIsThePlainGame(t *testing.T) {
	c := apptest.Boot(t, "rules.preset=classic", "video.theme=classic").Choose("Solo", "Marathon").Tap("Return").Until("play")
	start := c.Match().Games[0].Piece
	c.Tap("Left", "Up")
	apptest.Want(t, "piece", c.Match().Games[0].Piece, start.Moved(-1, 0).Turned(engine.Clockwise))
	for _, again := range []string{"Space", "Return"} {
		c.Until("round", func() { c.Tap("Space") })
		apptest.Want(t, "banner", c.See().Play.Banner.Title, "Game over")
		c.Wait(play.MashTicks).Tap(again).On("countdown")
	}
}

func TestRestartIsQuickAndKeepsAnEarnedScore(t *testing.T) {
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Endless}).Until("play").Tap("Space")
	c.Match().Games[0].Stats.Lines = 1
	c.Hold("R").Until("countdown").Wait(3 * play.QuickBeat).On("play")
	apptest.Want(t, "pieces", c.Match().Games[0].Stats.Pieces, 0)
	apptest.Want(t, "records", len(c.Scores(engine.Endless)), 1)
}

func TestABotThatCannotStartForfeitsAndTheGameGoesOn(t *testing.T) {
	missing, err := seat.Parse("tbp:/no/such/bot")
	apptest.Want(t, "error", err, nil)
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Versus, Seats: [engine.MaxSeats]*seat.Spec{nil, &missing}}).Until("results")
	page := c.See().Results
	apptest.Want(t, "winner", page.Winner, 0)
	apptest.WantText(t, page.Note, "Forfeit")
	apptest.Want(t, "records", len(c.Store.Tables()), 0)
	c.Wait(play.MashTicks).Tap("Escape").On("title")
}
