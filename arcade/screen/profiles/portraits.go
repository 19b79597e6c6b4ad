package profiles

import (
	"slices"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine/bot"
)

// emblems lists what a player can wear: the portraits that they have won come after the emblems that everyone has.
func (g Pages) emblems(id string) []string {
	all := slices.Clone(players.Emblems)
	for _, level := range g.Prefs.Seats.Portraits(id) {
		all = append(all, cast.Portrait(level))
	}
	return all
}

func lookName(kind, name string) string {
	if level := cast.Pictured(name); level > 0 {
		return cast.Name(level)
	}
	return text.Named(kind, name)
}

func (g Pages) portraitsRow(id string) ui.Item {
	row := ui.Button(text.T("Portraits"), text.T("Beat a character, and you can wear its face."), func() {
		g.Kit.OpenMenu(ui.MenuPage{Name: "portraits", Title: "Portraits", Items: func() (rows []ui.Item) {
			for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
				rows = append(rows, g.portraitRow(id, level))
			}
			return rows
		}})
	})
	row.Value = text.Format("%d of %d", len(g.Prefs.Seats.Portraits(id)), bot.MaxLevel)
	return row
}

func (g Pages) portraitRow(id string, level int) ui.Item {
	row := ui.Button(cast.Name(level), text.T("It takes the place of your emblem, in every game."), func() {
		g.Prefs.Seats.Change(id, func(p *saved.Player) { p.Emblem = cast.Portrait(level) })
		g.Prefs.Refresh()
	})
	switch p, _ := g.Prefs.Seats.Get(id); {
	case p.Emblem == cast.Portrait(level):
		row.Value = text.T("Worn")
	case slices.Contains(g.Prefs.Seats.Portraits(id), level):
		row.Value = text.T("Wear")
	default:
		row = ui.Fact(cast.Name(level), text.T("Not beaten yet"))
		row.Help = text.T("Beat a character, and you can wear its face.")
	}
	row.Look = pages.Look{Character: level}
	return row
}
