package home_test

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

func fourPads(t *testing.T, flags ...string) *apptest.Game {
	c := apptest.Boot(t, flags...).WithPlayers("Ana", "Bo", "Cy", "Di").Choose("Versus")
	for pad := range input.Device(4) {
		c.Join(pad+1, input.Gamepad)
	}
	return c
}

func cards(c *apptest.Game) (names [engine.MaxSeats]string) {
	for side, card := range c.On("ready").See().Ready.Cards {
		names[side] = card.Name
	}
	return names
}

func padOf(c *apptest.Game, side engine.Seat) input.Device {
	device, _ := c.Router.PadAt(side)
	return device
}

type four = [engine.MaxSeats]string

func TestAFreePadAddsABoardAndBackTakesItAway(t *testing.T) {
	c := fourPads(t)
	apptest.Want(t, "the cards", cards(c), four{"Player 1", "Player 2", "Player 3", "Player 4"})
	c.TapOn(4, "Pad LB", "Pad Right", "Pad A").TapOn(2, "Pad B")
	apptest.Want(t, "the last fills the gap", cards(c), four{"Player 1", "Ana", "Player 3"})
	apptest.Want(t, "with their pad", padOf(c, 1), 4)
	c.TapOn(2, "Pad X").Join(5, input.Gamepad).On("seat").Tap("Escape").Tap("Return").Until("play")
	c.TapOn(2, "Pad Y")
	apptest.Want(t, "the pad that came back plays the fourth board", c.Match().Games[3].Stats.Pieces, 1)
}

func TestThePadOfAThirdBoardIsFreeForTheNextDuel(t *testing.T) {
	c := fourPads(t).Send(input.Event{Kind: input.PadRemoved, Device: 1}).Tap("Escape").Choose("Versus")
	apptest.Want(t, "the cards", cards(c.TapOn(3, "Pad X")), four{"Player 1", "Player 2"})
	apptest.Want(t, "its seat", padOf(c, 0), 3)
}

func TestTwoOnTheKeyboardPlayWithTwoPads(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus").Join(1, input.Gamepad).Tap("E").Join(2, input.Gamepad).Tap("Slash").Tap("Return").Until("play")
	c.Tap("Space", "Return").TapOn(1, "Pad Y").TapOn(2, "Pad Y")
	for side := range engine.AllSeats {
		apptest.Want(t, "pieces", c.Match().Games[side].Stats.Pieces, 1)
	}
}

func TestAPadIsToldWhichBoardItHas(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus").Join(1, input.Gamepad).Tap("E")
	apptest.Want(t, "one that makes way for the keyboard", c.Kit.Toasts.Shown(), "Pad joined as Player 3")
	c.Join(2, input.Gamepad).Join(3, input.Gamepad)
	apptest.Want(t, "one that adds a board", c.Kit.Toasts.Shown(), "Pad joined as Player 4")
	apptest.Want(t, "one that has left", c.TapOn(3, "Pad B").Kit.Toasts.Shown(), "")
}

func TestThreeOnPadsAreShownHowAFourthJoins(t *testing.T) {
	c := apptest.Boot(t).Choose("Versus").Join(1, input.Gamepad).Join(2, input.Gamepad).Join(3, input.Gamepad)
	apptest.Want(t, "with no pad to spare", c.Wait(1).See().Ready.Join.Text, "Join by keyboard")
	apptest.Want(t, "with one", c.Plug(4).Wait(1).See().Ready.Join.Text, "A pad joins by any button")
	for _, prompt := range c.Tap("Right").See().Ready.Prompts {
		if prompt.Text == "Player and team" {
			t.Errorf("%v joins, but is said to choose a team", prompt.Caps)
		}
	}
}

func TestTryingKeysChangesNoCard(t *testing.T) {
	c := apptest.Boot(t).WithPlayers("Ana", "Bo").Choose("Versus").PickPlayer(0, 1).PickPlayer(1, 1)
	for _, key := range []string{"W", "Up", "S", "Down", "Q", "Period", "E", "Slash"} {
		apptest.Want(t, "after "+key, cards(c.Tap(key)), four{"Ana", "Bo"})
	}
}

func TestFourPickPlayersAndTeamsAndAreRated(t *testing.T) {
	c := fourPads(t, "rules.first_to=1")
	for pad := range input.Device(4) {
		c.TapOn(pad+1, "Pad LB", "Pad Right", "Pad Down")
	}
	c.TapOn(2, "Pad Left").TapOn(3, "Pad Right").TapOn(3, "Pad A").TapOn(3, "Pad A").Until("play")
	apptest.Want(t, "the teams", c.Match().Teams, engine.Teams{1, 1, 4, 4})
	c.Send(input.Event{Kind: input.PadRemoved, Device: 4})
	apptest.WantText(t, c.On("pause").See().Dialog.Message, "Di's pad was unplugged")
	c.Join(6, input.Gamepad).Wait(ui.Second).TapOn(6, "Pad Start").Until("results", c.Lose(0), c.Lose(1))
	for side, name := range []string{"Ana", "Bo", "Cy", "Di"} {
		apptest.Want(t, name+"'s place", c.See().Results.Players[side].Place, 2-side/2)
		apptest.Want(t, name+"'s rating", c.Player(name).Rating, 960+side/2*80)
	}
	apptest.Want(t, "the replay's colours", c.Settle().Store.Replays()[0].Looks[3].Colour, c.Player("Di").Colour)
	apptest.Want(t, "the winners in the log", string(c.LoggedLines("match")[0]["winners"]), "[3,4]")
}

func TestComputersAreAddedAndRemovedButNotStored(t *testing.T) {
	c := apptest.Boot(t).Choose("Vs computer").Choose("Add CPU").Tap("Up").Choose("Add CPU")
	levels := [engine.MaxSeats]int{}
	for side, card := range c.See().Ready.Cards {
		levels[side] = card.Look.Character
	}
	apptest.Want(t, "the levels", levels, [engine.MaxSeats]int{0, 3, 4, 4})
	apptest.Want(t, "cards", len(c.Choose("Remove").See().Ready.Cards), 3)
	apptest.Want(t, "at the next launch", len(c.Reboot().Choose("Versus").See().Ready.Cards), 2)
}

func TestAPersonWhoIsOutCanSkipToTheVerdict(t *testing.T) {
	seats := [engine.MaxSeats]*seat.Spec{1: new(seat.CPU(2)), 2: new(seat.CPU(4))}
	c := apptest.BootIn(t, t.TempDir(), app.Options{Mode: engine.Versus, Seats: seats}, "rules.first_to=1").Until("play")
	apptest.Want(t, "ticks for the key while in", c.Tap("R").Wait(10).Match().RoundTick < 20, true)
	for !c.Match().Games[0].Out {
		c.Lose(0)()
		c.Run(1)
	}
	apptest.Want(t, "the prompt", c.Wait(1).See().Play.Prompts[0].Text, "Skip to the verdict")
	before := c.Match().RoundTick
	apptest.Want(t, "ticks for the key when out", c.Tap("R").Wait(10).Match().RoundTick-before > 250, true)
	c.Until("results").Settle()
	recorded, err := c.Store.LoadReplay(c.Store.Replays()[0].Name)
	if err == nil {
		_, err = recorded.Verify()
	}
	if err != nil {
		t.Error(err)
	}
	apptest.Want(t, "the first one out", string(c.LoggedLines("out")[0]["place"]), "3")
}
