package home

import (
	"strings"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
	"isodrop/input"
)

// climb is Arcade: the house in which one person meets the computer's levels in turn. Their place is kept in their career.
type climb struct {
	*Home
	side   engine.Seat
	beaten int // as this window last showed it
}

func (c *climb) climber() string { return c.parts.Prefs.Seats.Who(c.side).ID }

func (c *climb) ladderOf(id string) saved.Ladder { return c.parts.Prefs.Seats.Career(id).Ladder }

func (c *climb) change(edit func(*saved.Ladder)) { c.parts.Prefs.Seats.ChangeLadder(c.climber(), edit) }

// ownSide is the one that the person takes against the computer.
func (c *climb) ownSide() engine.Seat {
	if c.seating.planAgainstComputer().Humans() == engine.SetOf(1) {
		return 1
	}
	return 0
}

func (c *climb) progress(id string) string {
	if beaten := c.ladderOf(id).Beaten; beaten < bot.MaxLevel {
		return text.Format("Stage %d", beaten+1)
	}
	return text.T("CHAMPION")
}

func (c *climb) row() ui.Item {
	row := ui.Button(text.T("Arcade"), text.T("Climb past ten opponents, from Pip to Zenith."), func() {
		c.side = c.ownSide()
		c.parts.Prefs.SeatChosen(engine.SetOf(0, c.side))
		c.profiles.AskIfSeveral(c.side, c.progress, c.resume)
	}).With(pages.LadderIcon)
	id := c.parts.Prefs.ChosenAlone(c.ownSide())
	if row.Value = text.T("The ladder"); c.ladderOf(id).Beaten%bot.MaxLevel > 0 {
		row.Value = c.progress(id)
	}
	return row
}

// resume starts a champion at the bottom again.
func (c *climb) resume() {
	if c.giveMedals(); c.ladderOf(c.climber()).Beaten == bot.MaxLevel {
		c.startAt(bot.MinLevel)
	} else {
		c.show(false)
	}
}

func (c *climb) startAt(level int) {
	c.change(func(l *saved.Ladder) {
		*l = saved.Ladder{Beaten: level - 1, Shortcut: level > bot.MinLevel, Best: l.Best}
	})
	c.show(false)
}

func (c *climb) giveMedals() {
	best := c.ladderOf(c.climber()).Best
	if best >= bot.MaxLevel/2 {
		c.parts.Careers.Give(c.climber(), career.Halfway)
	}
	if best == bot.MaxLevel {
		c.parts.Careers.Give(c.climber(), career.Champion)
	}
}

func (c *climb) show(climbed bool) {
	ladder := c.ladderOf(c.climber())
	c.beaten = ladder.Beaten
	plan := play.Plan{Mode: engine.Versus}
	plan.Seats[1-c.side] = seat.CPU(c.beaten + 1)
	c.seating.setPlan(plan)
	page := play.Climb{Beaten: c.beaten, Climbed: climbed, Side: c.side, Look: c.lineup.Look(c.side), Leave: c.ShowTitle}
	if ladder.Losses > 0 {
		page.Note = text.Format("Matches lost: %d", ladder.Losses)
	} else if c.beaten == bot.MaxLevel && !ladder.Shortcut {
		page.Note = text.T("Not one match lost!")
	}
	if p, found := c.parts.Prefs.Seats.Player(c.side); found {
		page.Note = text.Facts(p.Name, page.Note)
	}
	page.Buttons = c.buttons(ladder.Best)
	play.ShowLadder(c.parts.Kit, page)
}

func (c *climb) buttons(best int) []ui.Item {
	title := ui.Button(text.T("Title"), "", c.ShowTitle)
	if c.beaten == bot.MaxLevel {
		return []ui.Item{title, ui.Button(text.T("Play again"), "", func() { c.startAt(bot.MinLevel) })}
	}
	buttons := []ui.Item{ui.Button(text.T("Start"), "", c.play)}
	if best > 0 {
		buttons = append(buttons, ui.Button(text.T("Stages"), "", c.openStages))
	}
	return append(buttons, ui.Button(text.T("Player"), "", func() { c.profiles.Ask(c.side, c.progress, c.resume) }), title)
}

// openStages offers each stage that has been reached, the furthest first.
func (c *climb) openStages() {
	c.parts.Kit.OpenMenu(ui.MenuPage{Name: "stages", Title: "Stages", Items: func() (rows []ui.Item) {
		best := c.ladderOf(c.climber()).Best
		for level := min(best+1, bot.MaxLevel); level >= bot.MinLevel; level-- {
			label := text.Facts(text.Format("Stage %d", level), cast.Name(level))
			row := ui.Button(label, text.T("Start a new climb here. The stages that you have reached stay open."), func() { c.startAt(level) })
			if level == c.beaten+1 {
				row = ui.Button(label, "", c.parts.Kit.Stack.Pop)
				row.Value = text.T("You are here")
			} else if level <= best {
				row.Value = text.T("Beaten")
			}
			row.Look.Character = level
			rows = append(rows, row)
		}
		return rows
	}})
}

func (c *climb) play() { c.parts.Runner.Start(c) }

// PauseRows are the home's, but a restart stays on the ladder.
func (c *climb) PauseRows() []ui.Item { return c.pauseRows(c.play) }

// Settle counts the match as any other, and moves the winner up.
func (c *climb) Settle(result *records.Result) play.Outcome {
	outcome, won := c.Home.Settle(result), result.Winner == c.side
	if won {
		c.beaten++
		c.change(func(l *saved.Ladder) { l.Beaten = c.beaten })
		c.giveMedals()
	} else {
		c.countLoss()
	}
	outcome.Sequel = &climbSequel{Sequel: outcome.Sequel, climb: c, result: result, won: won}
	return outcome
}

// Abandon counts a match that is lost by leaving it among the climb's losses.
func (c *climb) Abandon(result *records.Result) {
	if c.lineup.LoserByQuitting(result.Match) == c.side {
		c.countLoss()
	}
	c.Home.Abandon(result)
}

func (c *climb) countLoss() { c.change(func(l *saved.Ladder) { l.Losses++ }) }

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
