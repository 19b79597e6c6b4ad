package home

import (
	"strings"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// climb is Arcade: the house in which one person meets the computer's levels in turn. It lasts until the game is closed.
type climb struct {
	*Home
	side           engine.Seat
	beaten, losses int
}

func (c *climb) row() ui.Item {
	row := ui.Button(text.T("Arcade"), text.T("Climb past ten opponents, from Pip to Zenith."), c.open).With(pages.LadderIcon)
	if row.Value = text.T("The ladder"); c.beaten > 0 && c.beaten < bot.MaxLevel {
		row.Value = text.Format("Stage %d", c.beaten+1)
	}
	return row
}

// open keeps the person on the side that they take against the computer.
func (c *climb) open() {
	if c.side = 0; c.seating.planAgainstComputer().Humans() == engine.SetOf(1) {
		c.side = 1
	}
	if c.beaten == bot.MaxLevel {
		c.beaten, c.losses = 0, 0
	}
	c.show(false)
}

func (c *climb) startOver() {
	c.beaten, c.losses = 0, 0
	c.show(false)
}

func (c *climb) show(climbed bool) {
	plan := play.Plan{Mode: engine.Versus}
	plan.Seats[1-c.side] = seat.CPU(c.beaten + 1)
	c.seating.setPlan(plan)
	page := play.Climb{Beaten: c.beaten, Climbed: climbed, Side: c.side, Look: c.lineup.Look(c.side), Leave: c.ShowTitle}
	if c.losses > 0 {
		page.Note = text.Format("Matches lost: %d", c.losses)
	}
	start, title := ui.Button(text.T("Start"), "", c.play), ui.Button(text.T("Title"), "", c.ShowTitle)
	switch c.beaten {
	case 0:
		page.Buttons = []ui.Item{start, title}
	case bot.MaxLevel:
		page.Buttons = []ui.Item{title, ui.Button(text.T("Play again"), "", c.startOver)}
		if c.losses == 0 {
			page.Note = text.T("Not one match lost!")
		}
	default:
		page.Buttons = []ui.Item{start, ui.Button(text.T("Start over"), "", func() {
			c.parts.Kit.Confirm(text.T("Go back to the first stage?"), "", text.T("Start over"), c.startOver)
		}), title}
	}
	play.ShowLadder(c.parts.Kit, page)
}

func (c *climb) play() { c.parts.Runner.Start(c) }

// PauseRows are the home's, but a restart stays on the ladder.
func (c *climb) PauseRows() []ui.Item { return c.pauseRows(c.play) }

// Settle counts the match as any other, and moves the winner up.
func (c *climb) Settle(result *records.Result) play.Outcome {
	outcome, won := c.Home.Settle(result), result.Winner == c.side
	if won {
		c.beaten++
	} else {
		c.losses++
	}
	outcome.Sequel = &climbSequel{Sequel: outcome.Sequel, climb: c, result: result, won: won}
	return outcome
}

// Abandon counts a match that is lost by leaving it among the climb's losses.
func (c *climb) Abandon(result *records.Result) {
	if c.lineup.LoserByQuitting(result.Match) == c.side {
		c.losses++
	}
	c.Home.Abandon(result)
}

// climbSequel is the home's results with the ladder's buttons.
type climbSequel struct {
	play.Sequel
	climb  *climb
	result *records.Result
	won    bool
}

func (s *climbSequel) Offer(page *pages.Results) []ui.Item {
	c := s.climb
	s.Sequel.Offer(page)
	first := ui.Button(text.T("Try again"), "", c.play)
	if s.won {
		first = ui.Button(text.T("Climb"), "", func() { c.show(true) })
		if page.Note = text.Format("%s IS NEXT", strings.ToUpper(cast.Name(c.beaten+1))); c.beaten == bot.MaxLevel {
			page.Note, page.Prompts = text.T("CHAMPION! You have beaten every opponent."), c.parts.Kit.Keys.Prompts("Select", "")
		}
	}
	items := []ui.Item{
		first, ui.Button(text.T("Replay"), "", func() { c.archive.play(s.result.Replay) }),
		c.parts.Viewer.ReviewButton(s.result.Replay),
	}
	if c.beaten == bot.MaxLevel {
		return items
	}
	return append(items, ui.Button(text.T("Title"), "", c.ShowTitle))
}

// Handle lets nobody walk past the ending.
func (s *climbSequel) Handle(signal *input.Signal) bool {
	if s.climb.beaten == bot.MaxLevel && ui.Action(signal) == input.Back {
		s.climb.show(true)
		return true
	}
	return s.Sequel.Handle(signal)
}
