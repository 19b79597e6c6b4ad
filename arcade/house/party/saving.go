package party

import (
	"isodrop/arcade/house/party/tournament"
	"isodrop/arcade/text"
)

// Two windows may have the same party open. Each saves only over the party as it last saw it, and otherwise shows what the
// other has saved.

// unfinished returns the saved party, unless there is none or it has its champion.
func (p *Party) unfinished() *tournament.Tournament {
	stored := p.parts.Store.Party()
	if len(stored.Entrants) == 0 {
		return nil
	}
	t, err := tournament.Open(stored)
	if err != nil {
		p.warnOfSaved(err)
	}
	if err != nil || t.Over() {
		return nil
	}
	return t
}

func (p *Party) warnOfSaved(err error) {
	p.parts.Warn(text.Format("The saved party cannot be taken up: %s", text.Explain(err)))
}

// read returns the saved party as it is now, or nil.
func (p *Party) read() *tournament.Tournament {
	p.stored = p.parts.Store.Party()
	t, err := tournament.Open(p.stored)
	if err != nil {
		p.warnOfSaved(err)
		return nil
	}
	return t
}

// resume reads the party afresh, since it may have gone on while it was being offered.
func (p *Party) resume() {
	if t := p.read(); t != nil {
		p.takeUp(t)
	}
}

// save stores the party and counts its matches for the players, unless another window has changed it.
func (p *Party) save() (stored bool) {
	p.noteFlags()
	p.t.FirstTo = p.firstTo(&p.t.Party)
	if !p.parts.Store.ReplaceParty(&p.stored, &p.t.Party) {
		return false
	}
	p.stored = p.t.Clone()
	p.roster.Follow(&p.t.Party)
	return true
}

// catchUp shows the party anew if another window has changed it, and reports whether it had.
func (p *Party) catchUp() bool {
	if p.parts.Store.PartyIs(&p.stored) {
		return false
	}
	t := p.read()
	if t == nil {
		p.leave()
		return true
	}
	p.t, p.results, p.announced = t, nil, false
	p.t.Declined = false
	p.recallFlags()
	p.show(nil)
	p.parts.Kit.Toasts.Notify(text.T("The party has gone on in another window"))
	return true
}

// stillDue reports whether the match that has just ended is still the party's next, and takes in any other change.
func (p *Party) stillDue() bool {
	if p.parts.Store.PartyIs(&p.stored) {
		return true
	}
	stored := p.parts.Store.Party()
	t, err := tournament.Open(stored)
	if err != nil || t.ID != p.t.ID || t.Matches() != p.t.Matches() || !t.IsNext(p.sides) {
		return false
	}
	p.t, p.stored = t, stored
	return true
}
