package apptest

import (
	"testing"

	"isodrop/arcade/app"
	"isodrop/arcade/house/party"
	"isodrop/arcade/screen/ui"
	"isodrop/engine"
)

// BootParty starts a game as --party and --format do.
func BootParty(t *testing.T, dir, entrants, format string) *Game {
	t.Helper()
	request, err := party.ParseRequest(entrants, party.Terms{Format: format})
	if err != nil {
		t.Fatal(err)
	}
	return BootIn(t, dir, app.Options{Party: &request}, "rules.first_to=1", "rules.board.height=8")
}

// Finish has a side lose the match that has been started, and presses nothing more.
func (c *Game) Finish(loser engine.Seat) *Game {
	c.T.Helper()
	c.On("countdown").Until("round", c.Lose(loser))
	for range 10 * ui.Second {
		if c.Screen() == "round" {
			c.Run(1)
		}
	}
	return c.Wait(1)
}

// PlayByKeys plays a party's next match on the keyboard, and has a seat lose it.
func (c *Game) PlayByKeys(loser engine.Seat) *Game {
	c.T.Helper()
	return c.On("party").Tap("Space").On("party").Tap("Return").Finish(loser)
}
