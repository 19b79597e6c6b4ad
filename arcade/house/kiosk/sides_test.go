package kiosk_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
)

var dropKeys = [engine.MaxSeats]string{"Space", "Q", "Return", "Keypad Enter"}

// paidFor has each of some Starts pay with a coin of its own.
func paidFor(t *testing.T, starts ...string) *apptest.Game {
	c := apptest.BootKiosk(t, "kiosk.controls=cabinet", "kiosk.coins_per_play=1", "rules.first_to=1")
	for _, start := range starts {
		c.Tap("6").Settle().Tap(start).Settle()
	}
	return c
}

// boardDroppedBy returns the one board on which a key drops a piece, or none.
func boardDroppedBy(c *apptest.Game, key string) engine.Seat {
	before := *c.Wait(ui.Second / 4).Match()
	for board := range before.Seats() {
		if board == 0 {
			c.Tap(key)
		}
		if c.Match().Games[board].Stats.Pieces > before.Games[board].Stats.Pieces {
			return board
		}
	}
	return engine.NoSeat
}

func TestThoseWhoPayGetTheBoardsInTheirOrder(t *testing.T) {
	const none = engine.NoSeat
	for _, c := range []struct {
		starts []string
		boards [engine.MaxSeats]engine.Seat
	}{
		{[]string{"4", "2", "1", "3"}, [...]engine.Seat{0, 1, 2, 3}},
		{[]string{"4", "1", "3"}, [...]engine.Seat{0, none, 1, 2}},
		{[]string{"4", "2"}, [...]engine.Seat{none, 0, none, 1}},
		{[]string{"3"}, [...]engine.Seat{none, none, 1, none}},
	} {
		game := paidFor(t, c.starts...).WantBooks(0, len(c.starts), len(c.starts)).Until("play")
		apptest.Want(t, "boards", game.Match().Boards(), max(len(c.starts), 2))
		for side, key := range dropKeys {
			apptest.Want(t, key, boardDroppedBy(game, key), c.boards[side])
		}
	}
}

func TestAThirdSideMustPayAndWaitForAMatchOfPeople(t *testing.T) {
	c := paidFor(t, "1", "2").Tap("3").Settle()
	apptest.Want(t, "with no credit", len(c.On("ready").See().Guest.Cards), 2)
	c.Until("play").Tap("6").Settle().Tap("3").Settle().On("play").WantBooks(1, 3, 2)
}

func TestTheWinnerOfFourStaysOnAtTheirOwnStick(t *testing.T) {
	c := paidFor(t, "1", "2", "3", "4")
	c.Until("results", c.Lose(0), c.Lose(1), c.Lose(2)).Until("continue").Until("play")
	apptest.Want(t, "against the computer", c.Router.Humans, engine.SetOf(1))
	apptest.Want(t, "the winner's key", boardDroppedBy(c, dropKeys[3]), 1)
	apptest.Want(t, "a loser's key", boardDroppedBy(c, dropKeys[1]), engine.NoSeat)
}

func TestFourCanPlayTwoAgainstTwo(t *testing.T) {
	c := paidFor(t, "1", "2", "3", "4").Tap("Right", "Left Ctrl").Until("play")
	apptest.Want(t, "teams", c.Match().Teams, engine.Teams{1, 1, 2, 2})
	c.Until("results", c.Lose(0), c.Lose(1)).Until("continue").Until("play")
	apptest.Want(t, "the winners meet", [2]engine.Seat{boardDroppedBy(c, dropKeys[2]), boardDroppedBy(c, dropKeys[3])}, [2]engine.Seat{0, 1})
}

func TestAnOldConfigMayUseTheKeysOfTheThirdAndFourthStart(t *testing.T) {
	apptest.BootKiosk(t, "kiosk.controls=cabinet", "kiosk.coins_per_play=1", "kiosk.coin=3, 4").Tap("3", "4").Settle().WantBooks(2, 2, 0)
}
