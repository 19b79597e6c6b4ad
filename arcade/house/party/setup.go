package party

import (
	"slices"

	"isodrop/arcade/data/saved"
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
)

const usualLives = 2

var formatHelp = map[string]text.Message{
	tournament.Knockout: "Lose once and you are out. The best rated get any byes.",
	tournament.League:   "All meet once, and most wins takes it. Ties go by the matches between those level, then rounds, then rows sent.",
	tournament.King:     "The winner stays on. The loser loses a life and queues again, until one is left.",
}

// openSetup starts from the last party's entrants, unless some have been chosen since.
func (p *Party) openSetup() {
	if last, err := tournament.Open(p.parts.Store.Party()); err == nil && (p.draft.Founders > 0 || len(p.draft.Entrants) == 0) {
		p.draft = saved.Party{Format: last.Format, Lives: max(last.Lives, 1), Watch: last.Watch}
		for i, e := range last.Entrants {
			if p.followPlayer(&e, nil); !last.Tally(i).Gone {
				p.enter(e)
			}
		}
	} else if p.draft.Format == "" {
		p.draft = saved.Party{Format: tournament.Knockout, Lives: usualLives}
	}
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-setup", Title: "Party", Items: p.setupItems})
}

func (p *Party) setupItems() []ui.Item {
	d := &p.draft
	items := []ui.Item{
		p.entrantsRow(),
		ui.Spinner(text.T("Format"), formatName(d.Format), text.T(formatHelp[d.Format]), func(step int) {
			d.Format = tournament.Formats[ui.Wrap(slices.Index(tournament.Formats, d.Format)+step, len(tournament.Formats))]
		}),
	}
	if d.Format == tournament.King {
		items = append(items, ui.Spinner(text.T("Lives"), text.Number(d.Lives), text.T("The matches that each entrant can lose."), func(step int) {
			d.Lives = 1 + ui.Wrap(d.Lives-1+step, tournament.MaxLives)
		}))
	}
	items = append(items, p.parts.Options.Row(options.FirstTo), p.rulesRow(), watchRow(&d.Watch, func() {}))
	if last, err := tournament.Open(p.parts.Store.Party()); err == nil && last.Over() {
		items = append(items, ui.Button(text.T("Last party"), text.T("Its champion and standings. A wrong result can still be undone."), p.resume))
	}
	return append(items, p.startRow())
}

func (p *Party) rulesRow() ui.Item {
	return ui.Button(text.T("Rules"), text.T("The same as in Versus."), func() {
		p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-rules", Title: "Rules", Items: func() []ui.Item {
			return append(p.parts.Options.RuleRows(true), p.parts.Options.Row(options.EvenItUp))
		}})
	})
}

func watchRow(watch *bool, changed func()) ui.Item {
	value := text.T("Off screen")
	if *watch {
		value = text.T("Shown")
	}
	return ui.Spinner(text.T("Computer against computer"), value, text.T("A match that is off screen can still be watched, with one press."), func(int) {
		*watch = !*watch
		changed()
	})
}

func (p *Party) startRow() ui.Item {
	start, planned := ui.Button(text.T("Start"), text.Format("A party needs at least %d entrants", tournament.MinEntrants), p.start), p.draft
	planned.Founders = len(planned.Entrants)
	if t, err := tournament.Open(planned); err == nil {
		start.Value = text.Facts(text.Format("%d matches", len(t.Forecast())), p.timeLeft(t, "About %d minutes", "About %d hours"))
		start.Help = text.T("The party is saved after every match.")
	}
	return start
}

func (p *Party) start() {
	if !worthKeeping(p.unfinished()) || len(p.draft.Entrants) < tournament.MinEntrants {
		p.begin()
		return
	}
	p.parts.Kit.Confirm(text.T("Start a new party?"), text.T("The one that is not over will be forgotten."), text.T("Start"), p.begin)
}
