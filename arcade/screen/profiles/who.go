package profiles

import (
	"slices"

	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// Ask has someone say who they are before a game that keeps their place, seats them, and goes on.
// Each name has its progress beside it, and whoever played last comes first.
func (g Pages) Ask(side engine.Seat, progress func(id string) string, then func()) {
	g.Kit.OpenMenu(ui.MenuPage{Name: "who", Title: "Who is playing?", Items: func() (items []ui.Item) {
		ids := g.Choices(side, false)
		first := max(slices.Index(ids, g.Prefs.Seats.Who(side).ID), 0)
		for _, id := range slices.Concat(ids[first:first+1], ids[:first], ids[first+1:]) {
			row := ui.Button(text.T("Guest"), text.T("All guests share one place, and win no medals."), func() {
				g.Kit.Stack.Pop()
				g.seatAlone(side, id)
				then()
			})
			if p, saved := g.Prefs.Seats.Get(id); saved {
				row.Label, row.Help, row.Look = p.Name, "", play.LookOf(p)
			}
			row.Value = progress(id)
			items = append(items, row)
		}
		return append(items, g.newRow(side, func() {
			g.Kit.Stack.Pop()
			then()
		}))
	}})
}

// AskIfSeveral is [Pages.Ask], but goes straight on while nobody is saved.
func (g Pages) AskIfSeveral(side engine.Seat, progress func(id string) string, then func()) {
	if len(g.Prefs.Seats.All()) == 0 {
		then()
		return
	}
	g.Ask(side, progress, then)
}

// AskRow names whoever has a side, and opens [Pages.Ask].
func (g Pages) AskRow(side engine.Seat, progress func(id string) string, then func()) ui.Item {
	row := ui.Button(text.T("Player"), text.T("Each saved player has their own progress."), func() { g.Ask(side, progress, then) })
	row.Value = text.T("Guest")
	if p, saved := g.Prefs.Seats.Player(side); saved {
		row.Value = p.Name
	}
	return row
}
