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
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "setup", Title: "Set-up", Items: h.setupItems, Dress: h.sideBySide})
}

func (h *Home) sideBySide(page *pages.Menu) { page.Columns, page.Looks = true, h.profiles.Looks() }

func (h *Home) setupItems() []ui.Item {
	o, plan := h.parts.Options, h.lineup.Plan()
	items := o.RuleRows(!plan.Solo())
	if plan.Solo() {
		return append(items, h.profiles.PlayerRow(0, false), o.NameRow(0), o.PresetRow("Handling", 0), o.AssistRow(0))
	}
	auto := o.Row(options.Setting{
		Label: "Auto handicap", Key: "rules.auto_handicap", Help: "Whoever keeps losing sends more garbage, until they catch up.",
	})
	auto.Disabled = h.lineup.Evened()
	items = append(items, o.Row(options.EvenItUp), auto)
	for side, title := range engine.BySeat(sideTitles[:]) {
		items = append(items, ui.Heading(text.T(title)), h.seatRow(side))
		if plan.Seats[side].Human() {
			items = append(items, h.profiles.PlayerRow(side, plan.SeveralPeople()), o.NameRow(side), o.PresetRow("Handling", side))
		}
		items = append(items, h.assistRow(side), o.AttackRow(side))
	}
	return items
}

// openPlayers is the part of the set-up that says who plays, with the way to save them.
func (h *Home) openPlayers() {
	h.parts.Kit.OpenMenu(ui.MenuPage{Name: "players", Title: "Players", Dress: h.sideBySide, Items: func() (items []ui.Item) {
		plan := h.lineup.Plan()
		for side := range plan.Sides() {
			if plan.SeveralPeople() {
				items = append(items, ui.Heading(text.T(sideTitles[side])))
			}
			if plan.Humans().Has(side) {
				items = append(append(items, h.profiles.SideRows(side, plan.SeveralPeople())...), h.assistRow(side))
			}
		}
		return items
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
	if level := spec.Level(); level > 0 {
		value = text.Facts(cast.Rank(level), cast.Name(level))
	} else if !spec.Human() {
		value = spec.Name()
	}
	return ui.Spinner(text.T("Played by"), value, text.T("CPU 1 loses to a beginner. CPU 10 beats nearly anyone."), func(step int) {
		if level := ui.Wrap(spec.Level()+step, bot.MaxLevel+1); level > 0 {
			h.seating.seat(side, seat.CPU(level))
		} else {
			h.seating.seat(side, seat.Spec{})
		}
	})
}
