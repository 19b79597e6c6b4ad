package kiosk_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
)

func TestTwoWhoHavePaidShareAWellAndBothSign(t *testing.T) {
	c := paidFor(t, "2", "4").Choose("Two in one well").On("primer").Until("play")
	apptest.Want(t, "the fourth side's board", boardDroppedBy(c, dropKeys[3]), 1)
	c.Match().Games[1].Stats.Lines = 3
	c.Until("continue", c.Lose(0)).WantBooks(0, 2, 2)
	for range 2 {
		c.Until("initials", c.Stir).Wait(2 * ui.Second)
		for first := c.Kit.Stack.Top(); c.Kit.Stack.Top() == first; c.Run(1) {
			c.Stir()
		}
	}
	c.On("title")
	apptest.Want(t, "initials", c.Scores(engine.Coop)[0].Initials, "A+A")
	apptest.Want(t, "tables", len(c.Store.Tables()), 1)
}

func TestTheLobbyShowsThePartnerAndNoOpponentForOneWell(t *testing.T) {
	c := paidFor(t, "1")
	page := c.MoveTo("CPU partner").See().Ready
	apptest.Want(t, "on one side with", page.Shared && page.Cards[1].Name == "Ripple", true)
	page = c.MoveTo("Boss fight").See().Ready
	apptest.Want(t, "against", !page.Shared && page.Cards[1].Name == "Pip", true)
}

func TestNobodyBreaksInOnAGuestWithAComputerPartner(t *testing.T) {
	c := paidFor(t, "1").Choose("CPU partner").Until("play")
	apptest.Want(t, "one well", c.Match().Rules.SharedWell, true)
	apptest.Want(t, "invitation", c.See().Play.Caption, "")
	c.Tap("6").Settle().Tap("2").Settle().On("play").WantBooks(1, 2, 1)
}

func TestTheLobbySaysVersusOnlyOfOpponents(t *testing.T) {
	shows := func(c *apptest.Game, game string) string {
		page := c.MoveTo(game).See().Guest
		return page.Cards[0].Name + "|" + page.Between + "|" + page.Cards[1].Name
	}
	c := apptest.BootKiosk(t).Tap("1")
	apptest.Want(t, "the ladder", shows(c, "Vs computer"), "Player 1|VS|Pip")
	apptest.Want(t, "alone", shows(c, "2-minute game"), "Player 1||No opponent")
	apptest.Want(t, "a partner", shows(c, "CPU partner"), "Player 1|+|Ripple")
	apptest.Want(t, "alone on the right", shows(apptest.BootKiosk(t).Tap("2"), "2-minute game"), "No opponent||Player 2")
	c = apptest.BootKiosk(t).Tap("1", "2")
	apptest.Want(t, "a duel", shows(c, "Start"), "Player 1|VS|Player 2")
	apptest.Want(t, "a team", shows(c, "Boss fight"), "Player 1|+|Player 2")
}
