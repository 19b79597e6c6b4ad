package app

import (
	"slices"
	"strings"
	"testing"

	"isodrop/arcade/screen/play"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

func TestAWholeMatchAndARematch(t *testing.T) {
	c := boot(t).tap("Return").on("ready").tap("Space").on("countdown")
	c.until("round", c.lose(0))
	want(t, "banner", c.see().play.Banner.Title, "Player 2")
	c.wait(play.MashTicks-2).tap("Space", "Return").on("round")

	c.until("results", c.lose(0))
	want(t, "headline", c.see().results.Headline, "Player 2 wins")
	want(t, "tally", c.tally(), [2]int{0, 1})
	c.wait(play.MashTicks-1).tap("Space", "Return", "Escape").on("results")
	c.wait(second / 2).tap("Return").on("countdown")
	want(t, "wins", c.match().Wins, [engine.MaxSeats]int{})

	files := c.settle().store.Replays()
	if len(files) != 1 || files[0].Wins != [engine.MaxSeats]int{0, 3} {
		t.Fatalf("saved %+v", files)
	}
	var screens []string
	for _, line := range c.loggedLines("screen") {
		screens = append(screens, strings.Trim(string(line["name"]), `"`))
	}
	want(t, "screens", strings.Join(screens, " "), "title ready "+strings.Repeat("countdown play round ", 3)+"results countdown")
	want(t, "winner", string(c.loggedLines("match")[0]["winner"]), "2")
}

func TestLosingFocusPausesAndAHeldKeyDropsNothing(t *testing.T) {
	c := playing2P(t).hold("A").hold("S").send(input.Event{Kind: input.FocusLost}).on("pause")
	want(t, "boards hidden", c.see().play.Hidden, true)
	before := *c.match()
	want(t, "stands still", *c.wait(5 * second).match() == before, true)

	c.hold("Space").on("countdown").hold("Up").until("play").wait(20)
	for seat, g := range c.match().Games {
		want(t, "piece", g.Piece, before.Games[seat].Piece)
	}
}

func TestTheOtherPlayersGameKeysCannotThrowAMatchAway(t *testing.T) {
	c := playing2P(t).tap("Escape", "Up", "Return").on("pause")
	c.wait(play.ReflexTicks).tap("Up", "Return").on("confirm").tap("Return").on("pause")
	c.choose("Quit to title", "Quit to title").on("title")
}

func TestALonePlayersOwnPauseTakesTheFirstPress(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Marathon}).until("play")
	want(t, "row", c.tap("Escape", "Down").see().list.Cursor, 1)
	c.tap("Escape").until("play").send(input.Event{Kind: input.FocusLost})
	want(t, "row after a pause that was not asked for", c.tap("Down").see().list.Cursor, 0)
}

func TestALonePlayersPadUsesTheirBindingsFromEitherSeat(t *testing.T) {
	c := boot(t, "players.p1.pad.hold=Pad X").join(1, input.Gamepad).join(2, input.Gamepad).send(input.Event{Kind: input.PadRemoved, Device: 1})
	c.tap("Z").choose("Vs computer", "Start").until("play").tapOn(2, "Pad X")
	want(t, "held", c.match().Games[0].HoldUsed, true)
	c.send(input.Event{Kind: input.PadRemoved, Device: 2}).join(3, input.Gamepad)
	want(t, "message", c.see().dialog.Message, "")
}

func TestANewNameStartsANewTally(t *testing.T) {
	c := playing2P(t, "rules.first_to=1")
	c.until("results", c.lose(1)).wait(play.MashTicks).choose("Set-up", "Name").tap("B", "Return")
	want(t, "tally", c.tap("Escape").choose("Start").until("results", c.lose(0)).tally(), [2]int{0, 1})
}

