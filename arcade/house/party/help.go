package party

import (
	"isodrop/arcade/data/players"
	"isodrop/arcade/data/saved"
	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/options"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// helpOf is a saved player's own. A guest's is kept with the party.
func (p *Party) helpOf(e *saved.Entrant) players.Help {
	if player, found := p.roster.Get(e.Player); found {
		return player.Help()
	}
	return players.Help{Needed: e.NeedsHelp, Assist: max(0, min(e.Assist, engine.MaxAssist))}
}

func (p *Party) setHelp(e *saved.Entrant, help players.Help) {
	if _, found := p.roster.Get(e.Player); found {
		p.roster.SetHelp(e.Player, help)
		p.parts.Prefs.Refresh()
	} else {
		e.NeedsHelp, e.Assist = help.Needed, help.Assist
	}
}

func (p *Party) helpRow(e *saved.Entrant) ui.Item {
	return lineup.HelpSpinner(text.T("Help"), p.helpOf(e), func(help players.Help) {
		p.setHelp(e, help)
		p.changed()
	})
}

func (p *Party) assistRow(e *saved.Entrant) ui.Item {
	help := p.helpOf(e)
	return options.AssistDial(help.Assist, "Makes the game easier for this person. A higher number helps more.", func(step int) {
		help.Assist = max(0, min(help.Assist+step, engine.MaxAssist))
		p.setHelp(e, help)
		p.changed()
	})
}

// seatedHelp is the help of the entrants who are at the boards.
type seatedHelp struct{ *Party }

// Help is what is in force for a saved player. A guest has their own or, with none, what a flag gives their side.
func (s seatedHelp) Help(side engine.Seat) players.Help {
	if e := s.at(side); e.Player == "" && s.helpOf(e).Any() {
		return s.helpOf(e)
	}
	return s.parts.Prefs.Help(side)
}

// SetHelp leaves it to the match's end to notice that another window has changed the party.
func (s seatedHelp) SetHelp(side engine.Seat, help players.Help) {
	s.setHelp(s.at(side), help)
	s.save()
}
