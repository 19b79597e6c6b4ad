package party

import (
	"slices"

	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
)

// openMenu is what the host can do between matches.
func (p *Party) openMenu() {
	p.parts.Kit.OpenMenu(ui.MenuPage{Name: "party-menu", Title: "Party", Items: p.menuItems})
}

func (p *Party) menuItems() []ui.Item {
	kit := p.parts.Kit
	undo := ui.Button(text.T("Undo"), text.T("Takes back the last result, or brings back whoever just left."), p.askToUndo)
	if step, possible := p.t.Undoable(); possible {
		undo.Value = p.describe(&step)
	} else {
		undo.Disabled = true
	}
	give := ui.Button(text.T("Give the match"), text.T("Decides the next match without playing it. No rating changes."), func() { p.askWhoWins(nil) })
	results := ui.Button(text.T("Last results"), text.T("See the statistics and the replay of the last match."), func() { kit.Stack.PopThrough(p.board) })
	results.Disabled = !kit.Stack.Holds(p.results)
	return []ui.Item{
		ui.Button(text.T("Carry on"), "", kit.Stack.Pop),
		p.entrantsRow(), undo, give, results, p.rulesRow(),
		ui.Button(text.T("Options"), text.T("Sound, picture, and the controls of those who play next."), p.parts.Options.Open),
		ui.Button(text.T("Quit to title"), text.T("The party is saved. Choose Party on the title to carry on."), p.leave),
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

// endRow is for a host who has run out of time.
func (p *Party) endRow() ui.Item {
	row := ui.Button(text.T("End the party now"), text.T("Goes straight to the ceremony, with the standings as they are."), func() {
		leader := shownName(p.t.Entrants, p.t.Ranking()[0])
		p.parts.Kit.Confirm(text.T("End the party now"), text.Format("%s will be champion.", leader), text.T("End it"), func() {
			p.t.End()
			p.advance(nil)
		})
	})
	row.Disabled = !p.t.CanEnd()
	return row
}

func (p *Party) askToUndo() {
	step, _ := p.t.Undoable()
	p.parts.Kit.Confirm(text.T("Take this back?"), p.describe(&step), text.T("Undo"), p.undo)
}

// askWhoWins asks for one place after another, given the order so far.
func (p *Party) askWhoWins(order []int) {
	rest := slices.DeleteFunc(slices.Clone(p.sides), func(e int) bool { return slices.Contains(order, e) })
	if len(rest) == 1 {
		p.decide(tournament.Given(p.sides, append(order, rest...)))
		return
	}
	choices := []ui.Item{ui.Button(text.T("Cancel"), "", nil)}
	for _, entrant := range rest {
		choices = append(choices, ui.Button(shownName(p.t.Entrants, entrant), "", func() { p.askWhoWins(append(order, entrant)) }))
	}
	p.parts.Kit.Ask("party-give", text.T([...]text.Message{"Who wins?", "Who is second?", "Who is third?"}[len(order)]), "", choices...)
}
