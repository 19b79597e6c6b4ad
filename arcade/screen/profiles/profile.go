package profiles

import (
	"slices"

	"isodrop/arcade/data/players"
	"isodrop/arcade/data/records"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/career"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// OpenAll lists the saved players by rating.
func (g Pages) OpenAll() {
	roster := g.Prefs.Seats.Roster
	g.Kit.OpenMenu(ui.MenuPage{Name: "roster", Title: "Players", Items: func() (items []ui.Item) {
		for _, p := range roster.Ranking() {
			items = append(items, playerButton(&p, func() { g.Open(p.ID) }))
		}
		return append(items, ui.Button(text.T("New player"), text.T("A saved player keeps their own handling, controls, assist, records and rating."), func() {
			g.askName("New player", "", engine.NoSeat, func(name string) error {
				p, err := roster.Add(name, players.Habits(g.Prefs.Settings.Saved(), 0))
				if err == nil {
					g.Open(p.ID)
				}
				return err
			})
		}))
	}})
}

func playerButton(p *players.Player, choose func()) ui.Item {
	it := ui.Button(p.Name, wonAndLost(p.Matches()), choose)
	it.Value, it.Look = lineup.RatingOf(p, 0), play.LookOf(*p)
	return it
}

func wonAndLost(won, lost int) string { return text.Format("Won %d, lost %d", won, lost) }

// Open shows one player: what they have won, what can be changed, and their results.
func (g Pages) Open(id string) {
	roster := g.Prefs.Seats.Roster
	g.Kit.OpenMenu(ui.MenuPage{
		Name: "player",
		Dress: func(page *pages.Menu) {
			p, _ := roster.Get(id)
			page.Title, page.Subtitle = p.Name, text.Facts(lineup.RatingOf(&p, 0), wonAndLost(p.Matches()))
		},
		Items: func() []ui.Item {
			p, found := roster.Get(id)
			if !found {
				return []ui.Item{ui.Fact(text.T("This player has been deleted"), "")}
			}
			won := []ui.Item{career.ChartsRow(g.Kit, roster, id), career.MedalsRow(g.Kit, roster, id), g.portraitsRow(id)}
			own := []ui.Item{g.helpRow(&p), g.ratingRow(&p), g.renameRow(&p), g.deleteRow(&p)}
			return slices.Concat(won, g.lookRows(&p), own, historyRows(roster.Summarise(&p)))
		},
	})
}

func (g Pages) helpRow(p *players.Player) ui.Item {
	return lineup.HelpSpinner(text.T("Help"), p.Help(), func(help players.Help) {
		g.Prefs.Seats.SetHelp(p.ID, help)
		g.Prefs.Refresh()
	})
}

func (g Pages) ratingRow(p *players.Player) ui.Item {
	value := text.T("Hidden")
	if p.ShowsRating() {
		value = text.T("Shown")
	}
	return ui.Spinner(text.T("Rating"), value, text.T("A hidden rating is still kept. It starts hidden: for the first ten matches, and while a player has help."), func(int) {
		g.Prefs.Seats.ShowRating(p.ID, !p.ShowsRating())
	})
}

func (g Pages) renameRow(p *players.Player) ui.Item {
	return ui.Button(text.T("Rename"), text.T("Their rating, results and settings stay theirs."), func() {
		g.askName("New name", p.Name, engine.NoSeat, func(name string) error {
			defer g.Prefs.Refresh()
			return g.Prefs.Seats.Rename(p.ID, name)
		})
	})
}

func (g Pages) deleteRow(p *players.Player) ui.Item {
	return ui.Button(text.T("Delete"), "", func() {
		loss := text.T("Their settings, medals, progress and results are lost. High scores and replays stay.")
		g.Kit.Confirm(text.Format("Delete %s?", p.Name), loss, text.T("Delete"), func() {
			g.Kit.Stack.Pop()
			for side := range engine.Seat(engine.MaxSeats) {
				if g.Prefs.Seats.Who(side).ID == p.ID {
					g.Prefs.Choose(side, "")
				}
			}
			g.Prefs.Seats.Delete(p.ID)
		})
	})
}

func (g Pages) lookRows(p *players.Player) []ui.Item {
	row := func(label text.Message, kind string, all []string, field func(*saved.Player) *string) ui.Item {
		current := *field(&p.Player)
		return ui.Spinner(text.T(label), lookName(kind, current), "", func(step int) {
			g.Prefs.Seats.Change(p.ID, func(p *saved.Player) { *field(p) = all[ui.Wrap(slices.Index(all, current)+step, len(all))] })
			g.Prefs.Refresh()
		})
	}
	colour := row("Colour", "colour", players.Colours, func(p *saved.Player) *string { return &p.Colour })
	emblem := row("Emblem", "emblem", g.emblems(p.ID), func(p *saved.Player) *string { return &p.Emblem })
	colour.Look, emblem.Look = pages.Look{Colour: p.Colour}, play.LookOf(*p)
	return []ui.Item{colour, emblem}
}

func historyRows(s players.Summary) (items []ui.Item) {
	if len(s.HeadToHead) > 0 {
		items = append(items, ui.Heading(text.T("Head to head")))
	}
	for _, opponent := range s.HeadToHead {
		items = append(items, ui.Fact(play.ShownName(opponent.Name, opponent.Level), wonAndLost(opponent.Won, opponent.Lost)))
	}
	if len(s.Records) > 0 {
		items = append(items, ui.Heading(text.T("Personal bests")))
	}
	for _, best := range s.Records {
		items = append(items, ui.Fact(text.Facts(records.TableTitle(best.Table), records.TableRules(best.Table)), records.Value(best.Mode, best.Value)))
	}
	return items
}
