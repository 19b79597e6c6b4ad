package career

import (
	"maps"
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/input"
)

// ChartsRow opens a player's charts.
func ChartsRow(kit *ui.Kit, roster players.Roster, id string) ui.Item {
	return ui.Button(text.T("Progress"), text.T("Sprint times, speed and accuracy, week by week."), func() {
		kit.Stack.Push(&chartsScreen{kit: kit, roster: roster, id: id})
	})
}

// chartsScreen has a point for each week in which the player has played.
type chartsScreen struct {
	ui.Plain
	kit    *ui.Kit
	roster players.Roster
	id     string
	back   int // weeks from the latest to the selected one
	page   pages.Progress
}

func (c *chartsScreen) Name() string { return "progress" }
func (c *chartsScreen) Tick()        {}
func (c *chartsScreen) Draw()        { c.kit.View.Progress(&c.page) }

func (c *chartsScreen) Compose() {
	p, _ := c.roster.Get(c.id)
	page, byMonday := &c.page, c.roster.Career(c.id).Weeks
	*page = pages.Progress{Title: p.Name, Subtitle: text.T("Progress"), Look: play.LookOf(p), Prompts: c.kit.Keys.Prompts("", "Back")}
	var weeks []saved.Week
	for _, monday := range slices.Sorted(maps.Keys(byMonday)) {
		page.Weeks, weeks = append(page.Weeks, dayInWords(monday)), append(weeks, byMonday[monday])
	}
	if page.Charts = trends(weeks); len(weeks) > 0 {
		page.Cursor = max(len(weeks)-1-c.back, 0)
		page.Subtitle = text.Facts(text.Format("Week of %s", page.Weeks[page.Cursor]), text.Format("Games: %d", weeks[page.Cursor].Games))
	}
	if len(weeks) > 1 {
		page.Prompts = append([]pages.Prompt{c.kit.Keys.Sideways("Week")}, page.Prompts...)
	}
}

func trends(weeks []saved.Week) []pages.Trend {
	line := func(name text.Message, value func(saved.Week) float64, figure func(float64) string) pages.Line {
		l := pages.Line{Name: text.T(name)}
		for _, week := range weeks {
			words := "-"
			if value(week) > 0 {
				words = figure(value(week))
			}
			l.Values, l.Figures = append(l.Values, value(week)), append(l.Figures, words)
		}
		return l
	}
	stopwatch := func(ticks float64) string { return text.Stopwatch(int(ticks)) }
	sprints := slices.DeleteFunc([]pages.Line{
		line("Best for 40 lines", func(w saved.Week) float64 { return float64(w.Sprint) }, stopwatch),
		line("With no pauses", func(w saved.Week) float64 { return float64(w.QuickSprint) }, stopwatch),
	}, func(l pages.Line) bool {
		return !slices.ContainsFunc(l.Values, func(ticks float64) bool { return ticks > 0 })
	})
	speed := line("Pieces a second", saved.Week.Speed, func(pps float64) string { return string(text.AppendDecimal(nil, pps, 2)) })
	accuracy := line("By the coach", saved.Week.Accuracy, func(percent float64) string {
		return text.Format("%s%%", string(text.AppendDecimal(nil, percent, 1)))
	})
	return []pages.Trend{
		{Title: text.T("Sprint time"), Empty: text.T("Finish a sprint of 40 lines with no help, and your time shows here."), Lines: sprints},
		{Title: text.T("Speed"), Empty: text.T("Finish any game, and your speed shows here."), Lines: []pages.Line{speed}},
		{Title: text.T("Accuracy"), Empty: text.T("The coach marks your longer games by itself."), Lines: []pages.Line{accuracy}},
	}
}

func (c *chartsScreen) Handle(s *input.Signal) {
	dx, _ := ui.Direction(s)
	switch back := max(0, min(c.back-dx, len(c.page.Weeks)-1)); {
	case ui.Dismisses(s):
		c.kit.Back()
	case back != c.back:
		c.back = back
		c.kit.Sound.Play(sound.MenuMove)
		c.kit.Stack.Changed()
	}
}
