package home

import (
	"isodrop/arcade/data/cast"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/engine/bot"
	"isodrop/engine/bot/seat"
)

var sideTitles = [2]text.Message{"Left board", "Right board"}

func (h *Home) openSetup() {
	var shown engine.Seat
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "setup", Title: "Set-up", Items: func() []ui.Item { return h.setupItems(&shown) }, Dress: h.sideBySide})
}

func (h *Home) sideBySide(page *pages.Menu) {
	page.Columns, page.Looks = h.lineup.Plan().Sides() <= 2, h.profiles.Looks()
}

// firstRules is how many of the rules stand on the first page.
const firstRules = 2

// setupItems are the few that most evenings need. The rest are under "More settings".
func (h *Home) setupItems(shown *engine.Seat) []ui.Item {
	o, plan := h.parts.Options, h.lineup.Plan()
	help := h.lineup.HelpButton(h.parts.Runner)
	help.Value = h.lineup.HelpAnswer()
	items := append([]ui.Item{help}, o.RuleRows(plan.Mode == engine.Versus)[:firstRules]...)
	more := ui.Button(text.T("More settings"), text.T("The size of the board, handling, and handicaps that you set yourself."), h.openMoreSettings)
	if plan.HasBoss() {
		items = append(items, h.campaign.row())
	}
	if plan.Sides() == 1 {
		return append(items, h.profiles.PlayerRow(0, false), o.NameRow(0), o.PresetRow("Handling", 0), more)
	}
	return append(append(items, more), h.eachBoard(shown, func(side engine.Seat) []ui.Item {
		rows := []ui.Item{h.seatRow(side)}
		if plan.ChoosesTeams() {
			rows = append(rows, h.teamRow(side))
		}
		if plan.Seats[side].Human() {
			rows = append(rows, o.NameRow(side))
		}
		return rows
	})...)
}

func (h *Home) openMoreSettings() {
	var shown engine.Seat
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "moresetup", Title: "More settings", Items: func() []ui.Item { return h.moreItems(&shown) }, Dress: h.sideBySide})
}

func (h *Home) moreItems(shown *engine.Seat) []ui.Item {
	o, plan := h.parts.Options, h.lineup.Plan()
	items := o.RuleRows(plan.Mode == engine.Versus)[firstRules:]
	if plan.Sides() == 1 {
		return append(items, o.AssistRow(0))
	}
	even, auto := o.Row(options.EvenItUp), o.Row(options.Setting{
		Label: "Auto handicap", Key: "rules.auto_handicap", Help: "Whoever keeps losing sends more garbage, until they catch up.",
	})
	even.Disabled, auto.Disabled = h.lineup.HelpIsAsked(), h.lineup.HelpIsAsked() || h.lineup.Evened()
	if plan.Mode == engine.Versus {
		items = append(items, o.Row(options.Items))
	}
	if plan.Duel() {
		items = append(items, even)
	}
	if !plan.Cooperative() {
		items = append(items, auto)
	}
	return append(items, h.eachBoard(shown, func(side engine.Seat) (rows []ui.Item) {
		if plan.Seats[side].Human() {
			rows = append(rows, o.PresetRow("Handling", side))
		}
		if rows = append(rows, h.assistRow(side)); !plan.SharesWell() {
			rows = append(rows, o.AttackRow(side))
		}
		return rows
	})...)
}

// eachBoard has the rows of two boards side by side. Of more it has one board's, under a row that steps through them.
func (h *Home) eachBoard(shown *engine.Seat, rows func(engine.Seat) []ui.Item) (items []ui.Item) {
	boards := int(h.lineup.Plan().Sides())
	if boards > 2 {
		value := text.Format("%d: %s", int(*shown)+1, h.lineup.Name(*shown))
		return append([]ui.Item{ui.Spinner(text.T("Board"), value, text.T("The rows below are this board's."), func(step int) {
			*shown = engine.Seat(ui.Wrap(int(*shown)+step, boards))
		})}, rows(*shown)...)
	}
	for side, title := range engine.BySeat(sideTitles[:]) {
		items = append(append(items, ui.Heading(text.T(title))), rows(side)...)
	}
	return items
}

func (h *Home) teamRow(side engine.Seat) ui.Item {
	value := text.T("No team")
	if team := h.lineup.Plan().Teams[side]; team > 0 {
		value = pages.TeamName(team)
	}
	return ui.Spinner(text.T("Team"), value, text.T("Team-mates defend each other, and win together."), func(step int) { h.seating.stepTeam(side, step) })
}

// openPlayers is the part of the set-up that says who plays, with the way to save them.
func (h *Home) openPlayers() {
	shown := h.lineup.Plan().Humans().First()
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "players", Title: "Players", Dress: h.sideBySide, Items: func() []ui.Item {
		plan := h.lineup.Plan()
		rows := func(side engine.Seat) []ui.Item {
			if !plan.Humans().Has(side) {
				return nil
			}
			return append(h.profiles.SideRows(side, plan.SeveralPeople()), h.lineup.HelpRow(text.T("Help"), side))
		}
		if !plan.SeveralPeople() {
			return rows(shown)
		}
		return h.eachBoard(&shown, rows)
	}})
}

// assistRow shows the assist that a side will play with, which "Even it up" may have chosen.
func (h *Home) assistRow(side engine.Seat) ui.Item {
	assist := h.lineup.Fixture().Setup.Players[side].Assist
	switch {
	case h.lineup.Evened():
		return options.AssistDial(assist, "Even it up has set this, and goes on from where you leave it.", func(step int) {
			if assist+step >= 0 {
				h.lineup.ShiftAssist(side, step)
			}
		})
	case !h.lineup.Plan().Seats[side].Human():
		return options.AssistDial(assist, "Helps the computer, until you go back to the title.", func(step int) { h.seating.assistComputer(side, assist+step) })
	}
	return h.parts.Options.AssistRow(side)
}

func (h *Home) seatRow(side engine.Seat) ui.Item {
	spec, value := h.lineup.Plan().Seats[side], text.T("A person")
	if p, saved := h.parts.Prefs.Seats.Player(side); saved && spec.Human() {
		value = p.Name
	} else if level := spec.Level(); level > 0 {
		value = text.Facts(cast.Rank(level), cast.Name(level))
	} else if !spec.Human() {
		value = spec.Name()
	}
	help := text.T("CPU 1 loses to a beginner. CPU 10 beats nearly anyone.")
	if h.lineup.Plan().SharesWell() {
		help = text.T("A computer partner's level sets only its pace.")
	}
	return ui.Spinner(text.T("Played by"), value, help, func(step int) {
		if level := ui.Wrap(spec.Level()+step, bot.MaxLevel+1); level > 0 {
			h.seating.seat(side, seat.CPU(level))
		} else {
			h.seating.seat(side, seat.Spec{})
		}
	})
}
