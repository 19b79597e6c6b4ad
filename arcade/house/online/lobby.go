package online

import (
	"cmp"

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
	r.contest = nil
	r.kit.LeaveAll()
	r.kit.Stack.Push(&lobbyScreen{room: r, menu: ui.NewMenu(r.kit)})
}

// lobbyScreen shows who is in a room and the terms of their next match, or to a host alone how to invite someone.
type lobbyScreen struct {
	ui.Plain
	room     *room
	page     pages.Lobby
	menu     ui.Menu
	hadGuest bool
}

func (l *lobbyScreen) Name() string           { return "lobby" }
func (l *lobbyScreen) Tick()                  {}
func (l *lobbyScreen) Draw()                  { l.room.kit.View.Lobby(&l.page) }
func (l *lobbyScreen) Handle(s *input.Signal) { l.menu.HandleOrLeave(s, l.room.askToLeave) }

func (l *lobbyScreen) Compose() {
	r, page := l.room, &l.page
	lobby := r.net.Lobby()
	if lobby.HasGuest != l.hadGuest {
		l.hadGuest, l.menu = lobby.HasGuest, ui.NewMenu(r.kit) // its rows are others
	}
	page.Title, page.Subtitle = text.Format("%s's room", r.name(0)), lineup.DescribeRules(engine.Versus, &lobby.Rules)
	page.Status, page.Tallied = r.status(), lobby.Tally != [2]int{}
	for side := range engine.BySeat(page.Seats[:]) {
		seat := r.seatOn(side)
		card := pages.LobbySeat{Name: r.name(seat), State: text.T("Not ready"), Ready: lobby.Ready[seat], Tally: lobby.Tally[seat]}
		who := &lobby.Seats[seat]
		if card.Look, card.Note = lookOf(who), cmp.Or(play.Handicap(&who.Player, false), text.T("No handicap")); who.Rating > 0 && !who.HideRating {
			card.Note = text.Facts(lineup.Rating(who.Rating, 0), card.Note)
		}
		switch {
		case seat == 1 && !lobby.HasGuest:
			card = pages.LobbySeat{Name: text.T("Waiting for a friend"), Empty: true}
			if r.door != nil {
				card.State, card.Note = r.door.Code().String(), text.T("This code lets them in")
			}
		case !lobby.HasGuest:
			card.State = text.T("lobby.host")
		case card.Ready:
			card.State = text.T("Ready!")
		}
		page.Seats[side] = card
	}
	items := l.items()
	l.menu.Set(&page.List, items)
	page.Help, page.Prompts = items[page.Cursor].Help, r.kit.Keys.Prompts("Select", "Leave")
}

func lookOf(s *netplay.Seat) pages.Look {
	return pages.Look{Colour: s.Colour, Emblem: s.Emblem, Character: play.LevelOf(s.Kind)}
}

func (l *lobbyScreen) items() []ui.Item {
	r := l.room
	leave := ui.Button(text.T("Leave"), "", r.askToLeave)
	setup := ui.Button(text.T("Set-up"), text.T("Your name, handling and handicap. The host chooses the rules."), r.openSetup)
	ready := ui.Button(text.T("Ready"), text.T("The match starts when you are both ready."), r.toggleReady)
	switch {
	case r.watching():
		leave.Help = text.T("You are watching. The next match shows by itself.")
		return append(r.houseRulesRow(), leave)
	case !l.hadGuest && r.door != nil:
		return append(r.invitationRows(), setup, leave)
	case r.net.Lobby().Ready[r.net.Seat()]:
		ready.Label, ready.Help = text.T("Wait for me"), text.Format("Waiting for %s.", r.otherName)
	}
	items := append([]ui.Item{ready, r.greetRow(), setup}, r.houseRulesRow()...)
	if r.door != nil {
		items = append(items, r.watchCodeRow())
	}
	return append(items, leave)
}

// openSetup changes the settings, which Online.Configure then takes to the room.
func (r *room) openSetup() {
	if r.net.Lobby().Ready[r.net.Seat()] {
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