func TestUnpluggingPausesAndAnyFreePadTakesTheSeat(t *testing.T) {
	c := playing2P(t, "players.p2.name=Zoë").join(1, input.Gamepad).join(2, input.Gamepad)
	c.send(input.Event{Kind: input.PadRemoved, Device: 2}).on("pause")
	wantText(t, c.see().dialog.Message, "Zoë's pad was unplugged")
	c.join(3, input.Joystick).on("pause")
	want(t, "message", c.see().dialog.Message, "")
	c.wait(play.ReflexTicks).tapOn(3, "Button 1").until("play").tapOn(3, "Button 3")
	want(t, "pieces", c.match().Games[1].Stats.Pieces, 1)

	c.send(input.Event{Kind: input.PadRemoved, Device: 1}).wait(play.ReflexTicks).tap("Return").until("play").tap("Space")
	want(t, "the keyboard carries on", c.match().Games[0].Stats.Pieces, 1)
	want(t, "device events", len(c.loggedLines("device")), 5)
}

func TestAPauseNamesEveryPadThatIsUnplugged(t *testing.T) {
	c := playing2P(t).join(1, input.Gamepad).join(2, input.Gamepad)
	c.send(input.Event{Kind: input.PadRemoved, Device: 2}).on("pause").send(input.Event{Kind: input.PadRemoved, Device: 1})
	wantText(t, c.see().dialog.Message, "Player 1's pad was unplugged.\nPlayer 2's pad was unplugged.")
}

func TestAPauseDoesNotMissAPadOnTheComputersSide(t *testing.T) {
	c := bootKiosk(t).join(1, input.Gamepad).join(2, input.Gamepad).tap("1").until("play").tap("Escape").on("pause")
	want(t, "message", c.send(input.Event{Kind: input.PadRemoved, Device: 2}).see().dialog.Message, "")
}

func TestPadsKeepTheirSeatsAcrossARestart(t *testing.T) {
	c := boot(t).join(1, input.Gamepad).join(2, input.Gamepad).choose("Versus", "Swap sides").reboot()
	c.send(input.Event{Kind: input.PadAdded, Device: 7, Pad: &input.Pad{Family: input.Gamepad, Path: "/pad/1"}})
	device, _ := c.router.PadAt(1)
	want(t, "the right seat's pad", device, 7)
}

func TestIncomingGarbageRumblesUnlessSwitchedOff(t *testing.T) {
	for _, on := range []string{"true", "false"} {
		cpu := seat.CPU(8)
		c := bootIn(t, t.TempDir(), Options{Mode: engine.Versus, Seats: [2]*seat.Spec{nil, &cpu}}, "players.p1.rumble="+on)
		c.join(4, input.Gamepad).until("round")
		want(t, "rumble "+on, slices.Equal(c.fake.rumbles, []input.Device{4}), on == "true")
	}
}

func TestTheAutomaticHandicapHelpsTheLoserAndSaysSo(t *testing.T) {
	c := playing2P(t, "rules.auto_handicap=true")
	c.until("results", c.lose(1)).wait(play.MashTicks)
	wantText(t, c.see().results.Note, "Player 2 has Attack 130%")
	c.tap("Return")
	want(t, "attack", [2]int{c.match().Players[0].AttackPercent, c.match().Players[1].AttackPercent}, [2]int{100, 130})
	want(t, "badge", c.see().play.Seats[1].Badge, "Attack 130%")
}

func TestAStreakIsOneGrowingRecordAndComputersSetNone(t *testing.T) {
	c := playing2P(t, "rules.first_to=1")
	for _, loser := range []engine.Seat{1, 1, 1, 0} {
		c.until("results", c.lose(loser)).wait(play.MashTicks).tap("Return")
	}
	streaks := c.scores(engine.Versus)
	if len(streaks) != 2 || streaks[0].Value != 3 || streaks[0].Initials != "P1" || streaks[1].Value != 1 {
		t.Errorf("streaks: %+v", streaks)
	}

	cpu := seat.CPU(3)
	for _, mode := range []engine.Mode{engine.Versus, engine.Ultra} {
		c = bootIn(t, t.TempDir(), Options{Mode: mode, Seats: [2]*seat.Spec{&cpu}}, "rules.first_to=1")
		want(t, "tables", len(c.until("results", c.lose(1)).store.Tables()), 0)
	}
}

