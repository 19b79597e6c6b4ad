package home

import (
	"slices"

	"isodrop/arcade/data/records"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot/seat"
	"isodrop/engine/fumen"
)

// newcomerRecords is the high scores after which nobody is pointed to the lessons any more.
const newcomerRecords = 5

func (h *Home) newcomer() bool {
	entries := 0
	for _, table := range h.parts.Store.Tables() {
		entries += len(h.parts.Store.Scores(table))
	}
	return len(h.lessonsPassed()) == 0 && entries < newcomerRecords
}

// titleNote offers the lessons, and costs no press.
func (h *Home) titleNote() string {
	if h.newcomer() {
		return text.T("New here? Learn in three minutes: Solo, then Lessons.")
	}
	return ""
}

func (h *Home) openSolo() {
	h.seatOne()
	lessonsFirst := h.newcomer()
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "solo", Title: "Solo", Aside: h.parts.Runner.Showcase(h.soloGameOf), Left: h.seating.letPadsJoin, Items: func() []ui.Item {
		practice := ui.Button(text.Mode(engine.Practice), text.T("Undo, no gravity, your own pieces and boards. Nothing is ranked."), func() {
			h.Practice(nil)
		}).With(pages.ModeIcon(engine.Practice))
		practice.Value = text.Named("goal", string(engine.Practice))
		games := append(h.soloGames(engine.Marathon, engine.Sprint, engine.Ultra), challenge{h}.row(), h.climb.row(), practice)
		lessons := []ui.Item{h.lessonsRow()}
		more := []ui.Item{ui.Button(text.T("More"), text.T("Endless, Dig, a race against a ghost, and how to play."), h.openMoreSolo).With(pages.MoreIcon)}
		if lessonsFirst {
			return slices.Concat(lessons, games, more)
		}
		return slices.Concat(games, lessons, more)
	}})
}

func (h *Home) openMoreSolo() {
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "more", Title: "Solo", Aside: h.parts.Runner.Showcase(h.soloGameOf), Items: func() []ui.Item {
		race := ui.Button(text.T("Race a ghost"), text.T("Sprint against your best, or a friend's replay, with the same pieces."), h.openGhosts).With(pages.GhostIcon)
		race.Value = text.T("Side by side")
		howTo := ui.Button(text.T("How to play"), text.T("The basics, what sends garbage, and how to cancel it."), h.openHowTo).With(pages.HelpIcon)
		return append(h.soloGames(engine.Endless, engine.Dig), race, howTo)
	}})
}

func (h *Home) soloGames(modes ...engine.Mode) (rows []ui.Item) {
	for _, mode := range modes {
		help := text.T("No record yet.")
		if best := h.parts.Store.Scores(records.TableFor(h.parts.Prefs.Config(), mode)); len(best) > 0 {
			help = text.Format("Record: %s by %s", records.Value(mode, best[0].Value), best[0].Initials)
		}
		row := ui.Button(text.Mode(mode), help, func() { h.getReady(h.seating.planFor(mode)) }).With(pages.ModeIcon(mode))
		row.Value = lineup.Goal(mode, new(h.parts.Prefs.Config().Setup(mode, 0).Rules))
		rows = append(rows, row)
	}
	return rows
}

// soloModes are those with records.
func soloModes() []engine.Mode {
	return slices.DeleteFunc(engine.Modes(), func(m engine.Mode) bool { return !m.Solo() || m.Ranking() == engine.Unranked })
}

// Practice opens free play, on the pages of a board code if there are any.
func (h *Home) Practice(pages []fumen.Page) {
	h.seatOne()
	h.tutorial.School.Practice(pages)
}

// seatOne puts the keys and handling of the saved player who was chosen last in force, where no ready screen does.
func (h *Home) seatOne() { h.parts.Prefs.SeatChosen(engine.SetOf(0)) }

// meetTheFirstComputer is where the lessons lead.
func (h *Home) meetTheFirstComputer() {
	h.ShowTitle()
	h.getReady(play.Plan{Mode: engine.Versus, Seats: [engine.MaxSeats]seat.Spec{1: seat.CPU(1)}})
}

// soloGameOf returns the game that a row of the Solo menu stands for.
func (h *Home) soloGameOf(row pages.Icon) (engine.Setup, bool) {
	if row == pages.ModeIcon(engine.Daily) {
		return challenge{h}.showcase(row)
	}
	for _, mode := range soloModes() {
		if pages.ModeIcon(mode) == row {
			return h.parts.Prefs.Config().Setup(mode, 0), true
		}
	}
	return engine.Setup{}, false
}
