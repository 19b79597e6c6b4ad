package home

import (
	"slices"

	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (h *Home) openTitle() {
	kit := h.parts.Kit
	t := &titleScreen{kit: kit, items: h.titleItems, note: h.titleNote, quit: h.parts.Quit, menu: ui.NewMenu(kit)}
	if plan := h.seating.planFor(engine.Versus); !plan.Seats[0].Human() || !plan.Seats[1].Human() {
		t.menu.PointAt(1)
	}
	kit.Stack.Push(t)
}

func (h *Home) titleItems() []ui.Item {
	p := &h.parts
	items := []ui.Item{
		ui.Button(text.Mode(engine.Versus), "", func() { h.getReady(h.seating.planForPeople()) }),
		ui.Button(text.T("Vs computer"), "", func() { h.getReady(h.seating.planAgainstComputer()) }),
		ui.Button(text.T("Party"), "", p.OpenParty),
		ui.Button(text.T("Online"), "", p.OpenOnline),
		ui.Button(text.T("Solo"), "", h.openSolo),
		ui.Button(text.T("Records"), "", h.openRecords),
		ui.Button(text.T("Options"), "", p.Options.Open),
	}
	if len(h.coopGames()) > 0 {
		items = slices.Insert(items, 2, ui.Button(text.T("Co-op"), "", h.openCoopGames))
	}
	return items
}

type titleScreen struct {
	ui.Plain
	kit   *ui.Kit
	items func() []ui.Item
	note  func() string
	quit  func()
	page  pages.Title
	menu  ui.Menu
}

func (t *titleScreen) Name() string { return "title" }
func (t *titleScreen) Tick()        {}
func (t *titleScreen) Draw()        { t.kit.View.Title(&t.page) }

func (t *titleScreen) Compose() {
	t.menu.Set(&t.page.List, t.items())
	t.page.Note = t.note()
	t.page.Prompts = append([]pages.Prompt{t.kit.Keys.UpDown("Move")}, t.kit.Keys.Prompts("Select", "Quit")...)
}

// Going back from the title only asks whether to quit, so one Escape too many closes nothing.
func (t *titleScreen) Handle(s *input.Signal) {
	t.menu.HandleOrLeave(s, func() {
		t.kit.Ask("quit", text.T("Quit the game?"), "", ui.Button(text.T("Quit"), "", t.quit), ui.Button(text.T("Cancel"), "", nil))
	})
}

func (h *Home) openRecords() {
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "records", Title: "Records", Items: func() []ui.Item {
		return []ui.Item{
			ui.Button(text.T("High scores"), text.T("The best games of each mode, and the longest streaks."), h.archive.openFirstScores).With(pages.ScoresIcon),
			ui.Button(text.T("Players"), text.T("Medals, progress and ratings. Add, rename or delete a player."), h.profiles.OpenAll).With(pages.PlayersIcon),
			ui.Button(text.T("Replays"), text.T("Watch a recent game again."), h.archive.openReplays).With(pages.ReplayIcon),
		}
	}})
}
