package arcade

import (
	"isodrop/arcade/view"
	"isodrop/engine"
	"isodrop/input"
)

type titleScreen struct {
	*App
	page view.Title
	menu menu
}

func newTitle(a *App) *titleScreen {
	t := &titleScreen{App: a}
	if a.planFor(engine.Versus).humans() != [2]bool{true, true} {
		t.menu.cursor = 1
	}
	return t
}

func (t *titleScreen) name() string { return "title" }
func (t *titleScreen) tick()        {}
func (t *titleScreen) draw()        { t.view.Title(&t.page) }

func (t *titleScreen) compose() {
	t.menu.set(&t.page.List, []item{
		button("Versus", "", func() { t.getReady(plan{mode: engine.Versus}) }),
		button("Vs computer", "", func() { t.getReady(t.planAgainstComputer()) }),
		button("Solo", "", t.openSolo),
		button("How to play", "", t.openHowTo),
		button("High scores", "", func() { t.openScores(append(t.store.Tables(), t.tableFor(engine.Marathon))[0], "") }),
		button("Replays", "", t.openReplays),
		button("Options", "", t.openOptions),
		button("Quit", "", func() { t.quitting = true }),
	})
	t.page.Prompts = append([]view.Prompt{t.upDownPrompt("Move")}, t.prompts("Select", "")...)
}

// Going back from the title only points at Quit, so one Escape too many closes nothing.
func (t *titleScreen) handle(s *input.Signal) {
	t.menu.handleOrLeave(t.App, s, func() {
		t.menu.cursor = len(t.menu.items) - 1
		t.changed()
	})
}

var modeGoals = map[engine.Mode]string{
	engine.Marathon: "15 levels", engine.Endless: "No last level", engine.Sprint: "40 lines", engine.Ultra: "2 minutes",
}

func (a *App) openSolo() {
	a.push(a.newMenu("solo", "Solo", func() []item {
		var items []item
		for _, mode := range soloModes {
			help := "No record yet."
			if best := a.store.Scores(a.tableFor(mode)); len(best) > 0 {
				help = "Record: " + RecordValue(mode, best[0].Value) + " by " + best[0].Initials
			}
			it := button(modeTitles[mode], help, func() { a.getReady(a.planFor(mode)) })
			it.Value = modeGoals[mode]
			items = append(items, it)
		}
		return items
	}))
}

type howToScreen struct {
	*App
	page view.HowTo
}

func (a *App) openHowTo() { a.push(&howToScreen{App: a}) }

func (h *howToScreen) name() string { return "howto" }
func (h *howToScreen) tick()        {}
func (h *howToScreen) draw()        { h.view.HowTo(&h.page) }

func (h *howToScreen) compose() {
	h.page = view.HowTo{Classic: h.cfg().Rules.Preset == engine.PresetClassic, Prompts: h.prompts("", "Back")}
}

func (h *howToScreen) handle(s *input.Signal) {
	if dismisses(s) {
		h.back()
	}
}
