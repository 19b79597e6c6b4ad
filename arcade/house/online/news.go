package online

import (
	"errors"
	"slices"

	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

var greetings = [netplay.Greetings]text.Message{"Hello!", "Good luck!", "Nice one!", "Good game!", "One more?", "I have to go."}

// How long a speech shows, alone and with another waiting, and how many may wait.
const (
	speechTicks, hurriedTicks = 4 * ui.Second, 2 * ui.Second
	mostSpeeches              = 4
)

// news is what the lobby and the results say of the people in a room, in turn.
type news struct {
	speeches []speech
	age      int // of the first
}

type speech struct {
	who   int // an ID, or 0 for the game itself
	words string
}

// say falls back on a toast where no speech can be seen. After a verdict it waits for the results.
func (r *room) say(who int, words string) {
	verdict := r.online.parts.Runner.InMatch() && r.contest != nil && r.contest.Over()
	if !verdict && !slices.Contains([]string{"lobby", "results", "say"}, r.kit.Stack.Top().Name()) {
		r.kit.Toasts.Notify(words)
	} else if len(r.speeches) < mostSpeeches {
		r.speeches = append(r.speeches, speech{who, words})
		r.kit.Stack.Changed()
	}
}

func (r *room) ageSpeech() {
	if len(r.speeches) == 0 || r.online.parts.Runner.InMatch() {
		return
	}
	if r.age++; r.age >= speechTicks || r.age >= hurriedTicks && len(r.speeches) > 1 {
		r.speeches, r.age = r.speeches[1:], 0
		r.kit.Stack.Changed()
	}
}

// speech is for a page that shows two people, from the left.
func (r *room) speech(sides [2]int) pages.Speech {
	if len(r.speeches) == 0 {
		return pages.Speech{}
	}
	s := pages.Speech{Words: r.speeches[0].words, Side: engine.NoSeat}
	if side := slices.Index(sides[:], r.speeches[0].who); side >= 0 && sides[side] != 0 {
		s.Side = engine.Seat(side)
	}
	return s
}

func (r *room) greetRow() ui.Item {
	return ui.Button(text.T("Say"), text.T("A few words for everyone in the room."), func() {
		var choices []ui.Item
		for number, greeting := range greetings {
			choices = append(choices, ui.Button(text.T(greeting), "", func() { r.net.Greet(number) }))
		}
		r.kit.Ask("say", text.T("Say"), "", choices...)
	})
}

// tellComingsAndGoings compares the lobby with the one before. Those who only watch come and go unannounced.
func (r *room) tellComingsAndGoings(was, now *netplay.Lobby) {
	for _, p := range was.Everyone() {
		if p.Admitted && now.Person(p.ID).ID == 0 && r.contest == nil { // the results say it themselves
			r.kit.Sound.Play(sound.Lost)
			r.say(0, r.goneNote(p.ID))
		}
	}
	for _, p := range now.Everyone() {
		switch before := was.Person(p.ID); {
		case was.Revision == 0:
		case p.ID == now.Me && p.Admitted && !before.Admitted:
			r.say(0, text.T("The host lets you play"))
		case p.ID == now.Me:
		case p.Admitted && p.Visits > max(before.Visits, 1):
			r.say(0, text.Format("%s is back", r.name(p.ID)))
		case asksToPlay(p) && !asksToPlay(before) && r.door != nil && !slices.Contains(r.askers, p.ID):
			r.askers = append(r.askers, p.ID)
		}
	}
}

func (r *room) goneNote(id int) string {
	if errors.Is(r.gone[id], netplay.ErrLost) {
		return text.Format("The connection to %s was lost", r.name(id))
	}
	return text.Format("%s has left", r.name(id))
}
