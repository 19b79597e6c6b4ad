package arcade

import (
	"fmt"
	"slices"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"isodrop/arcade/sound"
	"isodrop/arcade/store"
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

var soloModes = []engine.Mode{engine.Marathon, engine.Endless, engine.Sprint, engine.Ultra}

// TableTitle names a table of high scores, without its rules.
func TableTitle(table store.Table) string {
	if table.Mode == engine.Versus {
		return "Win streaks"
	}
	return modeTitles[table.Mode]
}

// RecordValue writes what a mode is ranked by: a time, a streak or points.
func RecordValue(mode engine.Mode, value int) string {
	switch {
	case mode == engine.Sprint:
		return fmt.Sprintf("%s.%02d", ClockTime(value), value%second*100/second)
	case mode != engine.Versus:
		return message.NewPrinter(language.English).Sprint(value)
	case value == 1:
		return "1 win"
	}
	return fmt.Sprint(value, " wins")
}

// ClockTime writes ticks as minutes and seconds.
func ClockTime(ticks int) string { return fmt.Sprintf("%d:%02d", ticks/second/60, ticks/second%60) }

func (a *App) scoresPage(table store.Table, highlight string) view.Scores {
	page := view.Scores{Title: TableTitle(table), Subtitle: capitalise(table.Rules), Highlight: -1}
	if table.Mode == engine.Versus {
		page.Subtitle = "Matches won in a row"
	}
	for i, entry := range a.store.Scores(table) {
		detail := entry.Date.Local().Format(time.DateOnly)
		if table.Mode != engine.Versus && table.Mode != engine.Sprint {
			detail = fmt.Sprintf("%d lines  ·  %s", entry.Lines, detail)
		}
		page.Rows = append(page.Rows, view.Score{Initials: entry.Initials, Value: RecordValue(table.Mode, entry.Value), Detail: detail})
		if entry.ID == highlight {
			page.Highlight = i
		}
	}
	return page
}

type scoresScreen struct {
	*App
	tables   []store.Table
	shown    int
	selected string // an entry's ID
	page     view.Scores
}

func (a *App) openScores(first store.Table, selected string) {
	s := &scoresScreen{App: a, selected: selected}
	for _, mode := range append(slices.Clone(soloModes), engine.Versus) {
		s.tables = append(s.tables, a.tableFor(mode))
	}
	for _, table := range append(a.store.Tables(), first) {
		if !slices.Contains(s.tables, table) {
			s.tables = append(s.tables, table)
		}
	}
	s.shown = slices.Index(s.tables, first)
	a.push(s)
}

func (s *scoresScreen) name() string { return "scores" }
func (s *scoresScreen) tick()        {}
func (s *scoresScreen) draw()        { s.view.Scores(&s.page) }

func (s *scoresScreen) compose() {
	s.page = s.scoresPage(s.tables[s.shown], s.selected)
	watch := ""
	if len(s.page.Rows) > 0 {
		s.page.Highlight, watch = max(s.page.Highlight, 0), "Watch"
	}
	s.page.Arrows, s.page.Prompts = true, append([]view.Prompt{s.sidewaysPrompt("Table")}, s.prompts(watch, "Back")...)
}

func (s *scoresScreen) handle(signal *input.Signal) {
	dx, dy := direction(signal)
	if clicked(signal) {
		hit, _ := s.view.HitTest(signal.Event.X, signal.Event.Y)
		dx = hit.Arrow
	}
	entries := s.store.Scores(s.tables[s.shown])
	switch {
	case dx != 0:
		s.shown = wrap(s.shown+dx, len(s.tables))
	case dy != 0 && len(entries) > 0:
		s.selected = entries[wrap(s.page.Highlight+dy, len(entries))].ID
	case confirms(signal) && len(entries) > 0:
		s.loadAndWatch(entries[wrap(s.page.Highlight, len(entries))].Replay)
	case dismisses(signal):
		s.back()
		return
	default:
		return
	}
	s.sound.Play(sound.MenuMove)
	s.changed()
}
