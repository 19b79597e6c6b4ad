package home_test

import (
	"testing"

	"isodrop/arcade/app/apptest"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func TestEveryRowOfSoloOptionsAndRecordsHasAnIconOfItsOwn(t *testing.T) {
	for _, page := range []string{"Solo", "Options", "Records"} {
		seen := map[pages.Icon]bool{"": true}
		for _, row := range apptest.Boot(t).Choose(page).See().List.Rows {
			if seen[row.Icon] {
				t.Errorf("%s: %q has the icon %q", page, row.Label, row.Icon)
			}
			seen[row.Icon] = true
		}
	}
}

func TestSoloShowsTheSelectedGameBeingPlayed(t *testing.T) {
	c := apptest.Boot(t).Choose("Solo")
	for label, mode := range map[string]engine.Mode{"Sprint": engine.Sprint, "Ultra": engine.Ultra} {
		board := c.MoveTo(label).See().Menu.Board
		apptest.Want(t, "rules", board.Rules, c.Config().Setup(mode, 0).Rules)
		c.Await("a piece to land", func() bool { return c.Wait(1).See().Menu.Board.Games[0].Stats.Pieces > 0 })
	}
	apptest.Want(t, "board beside How to play", c.Choose("More").MoveTo("How to play").See().Menu.Board, nil)
	apptest.Want(t, "replays", len(c.Settle().Store.Replays()), 0)
}

func TestTheListOfReplaysPlaysTheSelectedOneOverAndOver(t *testing.T) {
	c := apptest.Playing2P(t, "rules.first_to=1")
	played := *c.Match()
	c.Until("results", c.Lose(0)).Wait(play.MashTicks).Tap("Escape").Settle()
	board := c.Choose("Records", "Replays").Await("the preview", func() bool { return c.See().Menu.Board != nil }).See().Menu.Board
	apptest.Want(t, "seed", board.Seed, played.Seed)
	for _, stage := range []engine.Stage{engine.MatchOver, engine.Playing} {
		c.Await("the next stage", func() bool { return c.Wait(1).See().Menu.Board.Stage == stage })
	}
}
