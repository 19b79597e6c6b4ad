package home

import (
	"cmp"
	"slices"

	"isodrop/arcade/data/records"
	"isodrop/arcade/data/store"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// Race counts down to a game against a replay's ghost, or says why not.
func (h *Home) Race(rival *replay.Replay) {
	if err := play.CheckRival(&rival.Info, &rival.Result); err != nil {
		h.parts.Kit.Refuse(text.Explain(err))
		return
	}
	h.rival = rival
	h.Start(rival.Mode)
}

// openGhosts lists the replays that can be raced. One that is dropped on the list is raced at once.
func (h *Home) openGhosts() {
	others := []ui.Item{ui.Fact(text.T("Reading..."), "")}
	list := h.parts.Kit.OpenMenu(ui.MenuPage{
		Name: "ghosts", Title: "Race a ghost", Subtitle: "The same pieces, side by side. Drop a friend's replay file here to race it.",
		Items: func() []ui.Item { return slices.Concat(h.bestGhosts(), others) },
	})
	h.parts.Viewer.TakeDropsOn(list, h.Race)
	go func() {
		files := h.parts.Store.Replays()
		h.parts.Inbox.Post(func() {
			others = h.ghostRows(files)
			h.parts.Kit.Stack.Changed()
		})
	}()
}

func (h *Home) bestGhosts() (rows []ui.Item) {
	for _, mode := range []engine.Mode{engine.Sprint, engine.Dig} {
		if best := h.parts.Store.Scores(records.TableFor(h.parts.Prefs.Config(), mode)); len(best) > 0 {
			row := ui.Button(text.Format("Your best: %s", text.Mode(mode)), text.Facts(best[0].Initials, text.Date(best[0].Date)), func() {
				h.archive.load(best[0].Replay, h.Race)
			})
			row.Value = records.Value(mode, best[0].Value)
			rows = append(rows, row)
		}
	}
	return rows
}

// ghostRows has each mode's fastest first.
func (h *Home) ghostRows(files []store.ReplayFile) []ui.Item {
	files = slices.DeleteFunc(files, func(f store.ReplayFile) bool { return f.Err != nil || play.CheckRival(&f.Info, &f.Result) != nil })
	if len(files) == 0 {
		return []ui.Item{ui.Fact(text.T("Finish a sprint, and its ghost will be here"), "")}
	}
	slices.SortStableFunc(files, func(a, b store.ReplayFile) int { return cmp.Or(cmp.Compare(b.Mode, a.Mode), a.Ticks-b.Ticks) })
	var rows []ui.Item
	for i, file := range files {
		if i == 0 || file.Mode != files[i-1].Mode {
			rows = append(rows, ui.Heading(text.Mode(file.Mode)))
		}
		row := ui.Button(play.ReplayNames(&file.Info)[0], text.Facts(play.RulesName(&file.Setup.Rules), text.DayAndTime(file.Date)), func() { h.archive.load(file.Name, h.Race) })
		row.Value = text.Stopwatch(file.Ticks)
		rows = append(rows, row)
	}
	return rows
}
