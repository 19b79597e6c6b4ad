package home

import (
	"slices"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

type scoresScreen struct {
	ui.Plain
	kit   *ui.Kit
	store *store.Store
	watch func(replay string)

	tables   []store.Table
	shown    int
	selected string // an entry's ID
	page     pages.Scores
}

// openFirstScores starts on a table that has entries, if any has.
func (a *archive) openFirstScores() {
	a.openScores(append(a.store.Tables(), records.TableFor(a.config(), engine.Marathon))[0], "")
}

func (a *archive) openScores(first store.Table, selected string) {
	s := &scoresScreen{kit: a.kit, store: a.store, watch: a.watch, selected: selected}
	for _, mode := range append(soloModes(), engine.Coop, engine.Versus) {
		s.tables = append(s.tables, records.TableFor(a.config(), mode))
	}
	for _, table := range append(a.store.Tables(), first) {
		if !slices.Contains(s.tables, table) {
			s.tables = append(s.tables, table)
		}
	}
	s.shown = slices.Index(s.tables, first)
	a.kit.Stack.Push(s)
}

func (s *scoresScreen) Name() string { return "scores" }
func (s *scoresScreen) Tick()        {}
func (s *scoresScreen) Draw()        { s.kit.View.Scores(&s.page) }

func (s *scoresScreen) Compose() {
	s.page = play.ScoresPage(s.store, s.tables[s.shown], s.selected)
	var watch text.Message
	if len(s.page.Rows) > 0 {
		s.page.Highlight, watch = max(s.page.Highlight, 0), "Watch"
	}
	s.page.Arrows, s.page.Prompts = true, append([]pages.Prompt{s.kit.Keys.Sideways("Table")}, s.kit.Keys.Prompts(watch, "Back")...)
}

func (s *scoresScreen) Handle(signal *input.Signal) {
	dx, dy := ui.Direction(signal)
	if ui.Clicked(signal) {
		hit, _ := s.kit.View.HitTest(signal.Event.X, signal.Event.Y)
		dx = hit.Arrow
	}
	entries := s.store.Scores(s.tables[s.shown])
	switch {
	case dx != 0:
		s.shown = ui.Wrap(s.shown+dx, len(s.tables))
	case dy != 0 && len(entries) > 0:
		s.selected = entries[ui.Wrap(s.page.Highlight+dy, len(entries))].ID
	case ui.Confirms(signal) && len(entries) > 0:
		s.watch(entries[ui.Wrap(s.page.Highlight, len(entries))].Replay)
	case ui.Dismisses(signal):
		s.kit.Back()
		return
	default:
		return
	}
	s.kit.Sound.Play(sound.MenuMove)
	s.kit.Stack.Changed()
}
