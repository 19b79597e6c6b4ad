package home

import (
	"cmp"
	"errors"
	"io/fs"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/screen/viewer"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine/replay"
	"isodrop/input"
)

// archive opens what past games have left: high scores and replays.
type archive struct {
	kit    *ui.Kit
	inbox  *ui.Inbox
	store  *store.Store
	viewer *viewer.Viewer
	config func() *config.Config
}

func (a *archive) openReplays() {
	l := &replayList{archive: a, items: []ui.Item{ui.Fact(text.T("Reading..."), "").With(pages.ReplayIcon)}}
	l.preview = preview{kit: a.kit, inbox: a.inbox, clock: a.viewer.Clock, store: a.store}
	l.screen = a.kit.OpenMenu(ui.MenuPage{Name: "replays", Title: "Replays", Aside: l, Items: func() []ui.Item { return l.items }})
	a.viewer.TakeDropsOn(l.screen, a.play)
	go func() {
		files := a.store.Replays()
		a.inbox.Post(func() { l.show(files) })
	}()
}

// replayList is the rows of the replays, and the way from the selected one to what can be done with it.
type replayList struct {
	archive *archive
	screen  ui.Screen
	files   []store.ReplayFile
	items   []ui.Item
	preview preview
}

func (l *replayList) show(files []store.ReplayFile) {
	l.files, l.items = files, nil
	for i := range files {
		l.items = append(l.items, l.archive.replayItem(&files[i]).WithMore(func() { l.offerActions(&files[i]) }))
	}
	if len(files) == 0 {
		l.items = []ui.Item{ui.Fact(text.T("Every game that you finish will be here"), "").With(pages.ReplayIcon)}
	}
	l.archive.kit.Stack.Changed()
}

func (l *replayList) Tick()  { l.preview.tick() }
func (l *replayList) Close() { l.archive.kit.View.ResetEffects() }

func (l *replayList) Compose(page *pages.Menu) {
	var selected *store.ReplayFile
	if page.Cursor < len(l.files) {
		selected = &l.files[page.Cursor]
		page.Prompts = append(page.Prompts, l.archive.kit.Keys.Sideways("Review, keep, rename or delete"))
	}
	page.Board, page.Ghost = l.preview.of(selected), true
}

func (l *replayList) Handle(*input.Signal) (taken bool) { return false }

func replayLabel(file *store.ReplayFile) string {
	if file.Title != "" || file.Err != nil {
		return cmp.Or(file.Title, file.Name)
	}
	return replaySummary(file)
}

func replaySummary(file *store.ReplayFile) string {
	return records.Summary(play.ReplayNames(&file.Info), &file.Info, &file.Result)
}

func (a *archive) replayItem(file *store.ReplayFile) ui.Item {
	if file.Err != nil {
		it := ui.Fact(file.Name, text.T("Cannot be played")).With(pages.WarningIcon)
		it.Help = text.Explain(file.Err)
		return it
	}
	about := text.Facts(text.Mode(file.Mode), play.RulesName(&file.Setup.Rules), text.Clock(file.Ticks))
	if file.Title != "" {
		about = text.Facts(replaySummary(file), about)
	}
	it := ui.Button(replayLabel(file), about, func() { a.watch(file.Name) }).With(pages.ModeIcon(file.Mode))
	if it.Value = text.DayAndTime(file.Date); file.Kept {
		it.Value = text.Facts(text.T("Kept"), it.Value)
	}
	return it
}

func (a *archive) watch(name string)     { a.load(name, a.play) }
func (a *archive) play(r *replay.Replay) { a.viewer.Watch(r, a.kit.Stack.Pop) }

// load reads off the frame loop, and hands the replay over unless the player has moved on by then.
func (a *archive) load(name string, use func(*replay.Replay)) {
	asker := a.kit.Stack.Top()
	go func() {
		r, err := a.store.LoadReplay(name)
		a.inbox.Post(func() {
			switch {
			case errors.Is(err, fs.ErrNotExist): // a high score outlives its replay
				a.kit.Refuse(text.T("That replay is no longer in the data folder"))
			case err != nil:
				a.kit.Refuse(text.Explain(err))
			case a.kit.Stack.Showing(asker):
				use(r)
			}
		})
	}()
}
