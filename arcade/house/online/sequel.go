package online

import (
	"slices"

	"isodrop/arcade/screen/lineup"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
	"isodrop/input"
)

// sequel is what the results of an online match offer.
type sequel struct{ contest *contest }

func (s sequel) Offer(page *pages.Results) []ui.Item {
	c, r := s.contest, s.contest.room
	// The result can still change, on word that both gave up or of who dropped out.
	for side := range engine.BySeat(page.Players) {
		page.Players[side].Tally = c.match.Tally()[c.match.Side(side)]
	}
	switch winner := c.Winner(); {
	case winner == engine.NoSeat:
		page.Headline = c.Void()
	case c.personPlays():
		page.Headline = c.yourVerdict()
	case winner != page.Winner:
		page.Headline = text.Format("%s wins", c.name(winner))
	}
	page.Winner, page.Defeat = c.Winner(), c.personPlays() && c.Winner() == 1
	lineup.ShowRatings(page, r.online.parts.Prefs.Seats.Roster, &c.receipt)
	page.Note, page.Speech, page.Prompts = text.Facts(s.whatHappened(), s.whatIsNext()), r.speech(c.sides()), r.kit.Keys.Prompts("Select", "Back")
	buttons := append(s.waysOn(),
		ui.Button(text.T("Replay"), "", func() { r.online.parts.Viewer.Watch(c.result.Replay, r.kit.Stack.Pop) }),
		r.online.parts.Viewer.ReviewButton(c.result.Replay),
		ui.Button(text.T("Leave"), "", r.askToLeave))
	if len(buttons) != len(page.Rows) { // another has come under the cursor
		page.Cursor = 0
	}
	return buttons
}

// waysOn are the first buttons. A press that was meant for a rematch does no harm on any of them.
func (s sequel) waysOn() []ui.Item {
	r := s.contest.room
	lobby := ui.Button(text.T("Lobby"), "", r.showLobby)
	switch me := r.me(); {
	case r.droppedOut():
		return []ui.Item{r.online.rejoinButton(r.visit)}
	case r.parted != nil:
		return nil
	case r.watching() && me.Admitted && me.WantsTurn:
		return []ui.Item{lobby, r.greetRow()}
	case r.watching():
		return []ui.Item{lobby, r.turnRow()}
	case r.rival().ID == 0:
		return []ui.Item{lobby}
	}
	again := ui.Button(text.T("Ready"), "", r.toggleReady)
	switch same := s.samePair(); {
	case same && r.ready():
		again.Label = text.T("Cancel rematch")
	case same:
		again.Label = text.T("Rematch")
	case r.ready():
		again.Label = text.T("I'm not ready")
	}
	return []ui.Item{again, r.greetRow(), lobby}
}

func (s sequel) samePair() bool {
	next, last := s.contest.room.net.Lobby().Players, s.contest.match.Players()
	return slices.Contains(last[:], next[0]) && slices.Contains(last[:], next[1])
}

func (s sequel) whatHappened() string {
	c, r := s.contest, s.contest.room
	how := c.forfeitNote()
	if c.Winner() == engine.NoSeat {
		how = c.voidNote()
	}
	for side, id := range engine.BySeat(new(c.sides())[:]) {
		if r.parted != nil || r.net.Lobby().Person(id).ID != 0 {
			continue
		}
		if c.Winner() == engine.NoSeat || side == c.Winner() {
			return text.Facts(how, r.goneNote(id))
		}
		return r.goneNote(id) // which says why they lost, too
	}
	return how
}

func (s sequel) whatIsNext() string {
	r := s.contest.room
	lobby, rival := r.net.Lobby(), r.rival()
	switch {
	case r.droppedOut():
		return text.T("Rejoin to keep your wins")
	case r.parted != nil:
		return r.online.explain(r.parted).title
	case r.watching() && lobby.Paired() && !s.samePair():
		return text.Facts(text.Format("Next: %s against %s", r.name(lobby.Players[0]), r.name(lobby.Players[1])), r.watchingNote())
	case r.watching():
		return r.watchingNote()
	case rival.ID == 0:
		return ""
	case rival.Silent:
		return text.Format("%s does not answer", r.name(rival.ID))
	case r.ready():
		return text.Format("Waiting for %s", r.name(rival.ID))
	case !s.samePair():
		return text.Format("Next you play %s", r.name(rival.ID))
	case r.changes() != nil:
		return text.T("The terms have changed")
	case lobby.Ready[1-r.net.Seat()]:
		return text.Format("%s wants a rematch", r.name(rival.ID))
	}
	return ""
}

func (sequel) Tick() {}

func (s sequel) Handle(signal *input.Signal) bool {
	r := s.contest.room
	if ui.Action(signal) != input.Back {
		return false
	}
	if r.kit.Sound.Play(sound.MenuBack); r.parted != nil {
		r.online.leave()
	} else {
		r.showLobby()
	}
	return true
}
