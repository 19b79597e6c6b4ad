package arcade

import (
	"fmt"

	"isodrop/arcade/store"
	"isodrop/engine"
	"isodrop/engine/replay"
)

// Summary says in a few words who played a replay and how it ended.
func Summary(info *replay.Info, result *replay.Result) string {
	switch {
	case !info.Setup.Rules.Solo:
		return fmt.Sprintf("%s vs %s (%d:%d)", info.Names[0], info.Names[1], result.Wins[0], result.Wins[1])
	case info.Mode == engine.Sprint && result.Winner == 0:
		return fmt.Sprintf("%s, %s", info.Names[0], RecordValue(engine.Sprint, result.Ticks))
	}
	return fmt.Sprintf("%s, %s points", info.Names[0], RecordValue(engine.Marathon, result.Players[0].Score))
}

func (a *App) openReplays() {
	items := []item{fact("Reading...", "")}
	a.push(a.newMenu("replays", "Replays", func() []item { return items }))
	go func() {
		files := a.store.Replays()
		a.post(func() {
			items = a.replayItems(files)
			a.changed()
		})
	}()
}

func (a *App) replayItems(files []store.ReplayFile) []item {
	if len(files) == 0 {
		return []item{fact("Every game that you finish will be here", "")}
	}
	var items []item
	for _, file := range files {
		it := fact(file.Name, "Cannot be played")
		if file.Err != nil {
			it.help = file.Err.Error()
		} else {
			about := fmt.Sprintf("%s  ·  %s rules  ·  %s", modeTitles[file.Mode], capitalise(file.Setup.Rules.PresetName()), ClockTime(file.Ticks))
			it = button(Summary(&file.Info, &file.Result), about, func() { a.loadAndWatch(file.Name) })
			it.Value = file.Date.Local().Format("2 Jan 15:04")
		}
		items = append(items, it)
	}
	return items
}

// loadAndWatch reads off the frame loop, and opens the viewer unless the player has moved on by then.
func (a *App) loadAndWatch(name string) {
	asker := a.top()
	go func() {
		r, err := a.store.LoadReplay(name)
		a.post(func() {
			if err != nil {
				a.notify(err.Error())
			} else if a.top() == asker {
				a.watch(r, a.pop)
			}
		})
	}()
}
