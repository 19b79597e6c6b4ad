package online

import (
	"cmp"
	"strings"

	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/text"
	"isodrop/engine"
)

// terms are the part of the next match that someone else decides.
type terms struct {
	rules    engine.Rules // zero for the host
	rival    int          // an ID
	name     string
	handicap engine.Player
}

func (r *room) terms() (t terms) {
	lobby := r.net.Lobby()
	if r.door == nil {
		t.rules = lobby.Rules
	}
	if !r.watching() && lobby.Paired() {
		seat := 1 - r.net.Seat()
		t.rival = lobby.Players[seat]
		p := &lobby.Seats[seat].Player
		t.name, t.handicap = r.name(t.rival), engine.Player{Assist: p.Assist, AttackPercent: p.AttackPercent, Hint: p.Hint}
	}
	return t
}

// meetRival takes a new opponent's card as read, since the lobby shows it.
func (r *room) meetRival() {
	if now := r.terms(); now.rival != r.known.rival {
		now.rules = r.known.rules
		r.known = now
	}
}

// changesSince lists how terms differ from earlier ones.
func (t *terms) changesSince(was terms) (changes []string) {
	note := func(label, now, before string) {
		if now != before {
			changes = append(changes, text.Format("%s: %s (was %s)", label, now, before))
		}
	}
	if t.rules != was.rules {
		before := append(headingFacts(&was.rules), ruleFacts(&was.rules)...)
		for i, fact := range append(headingFacts(&t.rules), ruleFacts(&t.rules)...) {
			note(fact.Label, fact.Value, before[i].Value)
		}
		if changes == nil {
			changes = append(changes, text.T("The host has changed a detail of the rules"))
		}
	}
	switch {
	case t.rival == 0:
		return changes
	case t.rival != was.rival:
		was.name, was.handicap = t.name, engine.DefaultPlayer()
	}
	note(text.T("Player"), t.name, was.name)
	note(t.name, handicapOf(&t.handicap), handicapOf(&was.handicap))
	return changes
}

func handicapOf(p *engine.Player) string {
	return cmp.Or(play.Handicap(p, false), text.T("No handicap"))
}

// headingFacts are the rules that a lobby's heading shows.
func headingFacts(r *engine.Rules) []ui.Item {
	return []ui.Item{
		ui.Fact(text.T("Rules"), play.RulesName(r)), ui.Fact(text.T("First to"), text.Number(r.FirstTo)),
		ui.Fact(text.T("Level"), text.Number(r.StartLevel)), ui.Fact(text.T("Board"), text.Format("%d × %d", r.Width, r.Height)),
	}
}

func (r *room) changes() []string { return new(r.terms()).changesSince(r.known) }

func (r *room) ready() bool { return !r.watching() && r.net.Lobby().Ready[r.net.Seat()] }

func (r *room) toggleReady() {
	if r.ready() {
		r.net.SetReady(false)
	} else {
		r.agree()
	}
}

// agree makes this machine's player ready, after asking about whatever has changed since they last looked.
// The cursor starts on the refusal, so a hasty second press agrees to nothing.
func (r *room) agree() {
	const mostLines = 7
	shown, changes := r.terms(), r.changes()
	if changes == nil {
		r.known = shown
		r.net.SetReady(true)
		return
	}
	list := strings.Join(changes, "\n")
	if len(changes) > mostLines {
		list = text.Facts(changes...)
	}
	sameMatch := func() bool { return r.parted == nil && r.rival().ID == shown.rival }
	r.askWhile(sameMatch, "changes", text.T("The terms have changed"), list, ui.Button(text.T("Not yet"), "", nil), ui.Button(text.T("Agree and play"), "", func() {
		r.known = shown
		r.agree() // they may have changed again meanwhile
	}))
}

// rival is the opponent in the next match, if there is one.
func (r *room) rival() netplay.Person {
	if r.watching() {
		return netplay.Person{}
	}
	return r.net.Lobby().Person(r.net.Lobby().Players[1-r.net.Seat()])
}
