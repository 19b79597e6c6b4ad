package online

import (
	"isodrop/arcade/data/players"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

func (r *room) showLobby() {
	r.postponeKnock()
	r.dropContest()
	r.online.parts.Router.Humans = engine.SetOf(0)
	r.online.parts.Prefs.SeatOnly(0) // so that the empty side keeps none of their keys
	r.kit.LeaveAll()
	r.kit.Stack.Push(&lobbyScreen{room: r, menu: ui.NewMenu(r.kit)})
}

// lobbyKind is which rows a lobby has.
type lobbyKind uint8

const (
	inviting lobbyKind = iota // a host has no opponent
	missing                   // or one who does not answer
	playing
	onlooking
)

func (r *room) lobbyKind() lobbyKind {
	switch {
	case r.watching():
		return onlooking
	case r.door != nil && r.rival().ID == 0:
		return inviting
	case r.door != nil && r.rival().Silent:
		return missing
	}
	return playing
}

// lobbyScreen shows who is in a room and the terms of their next match, or to a host alone how to invite someone.
type lobbyScreen struct {
	ui.Plain
	room *room
	page pages.Lobby
	menu ui.Menu
	kind lobbyKind
}

func (l *lobbyScreen) Name() string           { return "lobby" }
func (l *lobbyScreen) Tick()                  {}
func (l *lobbyScreen) Draw()                  { l.room.kit.View.Lobby(&l.page) }
func (l *lobbyScreen) Handle(s *input.Signal) { l.menu.HandleOrLeave(s, l.room.askToLeave) }

func (l *lobbyScreen) Compose() {
	r, page := l.room, &l.page
	lobby := r.net.Lobby()
	if kind := r.lobbyKind(); kind != l.kind {
		l.kind, l.menu = kind, ui.NewMenu(r.kit)
	}
	r.meetRival()
	page.Title, page.Subtitle = text.Format("%s's room", r.name(netplay.HostID)), lineup.DescribeRules(engine.Versus, &lobby.Rules)
	page.Status, page.Tallied = r.status(), lobby.Tally != [2]int{}
	if next := r.nextInLine(); r.watching() {
		page.Status = text.Facts(r.watchingNote(), page.Status)
	} else if next != 0 {
		page.Status = text.Facts(page.Status, text.Format("%s plays the winner", r.name(next)))
	}
	var sides [2]int
	for side := range engine.BySeat(page.Seats[:]) {
		seat := side ^ max(r.net.Seat(), 0) // one's own is on the left
		page.Seats[side], sides[side] = r.card(seat), lobby.Players[seat]
	}
	items := l.items()
	l.menu.Set(&page.List, items)
	page.Speech, page.Help, page.Prompts = r.speech(sides), items[page.Cursor].Help, r.kit.Keys.Prompts("Select", "Leave")
}

func (r *room) card(seat engine.Seat) pages.LobbySeat {
	lobby := r.net.Lobby()
	id, who := lobby.Players[seat], &lobby.Seats[seat]
	card := pages.LobbySeat{
		Name: r.name(id), State: text.T("Not ready"), Note: handicapOf(&who.Player), Ready: lobby.Ready[seat], Tally: lobby.Tally[seat], Look: lookOf(who),
	}
	if who.Rating > 0 && !who.HideRating {
		card.Note = text.Facts(lineup.Rating(who.Rating, 0), card.Note)
	}
	path, _ := r.net.Path()
	switch {
	case id == 0:
		card = pages.LobbySeat{Name: text.T("Waiting for a friend"), Empty: true}
		if r.door != nil {
			card.State, card.Note = r.door.Code().String(), text.T("This code lets them in")
		}
	case lobby.Person(id).Silent, id == netplay.HostID && r.door == nil && path.Silence >= netplay.LongSilence:
		card.State, card.Ready = text.T("No answer"), false
	case !lobby.Paired():
		card.State = text.T("lobby.host")
	case card.Ready:
		card.State = text.T("Ready!")
	}
	if id == lobby.Me && r.online.parts.Player.Human() {
		card.Name = text.Format("%s (you)", card.Name)
	}
	return card
}

func lookOf(s *netplay.Seat) pages.Look {
	return pages.Look{Colour: s.Colour, Emblem: s.Emblem, Character: play.LevelOf(s.Kind)}
}

func (l *lobbyScreen) items() []ui.Item {
	r := l.room
	var items []ui.Item
	switch l.kind {
	case inviting:
		items = r.invitationRows()
	case missing:
		items = []ui.Item{r.codeRow(), r.removeButton(r.rival().ID)}
	case playing:
		items = []ui.Item{r.readyRow(), r.greetRow()}
	case onlooking:
		if r.me().Admitted {
			items = append(items, r.greetRow())
		}
		if r.door == nil {
			items = append(items, r.turnRow())
		}
	}
	items = append(items, ui.Button(text.T("Set-up"), text.T("Your name, handling and handicap. The host chooses the rules."), r.openSetup))
	items = append(items, r.houseRulesRow()...)
	if r.door != nil && len(r.net.Lobby().Everyone()) > 1 {
		items = append(items, r.peopleRow())
	}
	if r.door != nil && l.kind != inviting {
		items = append(items, r.watchCodeRow())
	}
	return append(items, ui.Button(text.T("Leave"), "", r.askToLeave))
}

func (r *room) readyRow() ui.Item {
	it := ui.Button(text.T("Ready"), text.T("The match starts when you are both ready."), r.toggleReady)
	if changes := r.changes(); r.ready() {
		it.Label, it.Help = text.T("I'm not ready"), text.Format("Waiting for %s.", r.name(r.rival().ID))
	} else if changes != nil {
		it.Value, it.Help = text.T("The terms have changed"), text.Facts(changes...)
	}
	return it
}

// openSetup changes the settings, which Online.Configure then takes to the room.
func (r *room) openSetup() {
	if r.ready() {
		r.net.SetReady(false)
	}
	menus := r.online.parts.Options
	r.kit.OpenMenu(ui.MenuPage{Name: "setup", Title: "Set-up", Items: func() []ui.Item {
		items := []ui.Item{
			r.online.playerRow(), menus.NameRow(0), r.online.helpRow(text.T("Help")),
			ui.Button(text.T("More settings"), "", r.openMoreSettings),
			ui.Button(text.T("Options"), text.T("You play with player 1's controls and handling."), menus.Open),
		}
		if r.door == nil {
			return items
		}
		return append(append(items, ui.Heading(text.T("Rules"))), menus.RuleRows(true)...)
	}})
}

func (r *room) openMoreSettings() {
	menus := r.online.parts.Options
	r.kit.OpenMenu(ui.MenuPage{Name: "moresetup", Title: "More settings", Items: func() []ui.Item {
		return []ui.Item{menus.PresetRow("Handling", 0), menus.AssistRow(0), menus.AttackRow(0), menus.HintRow(0)}
	}})
}

func (o *Online) helpRow(label string) ui.Item {
	return lineup.HelpSpinner(label, o.parts.Prefs.Help(0), func(help players.Help) { o.parts.Prefs.SetHelp(0, help) })
}
