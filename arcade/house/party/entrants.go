package party

import (
	"slices"
	"strconv"

	"isodrop/arcade/data/cast"
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
)

// entrants are those of the party under way, or else of the set-up.
func (p *Party) entrants() []saved.Entrant { return p.settings().Entrants }

// followPlayer keeps up with a saved player who has been renamed or deleted. They do not take the name of a guest among the others.
func (p *Party) followPlayer(e *saved.Entrant, among []saved.Entrant) {
	namesake := func(name string) bool {
		return slices.ContainsFunc(among, func(other saved.Entrant) bool { return other.Player == "" && players.SameName(other.Name, name) })
	}
	if player, found := p.roster.Get(e.Player); !found {
		e.Player = ""
	} else if !namesake(player.Name) {
		e.Name = player.Name
	}
}

// enter adds a computer, the saved player of a name, or else a guest.
func (p *Party) enter(e saved.Entrant) {
	if e.Level > 0 {
		name := seat.CPU(e.Level).Name()
		e.Name = name
		for n := 2; hasName(p.entrants(), e.Name); n++ {
			e.Name = name + " #" + strconv.Itoa(n)
		}
	} else {
		who := p.roster.Named(e.Name)
		e.Player, e.Name = who.ID, who.Name
	}
	e.Rating, _ = p.roster.Rating(whoIs(&e))
	switch {
	case e.Name == "":
	case hasName(p.entrants(), e.Name):
		p.parts.Kit.Refuse(text.Format("%s is already in the party", text.Name(e.Name)))
	case len(p.entrants()) == tournament.MaxEntrants:
		p.parts.Kit.Refuse(text.Format("A party has at most %d entrants", tournament.MaxEntrants))
	case p.t == nil:
		p.draft.Entrants = append(p.draft.Entrants, e)
	case p.t.Enter(e):
		p.changed()
	}
}

func (p *Party) entrantsRow() ui.Item {
	row := ui.Button(text.T("Entrants"), text.T("Add people and computers. Anyone can join late or leave early."), func() {
		p.parts.Kit.OpenMenu(ui.MenuPage{Name: "entrants", Title: "Entrants", Items: p.entrantItems})
	})
	row.Value = text.Number(len(p.entrants()))
	return row
}

func (p *Party) entrantItems() []ui.Item {
	known := ui.Button(text.T("Add saved players"), text.T("They bring their own controls and assist, and their matches are rated."), p.openSavedPlayers)
	known.Disabled = len(p.roster.All()) == 0
	items := []ui.Item{
		known,
		ui.Button(text.T("Add names"), text.T("Everyone can type at once, each on a pad."), p.askName),
		ui.Button(text.T("Add a guest"), text.T("Adds Guest 1, Guest 2 and so on. You can rename them later."), p.enterGuest),
		ui.Button(text.T("Add a computer"), "", p.openComputers),
		p.shuffleRow(),
		ui.Heading(text.Format("%d entrants", len(p.entrants()))),
	}
	for i := range p.entrants() {
		row := ui.Button(shownName(p.entrants(), i), "", func() { p.openEntrant(i) })
		row.Value, row.Look = p.summary(i), p.lookOf(&p.entrants()[i])
		items = append(items, row)
	}
	return items
}

func (p *Party) summary(entrant int) string {
	e, kind, pad := &p.entrants()[entrant], text.T("Guest"), ""
	switch {
	case p.t != nil && p.t.Tally(entrant).Gone:
		return text.T("Has left")
	case e.Level > 0:
		return cast.About(e.Level)
	case e.Player != "":
		kind = text.T("Saved player")
	}
	if e.OwnsPad {
		pad = p.padWords(e)
	}
	return text.Facts(kind, play.Handicap(&engine.Player{Assist: p.helpOf(e).Assist}, true), pad)
}

func (p *Party) askName() {
	p.parts.Kit.OpenEntry(ui.Entry{
		Name: "name", Title: text.T("Who is it?"), Length: ui.NameLength, KeepCase: true, Seat: engine.NoSeat,
		Several: p.enterTyped, Status: p.namesSoFar,
	})
}

// namesSoFar lists the entrants, the latest first.
func (p *Party) namesSoFar() string {
	if len(p.entrants()) == 0 {
		return text.T("Everyone can type at once, each on a pad.")
	}
	var names []string
	for i := range slices.Backward(p.entrants()) {
		names = append(names, shownName(p.entrants(), i))
	}
	return text.Facts(names...)
}

// enterTyped asks what a name such as "cpu4" means, unless a saved player has it.
func (p *Party) enterTyped(name string) (taken bool) {
	person := func() { p.enter(saved.Entrant{Name: name}) }
	level, _ := computerMeant(name)
	if _, known := p.roster.Find(name); known || level == 0 {
		before := len(p.entrants())
		person()
		return len(p.entrants()) > before
	}
	p.parts.Kit.Ask("party-who", text.T("A computer or a person?"), name,
		ui.Button(text.Facts(text.T("Computer"), cast.Name(level)), "", func() { p.enter(saved.Entrant{Level: level}) }),
		ui.Button(text.T("Guest"), "", person))
	return true
}

func (p *Party) enterGuest() {
	for n := 1; ; n++ {
		name := "Guest " + strconv.Itoa(n) //text:exempt stored, and shown through text.Name
		if _, taken := p.roster.Find(name); !taken && !hasName(p.entrants(), name) {
			p.enter(saved.Entrant{Name: name})
			return
		}
	}
}

// openSavedPlayers stays open, so that each more player costs a press or two.
func (p *Party) openSavedPlayers() {
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-players", Title: "Add saved players", Items: func() (items []ui.Item) {
		for _, player := range p.roster.All() {
			items = append(items, p.playerRow(&player))
		}
		return append(items, ui.Button(text.T("Done"), "", p.parts.Kit.Stack.Pop))
	}})
}

func (p *Party) playerRow(player *players.Player) ui.Item {
	row := ui.Button(player.Name, "", func() { p.enter(saved.Entrant{Name: player.Name}) })
	if row.Look = play.LookOf(*player); player.ShowsRating() {
		row.Value = text.Number(player.Rating)
	}
	if row.Disabled = hasName(p.entrants(), player.Name); row.Disabled {
		row.Value = text.T("In the party")
	}
	return row
}

func (p *Party) openComputers() {
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-computers", Title: "Add a computer", Items: func() (items []ui.Item) {
		for level := bot.MinLevel; level <= bot.MaxLevel; level++ {
			row := ui.Button(cast.Name(level), text.T("CPU 1 loses to a beginner. CPU 10 beats nearly anyone."), func() {
				p.parts.Kit.Stack.Pop()
				p.enter(saved.Entrant{Level: level})
			})
			row.Value, row.Look.Character = cast.About(level), level
			items = append(items, row)
		}
		return items
	}})
}
