// Package profiles is the pages and rows on which saved players are chosen, made, dressed, looked up and deleted.
package profiles

import (
	"slices"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/players"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/prefs"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// Pages opens them.
type Pages struct {
	Kit   *ui.Kit
	Prefs *prefs.Prefs
}

// Choices lists the IDs that a side steps through, from "" for its guest. Rivals on the other sides are left out.
func (g Pages) Choices(side engine.Seat, rival bool) []string {
	ids := []string{""}
	for _, p := range g.Prefs.Seats.All() {
		if !rival || !g.seatedElsewhere(side, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (g Pages) seatedElsewhere(side engine.Seat, id string) bool {
	who := g.Prefs.Seats.Everyone()
	who[side] = players.Who{}
	return slices.ContainsFunc(who[:], func(w players.Who) bool { return w.ID == id })
}

// Step seats the next or the last of a side's [Pages.Choices].
func (g Pages) Step(side engine.Seat, rival bool, step int) {
	ids := g.Choices(side, rival)
	id := ids[ui.Wrap(slices.Index(ids, g.Prefs.Seats.Who(side).ID)+step, len(ids))]
	g.seatAlone(side, id)
}

// seatAlone gives a side to someone who may have another side, which is not played.
func (g Pages) seatAlone(side engine.Seat, id string) {
	if id != "" && g.seatedElsewhere(side, id) {
		g.Prefs.SeatOnly(side) // the other side is not played, and keeps its choice
	}
	g.Prefs.Choose(side, id)
}

// PlayerRow steps a side through the saved players, and opens the list of them.
func (g Pages) PlayerRow(side engine.Seat, rival bool) ui.Item {
	value := text.T("Guest")
	p, saved := g.Prefs.Seats.Player(side)
	if saved {
		value = p.Name
	}
	help := text.T("A saved player keeps their own handling, controls, assist and rating. Select to see them all, or to add one.")
	it := ui.Spinner(text.T("Player"), value, help, func(step int) { g.Step(side, rival, step) }).OrChoose(func() { g.openChoice(side) })
	it.Look = play.LookOf(p)
	return it
}

// SideRows say who has a side, and let them be saved or dressed.
func (g Pages) SideRows(side engine.Seat, rival bool) []ui.Item {
	items := []ui.Item{g.PlayerRow(side, rival), g.newRow(side, func() {})}
	if p, saved := g.Prefs.Seats.Player(side); saved {
		items = append(items, g.lookRows(&p)...)
	}
	return items
}

// Looks are those of whoever is seated.
func (g Pages) Looks() (looks [2]pages.Look) {
	for side := range engine.BySeat(looks[:]) {
		p, _ := g.Prefs.Seats.Player(side)
		looks[side] = play.LookOf(p)
	}
	return looks
}

func (g Pages) openChoice(side engine.Seat) {
	choose := func(id string) func() {
		return func() {
			g.Kit.Stack.Pop()
			g.Prefs.Choose(side, id)
		}
	}
	g.Kit.OpenMenu(ui.MenuPage{Name: "who", Title: "Who is playing?", Items: func() []ui.Item {
		guest := ui.Button(text.T("Guest"), text.T("Play with this side's own settings, and no rating."), choose(""))
		guest.Value = g.guestName(side)
		items := []ui.Item{g.newRow(side, g.Kit.Stack.Pop), guest}
		for _, p := range g.Prefs.Seats.All() {
			items = append(items, playerButton(&p, choose(p.ID)))
		}
		return items
	}})
}

// guestName is "" unless the side's own guest has been given one.
func (g Pages) guestName(side engine.Seat) string {
	key := config.PlayerKey(side, "name")
	if name := g.Prefs.Settings.Get(key); name != config.Default(key) {
		return name
	}
	return ""
}

// newRow saves a player and seats them. They start with the side's own handling and buttons.
// A guest who saves themselves under their own name keeps their handicap too, and leaves the side to the next guest.
func (g Pages) newRow(side engine.Seat, done func()) ui.Item {
	return ui.Button(text.T("New player"), text.T("Save a player, and give them this side."), func() {
		guest, suggestion := g.guestName(side), ""
		if _, taken := g.Prefs.Seats.Find(guest); !taken && g.Prefs.Seats.Who(side).ID == "" {
			suggestion = guest
		}
		g.askName("New player", suggestion, side, func(name string) error {
			settings, wasGuest := players.Habits, players.SameName(name, guest)
			if wasGuest {
				settings = players.HabitsAndHandicap
			}
			p, err := g.Prefs.Seats.Add(name, settings(g.Prefs.Settings.Saved(), side))
			if err != nil {
				return err
			}
			if wasGuest {
				g.Prefs.RenameGuest(side, config.Default(config.PlayerKey(side, "name")))
			}
			g.Prefs.Choose(side, p.ID)
			done()
			return nil
		})
	})
}

// askName asks again for as long as take refuses the name.
func (g Pages) askName(title text.Message, suggestion string, side engine.Seat, take func(name string) error) {
	g.Kit.OpenEntry(ui.Entry{
		Name: "name", Title: text.T(title), Suggestion: suggestion, Length: ui.NameLength, KeepCase: true, Seat: side,
		Done: func(name string) {
			if err := take(name); err != nil {
				if g.Kit.Refuse(text.Explain(err)); name != "" {
					g.askName(title, name, side, take)
				}
			}
		},
	})
}
