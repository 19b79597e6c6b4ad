package kiosk

import (
	"slices"
	"time"

	"isodrop/arcade/data/money"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

func (o *operator) openBooks() {
	o.kit.OpenMenu(ui.MenuPage{Name: "books", Title: "Books", Items: func() []ui.Item {
		books, since := o.store.Books(), "-"
		if !books.Since.IsZero() {
			since = text.Date(books.Since)
		}
		return []ui.Item{
			ui.Button(text.T("Day by day"), text.T("A chart. For a spreadsheet, run: isodrop books --csv"), o.openChart),
			ui.Fact(text.T("Coins"), text.Number(books.TotalCoins)),
			ui.Fact(text.T("Plays"), text.Number(books.Plays)),
			ui.Fact(text.T("Play time"), playTime(books.PlayTime)),
			ui.Fact(text.T("Since"), since),
			ui.Spinner(text.T("Credits"), text.Number(o.till.shown.Credits), text.T("Give or take credits without a coin."), o.till.addCredits),
			ui.Button(text.T("Reset the counts"), text.T("Credits and the days stay."), func() {
				o.kit.Confirm(text.T("Reset the counts?"), text.T("Coins, plays and play time start from nothing."), text.T("Reset"), o.store.ResetBooks)
			}),
		}
	}})
}

func playTime(d time.Duration) string {
	minutes := int(d.Round(time.Minute).Minutes())
	if minutes < 60 {
		return text.Format("%d min", minutes)
	}
	return text.Format("%d h %d min", minutes/60, minutes%60)
}

func (o *operator) openChart() {
	today := o.schedule.now().Format(time.DateOnly)
	c := &chartScreen{kit: o.kit, store: o.store, coin: o.till.coin(), today: dateOf(today)}
	c.cursor = slices.Index(calendar(o.store.Days(), c.today), c.today)
	c.first = max(0, c.cursor+1-pages.ChartColumns)
	o.kit.Stack.Push(c)
}

func dateOf(date string) time.Time {
	t, _ := time.Parse(time.DateOnly, date) // the store has checked it
	return t
}

// calendar lists today and the days in the books, each with the quiet days just before it.
// So a day that a wrong clock has put years away is a few steps from the others.
func calendar(days []store.Day, today time.Time) []time.Time {
	var dates []time.Time
	for _, day := range append(days, store.Day{Date: today.Format(time.DateOnly)}) {
		for back := range pages.ChartColumns {
			dates = append(dates, dateOf(day.Date).AddDate(0, 0, -back))
		}
	}
	slices.SortFunc(dates, time.Time.Compare)
	return slices.Compact(dates)
}

// chartScreen shows the books of a fortnight, and the figures of one day.
type chartScreen struct {
	ui.Plain
	kit   *ui.Kit
	store *store.Store
	coin  money.Coin
	today time.Time

	first, cursor int // in the calendar
	page          pages.Chart
}

func (c *chartScreen) Name() string { return "days" }
func (c *chartScreen) Tick()        {}
func (c *chartScreen) Draw()        { c.kit.View.Chart(&c.page) }

func (c *chartScreen) Compose() {
	days := c.store.Days()
	dates := calendar(days, c.today)
	c.cursor = max(0, min(c.cursor, len(dates)-1))
	c.first = max(min(c.first, c.cursor), c.cursor+1-pages.ChartColumns)
	dates = dates[c.first:min(c.first+pages.ChartColumns, len(dates))]
	keys := c.kit.Keys
	c.page = pages.Chart{
		Title: text.T("Day by day"), Subtitle: text.Format("%s to %s", text.Day(dates[0]), text.Day(dates[len(dates)-1])), Cursor: c.cursor - c.first,
		Prompts: append([]pages.Prompt{keys.Sideways("Day"), keys.UpDown("Week")}, keys.Prompts("", "Back")...),
	}
	var coins, plays int
	for i, date := range dates {
		var day store.Day
		if at := slices.IndexFunc(days, func(d store.Day) bool { return dateOf(d.Date).Equal(date) }); at >= 0 {
			day = days[at]
		}
		coins, plays = coins+day.Coins, plays+day.Plays
		weekday := text.T(weekdays[date.Weekday()])
		c.page.Columns = append(c.page.Columns, pages.Column{Label: weekday, Sublabel: text.Number(date.Day()), Values: [2]int{day.Coins, day.Plays}})
		if i == c.page.Cursor {
			c.page.Heading, c.page.Figures = text.Facts(weekday, text.Day(date)), c.figures(day)
		}
	}
	c.page.Series = [2]string{text.Format("Coins: %d", coins), text.Format("Plays: %d", plays)}
}

func (c *chartScreen) figures(day store.Day) []pages.Row {
	rows := []pages.Row{
		{Label: text.T("Coins"), Value: text.Number(day.Coins)},
		{Label: text.T("Plays"), Value: text.Number(day.Plays)},
		{Label: text.T("Free plays"), Value: text.Number(day.FreePlays)},
		{Label: text.T("Play time"), Value: playTime(day.PlayTime)},
	}
	if c.coin.Hundredths > 0 || day.Takings > 0 {
		rows = slices.Insert(rows, 0, pages.Row{Label: text.T("Takings"), Value: c.coin.Write(day.Takings)})
	}
	return rows
}

func (c *chartScreen) Handle(s *input.Signal) {
	switch dx, dy := ui.Direction(s); {
	case dx+dy != 0:
		c.cursor += dx + 7*dy
		c.kit.Sound.Play(sound.MenuMove)
		c.kit.Stack.Changed()
	case ui.Dismisses(s):
		c.kit.Back()
	}
}
