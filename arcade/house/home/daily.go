package home

import (
	"time"

	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/daily"
	"isodrop/input"
)

// challenge is the house of the daily game.
type challenge struct{ *Home }

func (c challenge) today() daily.Day     { return daily.DayOf(c.parts.Store.Now()) }
func (c challenge) record() daily.Record { return c.parts.Store.Daily(c.lineup.Who()[0].ID) }

func twistOf(day daily.Day) string { return text.Named("twist", day.Twist().Name) }

func streakWords(days int) string { return text.Format("%d-day streak", days) }

// row is for the Solo menu.
func (c challenge) row() ui.Item {
	day := c.today()
	row := ui.Button(text.Mode(engine.Daily), text.T("One game for everyone today. Play each day to keep a streak."), c.open).With(pages.ModeIcon(engine.Daily))
	row.Value = text.Facts(text.Mode(day.Game()), twistOf(day))
	return row
}

func (c challenge) seat() { c.seating.setPlan(c.seating.planFor(engine.Daily)) }

// showcase has the day's rules but not its pieces, which the computer would give away.
func (c challenge) showcase(pages.Icon) (engine.Setup, bool) {
	return engine.NewSetup(c.today().Rules(), 0), true
}

func (c challenge) open() {
	c.seat()
	c.parts.Kit.OpenMenu(ui.MenuPage{Name: "daily", Title: "Daily challenge", Aside: c.parts.Runner.Showcase(c.showcase), Items: c.items, Dress: func(page *pages.Menu) {
		day := c.today()
		left := day.Time().AddDate(0, 0, 1).Sub(c.parts.Store.Now())
		page.Subtitle = text.Facts(text.Day(day.Time()), text.Format("The next comes within %d h", int((left+time.Hour-1)/time.Hour)))
	}})
}

func (c challenge) items() []ui.Item {
	day, record := c.today(), c.record()
	start := ui.Button(text.T("Start"), text.T("Everyone gets the same pieces today. Try as often as you like."), c.play)
	twist := ui.Fact(text.T("Twist"), twistOf(day))
	streak := ui.Fact(text.T("Days in a row"), text.Number(record.Streak(day)))
	start.Value, twist.Help = text.Facts(text.Mode(day.Game()), text.Named("goal", string(day.Game()))), text.Named("twist.about", day.Twist().Name)
	streak.Help = text.Format("Any game played to its end keeps it going. Longest so far: %d", record.Longest())
	items := []ui.Item{start, twist, c.profiles.PlayerRow(0, false), streak}
	if best, played := record.Best(day); played {
		line := shareLine(best, record)
		items = append(items, ui.Fact(text.T("Today's best"), resultWords(best)), ui.Button(text.T("Share"), line, func() { c.parts.Kit.Copy(line) }))
	}
	return items
}

func resultWords(r daily.Result) string {
	rules := r.Day.Rules()
	words := text.Stopwatch(r.Ticks)
	switch {
	case !rules.Timed():
		words = text.Format("%d points", r.Score)
	case !r.Finished:
		words = text.Format("%d of %d lines", r.Lines, max(rules.GoalLines, rules.DigRows))
	}
	if r.Helped {
		return text.Format("%s with help", words)
	}
	return words
}

// shareLine names no player, and has the date as every language can read it.
func shareLine(r daily.Result, record daily.Record) string {
	game := text.Format("%s, %s", text.Mode(r.Day.Game()), twistOf(r.Day))
	return text.Facts(text.Format("Isodrop daily %s", r.Day.Time().Format(time.DateOnly)), game, resultWords(r), streakWords(record.Streak(r.Day)))
}

func (c challenge) play() { c.parts.Runner.Start(c) }

// Arrange keeps the player's handling and help, and nothing else of their settings.
func (c challenge) Arrange() play.Fixture {
	fixture, day := c.lineup.Fixture(), c.today()
	fixture.Setup.Rules, fixture.Setup.Seed, fixture.Seeded = day.Rules(), day.Seed(), true
	return fixture
}

// Label names the twist.
func (c challenge) Label(page *pages.Play) {
	c.Home.Label(page)
	page.Caption = text.Named("twist.about", daily.DayOfSeed(page.Match.Seed).Twist().Name)
}

// PauseRows are the home's, but a restart is of the challenge.
func (c challenge) PauseRows() []ui.Item { return c.pauseRows(func() { c.parts.Runner.Restart(c) }) }

// Settle counts a person's day, however the game ended.
func (c challenge) Settle(result *records.Result) play.Outcome {
	s := &challengeSequel{challenge: c, result: result, own: daily.ResultOf(result.Match)}
	if c.soloPerson() {
		best, played := c.record().Best(s.own.Day)
		s.improved = played && s.own.Beats(best)
		c.parts.Store.AddDaily(c.lineup.Who()[0].ID, s.own)
		if c.record().Longest() >= career.HabitDays {
			c.parts.Careers.Give(c.lineup.Who()[0].ID, career.Habit)
		}
	}
	return play.Outcome{Sequel: s}
}

// Abandon counts nothing.
func (challenge) Abandon(*records.Result) {}

// challengeSequel is what the results of a challenge offer.
type challengeSequel struct {
	challenge
	result   *records.Result
	own      daily.Result
	improved bool
}

func (s *challengeSequel) Offer(page *pages.Results) []ui.Item {
	kit := s.parts.Kit
	items := []ui.Item{ui.Button(text.T("Play again"), "", s.play)}
	if s.soloPerson() {
		line := shareLine(s.own, s.record())
		page.Note, items = line, append(items, ui.Button(text.T("Share"), "", func() { kit.Copy(line) }))
	}
	if page.Prompts = kit.Keys.Prompts("Select", "Title"); s.improved {
		page.Players[0].Rating = text.T("Today's best")
	}
	return append(items,
		ui.Button(text.T("Replay"), "", func() { s.archive.play(s.result.Replay) }), s.parts.Viewer.ReviewButton(s.result.Replay),
		ui.Button(text.T("Title"), "", s.ShowTitle))
}

func (s *challengeSequel) Handle(signal *input.Signal) bool {
	switch ui.Action(signal) {
	case input.Restart:
		s.parts.Runner.Restart(s.challenge)
	case input.Back:
		s.parts.Kit.Sound.Play(sound.MenuBack)
		s.ShowTitle()
	default:
		return false
	}
	return true
}
