package online

import (
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
)

const winnerStaysOn text.Message = "The winner stays on, and the loser gives way to whoever has waited longest."

func asksToPlay(p netplay.Person) bool { return p.WantsTurn && !p.Admitted }

func (r *room) me() netplay.Person { return r.net.Lobby().Person(r.net.Lobby().Me) }

// turnRow is how a visitor who watches gets into the line, and out of it.
func (r *room) turnRow() ui.Item {
	if r.me().WantsTurn {
		return ui.Button(text.T("Only watch"), text.T("Gives up your turn."), func() { r.net.WantTurn(false) })
	}
	return ui.Button(text.T("Ask to play"), text.T(winnerStaysOn), func() { r.net.WantTurn(true) })
}

// watchingNote says where one who has no seat stands.
func (r *room) watchingNote() string {
	switch me := r.me(); {
	case asksToPlay(me):
		return text.T("You have asked to play")
	case me.WantsTurn && r.nextInLine() == me.ID:
		return text.T("You play the next winner")
	case me.WantsTurn:
		return text.T("You are waiting for a turn")
	}
	return text.T("You are watching")
}

// nextInLine is the ID of whoever takes the next loser's place, or 0.
func (r *room) nextInLine() int {
	for _, p := range r.net.Lobby().Watchers() {
		if p.Admitted && p.WantsTurn && !p.Silent {
			return p.ID
		}
	}
	return 0
}

// askAboutAsker puts a watcher's wish to the host. The cursor starts on the refusal, since the press may be meant for a rematch.
func (r *room) askAboutAsker() {
	id := r.askers[0]
	stillAsks := func() bool { return asksToPlay(r.net.Lobby().Person(id)) }
	if r.askers = r.askers[1:]; stillAsks() {
		r.kit.Sound.Play(sound.Join)
		r.askWhile(stillAsks, "turn", text.Format("%s asks to play", r.name(id)), text.T(winnerStaysOn), ui.Button(text.T("Not yet"), "", nil), r.admitButton(id))
	}
}

func (r *room) admitButton(id int) ui.Item {
	return ui.Button(text.T("Let them play"), "", func() { r.net.Admit(id) })
}

func (r *room) removeButton(id int) ui.Item {
	return ui.Button(text.Format("Remove %s", r.name(id)), text.T("Frees their place. The code still lets them in again."), func() { r.net.Remove(id) })
}

// peopleRow leads the host to everyone else in the room.
func (r *room) peopleRow() ui.Item {
	it := ui.Button(text.T("People"), text.T("Let a watcher play, or remove someone."), func() {
		r.kit.OpenMenu(ui.MenuPage{Name: "people", Title: "People", Items: r.peopleRows})
	})
	for _, p := range r.net.Lobby().Everyone() {
		if asksToPlay(p) && it.Value == "" {
			it.Value = text.Format("%s asks to play", r.name(p.ID))
		}
	}
	return it
}

func (r *room) peopleRows() []ui.Item {
	items := []ui.Item{
		ui.Spinner(text.T("Offer watching"), onOrOff(!r.watchingByCodeOnly), text.T("A friend who finds the room full may watch. The watching code always works."),
			func(int) { r.watchingByCodeOnly = !r.watchingByCodeOnly }),
	}
	for _, p := range r.net.Lobby().Everyone() {
		if p.ID == netplay.HostID {
			continue
		}
		it := ui.Button(r.name(p.ID), text.T("Let a watcher play, or remove someone."), func() { r.askAbout(p) })
		it.Value = text.Facts(text.Format("%d wins", p.Wins), r.standing(p))
		items = append(items, it)
	}
	return items
}

func (r *room) askAbout(p netplay.Person) {
	choices, message := []ui.Item{ui.Button(text.T("Cancel"), "", nil)}, r.standing(p)
	if asksToPlay(p) {
		choices, message = append(choices, r.admitButton(p.ID)), text.T(winnerStaysOn)
	}
	stillHere := func() bool { return r.net.Lobby().Person(p.ID).ID != 0 }
	r.askWhile(stillHere, "person", r.name(p.ID), message, append(choices, r.removeButton(p.ID))...)
}

func (r *room) standing(p netplay.Person) string {
	switch lobby := r.net.Lobby(); {
	case p.Silent:
		return text.T("No answer")
	case p.ID == lobby.Players[0], p.ID == lobby.Players[1]:
		return text.T("Plays next")
	case asksToPlay(p):
		return text.T("Asks to play")
	case p.WantsTurn:
		return text.T("Waits for a turn")
	}
	return text.T("Watching")
}