func TestASoloRecordIsSavedBeforeItsInitials(t *testing.T) {
	c := boot(t).choose("Solo", "Marathon", "Start")
	c.until("initials", c.lose(0)).settle()
	earned := c.reboot().scores(engine.Marathon)
	if len(earned) != 1 || earned[0].Value == 0 {
		t.Fatalf("after a restart: %+v", earned)
	}
	r, err := c.store.LoadReplay(earned[0].Replay)
	if err != nil {
		t.Fatal(err)
	}
	result, err := r.Verify()
	want(t, "its replay's error", err, nil)
	want(t, "its replay's score", result.Players[0].Score, earned[0].Value)
}

func TestInitialsByKeysOrByStick(t *testing.T) {
	for initials, presses := range map[string][]string{
		"WAD": {"W", "A", "X", "Backspace", "D", "M", "Return"},
		"Q0A": {"Hat Up", "Button 1", "Hat Down", "Button 1", "Hat Up", "Button 1", "Button 1"},
	} {
		c := boot(t).join(1, input.Joystick).choose("Solo", "Ultra", "Start")
		c.until("initials", c.lose(0)).wait(play.MashTicks).tap(presses...).on("results")
		want(t, "initials", c.scores(engine.Ultra)[0].Initials, initials)
		want(t, "typing M mutes", c.cfg().Audio.Mute, false)
		wantText(t, c.settle().see().results.Note, "No. 1 in Ultra, saved")
	}
}

func TestClassicMarathonIsThePlainGame(t *testing.T) {
	c := boot(t, "rules.preset=classic", "video.theme=classic").choose("Solo", "Marathon").tap("Return").until("play")
	start := c.match().Games[0].Piece
	c.tap("Left", "Up")
	want(t, "piece", c.match().Games[0].Piece, start.Moved(-1, 0).Turned(engine.Clockwise))
	for _, again := range []string{"Space", "Return"} {
		c.until("round", func() { c.tap("Space") })
		want(t, "banner", c.see().play.Banner.Title, "Game over")
		c.wait(play.MashTicks).tap(again).on("countdown")
	}
}

func TestRestartIsQuickAndKeepsAnEarnedScore(t *testing.T) {
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Endless}).until("play").tap("Space")
	c.match().Games[0].Stats.Lines = 1
	c.hold("R").until("countdown").wait(3 * play.QuickBeat).on("play")
	want(t, "pieces", c.match().Games[0].Stats.Pieces, 0)
	want(t, "records", len(c.scores(engine.Endless)), 1)
}

func TestABotThatCannotStartForfeitsAndTheGameGoesOn(t *testing.T) {
	missing, err := seat.Parse("tbp:/no/such/bot")
	want(t, "error", err, nil)
	c := bootIn(t, t.TempDir(), Options{Mode: engine.Versus, Seats: [2]*seat.Spec{nil, &missing}}).until("results")
	page := c.see().results
	want(t, "winner", page.Winner, 0)
	wantText(t, page.Note, "Forfeit")
	want(t, "records", len(c.store.Tables()), 0)
	c.wait(play.MashTicks).tap("Escape").on("title")
}

func TestTheReplayViewer(t *testing.T) {
	c := playing2P(t, "rules.first_to=1").wait(12 * second)
	c.until("results", c.lose(0)).wait(play.MashTicks).tap("Escape").settle()
	c.choose("Records", "Replays").await("the list", func() bool { return c.see().list.Rows[0].Value != "" })
	m := c.choose("Player 1 vs Player 2 (0:1)").await("the viewer", func() bool { return c.screen() == "replay" }).match()
	c.wait(10)
	want(t, "plays", m.Tick, 10)
	for _, step := range []struct {
		keys        []string
		wait, ticks int
	}{
		{[]string{"Right", "Right", "Left"}, 0, 10 + 5*second},
		{[]string{"Return", "Right", "Right", "Left"}, 30, 11 + 5*second},
		{[]string{"Up", "Return"}, 10, 31 + 5*second},
	} {
		c.tap(step.keys...).wait(step.wait)
		want(t, strings.Join(step.keys, " "), m.Tick, step.ticks)
	}
	want(t, "winner", c.wait(20*second).see().play.Banner.Title, "Player 2")
	c.tap("Escape").on("replays")
}
