package app

import (
	"testing"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func TestEveryRowOfSoloOptionsAndRecordsHasAnIconOfItsOwn(t *testing.T) {
	for _, page := range []string{"Solo", "Options", "Records"} {
		seen := map[pages.Icon]bool{"": true}
		for _, row := range boot(t).choose(page).see().list.Rows {
			if seen[row.Icon] {
				t.Errorf("%s: %q has the icon %q", page, row.Label, row.Icon)
			}
			seen[row.Icon] = true
		}
	}
}

func TestSoloShowsTheSelectedGameBeingPlayed(t *testing.T) {
	c := boot(t).choose("Solo")
	for label, mode := range map[string]engine.Mode{"Sprint": engine.Sprint, "Ultra": engine.Ultra} {
		board := c.moveTo(label).see().menu.Board
		want(t, "rules", board.Rules, c.cfg().Setup(mode, 0).Rules)
		c.await("a piece to land", func() bool { return c.wait(1).see().menu.Board.Games[0].Stats.Pieces > 0 })
	}
	want(t, "board beside How to play", c.moveTo("How to play").see().menu.Board, nil)
	want(t, "replays", len(c.settle().store.Replays()), 0)
}

func TestTheListOfReplaysPlaysTheSelectedOneOverAndOver(t *testing.T) {
	c := playing2P(t, "rules.first_to=1")
	played := *c.match()
	c.until("results", c.lose(0)).wait(play.MashTicks).tap("Escape").settle()
	board := c.choose("Records", "Replays").await("the preview", func() bool { return c.see().menu.Board != nil }).see().menu.Board
	want(t, "seed", board.Seed, played.Seed)
	for _, stage := range []engine.Stage{engine.MatchOver, engine.Playing} {
		c.await("the next stage", func() bool { return c.wait(1).see().menu.Board.Stage == stage })
	}
}
