package party

import (
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
)

// openMenu is what the host can do between matches.
func (p *Party) openMenu() {
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-menu", Title: "Party", Items: p.menuItems})
}

func (p *Party) menuItems() []ui.Item {
	kit := p.parts.Kit
	undo := ui.Button(text.T("Undo"), text.T("Takes back the latest result, or the latest leaving."), p.askToUndo)
	if step, possible := p.t.Undoable(); possible {
		undo.Value = p.describe(&step)
	} else {
		undo.Disabled = true
	}
	give := ui.Button(text.T("Give the match"), text.T("Decides the next match without playing it. No rating changes."), p.askWhoWins)
	results := ui.Button(text.T("Last results"), text.T("The figures and the replay of the last match that was shown."), func() { kit.Stack.PopThrough(p.board) })
	results.Disabled = !kit.Stack.Holds(p.results)
	return []ui.Item{
		ui.Button(text.T("Carry on"), "", kit.Stack.Pop),
		p.entrantsRow(), undo, give, results, p.rulesRow(), watchRow(&p.t.Watch, p.changed),
		ui.Button(text.T("Options"), text.T("Controls and handling are those of the two who are up next."), p.parts.Options.Open),
		ui.Button(text.T("Quit to title"), text.T("The party is saved, and waits under Party."), p.leave),
	}
}

// changed follows a menu's change of a party that is under way.
func (p *Party) changed() {
	switch {
	case p.t == nil:
	case p.t.Over(): // all the others have left
		p.advance(nil)
	case p.save():
		p.board.followChange()
	default:
		p.catchUp()
	}
}

func (p *Party) askToUndo() {
	step, _ := p.t.Undoable()
	p.parts.Kit.Confirm(text.T("Take this back?"), p.describe(&step), text.T("Undo"), p.undo)
}

func (p *Party) askWhoWins() {
	choices := []ui.Item{ui.Button(text.T("Cancel"), "", nil)}
	for side, entrant := range p.sides {
		choices = append(choices, ui.Button(shownName(p.t.Entrants, entrant), "", func() { p.decide(saved.Step{Kind: saved.Given, Sides: p.sides, Entrant: p.sides[side]}) }))
	}
	p.parts.Kit.Ask("party-give", text.T("Who wins?"), "", choices...)
}
