package online

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"isodrop/arcade/data/config"
	"isodrop/arcade/link"
	"isodrop/arcade/match/netplay"
	"isodrop/arcade/screen/play"
	"isodrop/arcade/screen/ui"
	"isodrop/arcade/sound"
	"isodrop/arcade/text"
	"isodrop/engine"
	"isodrop/engine/bot"
)

// lobbyPatience is how long a visitor who has been let in waits for the host's first word.
const lobbyPatience = 15 * ui.Second

// longSilence is more than a sound connection is ever quiet for.
const longSilence = 3 * time.Second

var greetings = [netplay.Greetings]text.Message{"Hello!", "Good luck!", "Nice one!", "Good game!", "One more?", "I have to go."}

// room is this machine's stay in a room. It turns what netplay reports into screens, sounds and the event log.
type room struct {
	connection
	doorman
	online *Online
	kit    *ui.Kit
	net    *netplay.Room

	ticks     int
	shown     netplay.Lobby // as the screens last had it
	autoReady bool
	contest   *contest // the match under way or the last one, until the lobby is shown again
	parted    error    // why the other side is gone
	otherName string   // which outlasts the guest
}

func (o *Online) newRoom(c connection, how entrance) *room {
	r := &room{connection: c, online: o, kit: o.parts.Kit, autoReady: how.ready}
	switch {
	case c.door != nil:
		r.net = netplay.NewHost(netplay.HostOptions{
			Me: o.mySeat(0), Rules: o.parts.Prefs.Config().Rules.Engine(), NextSeed: o.parts.Runner.NextSeed, Date: time.Now,
		})
		o.parts.EventLog.Room(c.door.Code().String(), c.door.WatchCode().String())
		r.enter()
	case c.host.Role() == link.Watcher:
		r.net = netplay.NewWatcher(line{c.host})
	default:
		r.net = netplay.NewGuest(line{c.host}, o.mySeat(1))
	}
	return r
}

// mySeat is this machine's player: player 1 of the settings, on whichever seat.
func (o *Online) mySeat(seat engine.Seat) netplay.Seat {
	cfg, spec := o.parts.Prefs.Config(), o.parts.Player
	me := netplay.Seat{Name: cfg.Players[0].Name, Kind: spec.String(), Player: cfg.Setup(engine.Versus, 0).Players[0]}
	if seat == 1 && me.Name == config.Default(config.PlayerKey(0, "name")) {
		me.Name = config.Default(config.PlayerKey(1, "name"))
	}
	if !spec.Human() {
		me.Name = spec.Name()
		bot.TakeOver(&me.Player)
	} else if p, saved := o.parts.Prefs.Seats.Player(0); saved {
		me.Name, me.Colour, me.Emblem, me.Rating = p.Name, p.Colour, p.Emblem, max(p.Rating, 1)
		me.HideRating = !p.ShowsRating()
	}
	if strings.HasPrefix(me.Kind, "tbp:") { //text:exempt a seat
		me.Kind = "tbp" // the command is nobody else's business
	}
	return me
}

func (r *room) watching() bool { return r.net.Seat() == engine.NoSeat }

// seatOn is the seat that is shown on a side, and the other way round.
func (r *room) seatOn(side engine.Seat) engine.Seat { return side ^ max(r.net.Seat(), 0) }

func (r *room) name(seat engine.Seat) string {
	s := r.net.Lobby().Seats[seat]
	return shownName(s.Name, s.Kind)
}

// shownName takes the kind of seat, or "" where that is not known yet.
func shownName(name, kind string) string {
	return cmp.Or(play.ShownName(name, play.LevelOf(kind)), text.T("Nameless"))
}

func (r *room) enter() {
	r.online.endAttempt()
	r.online.parts.Router.Humans = engine.SetOf(0) // every key and pad is for the one board
	r.showLobby()
}

func (r *room) tick() {
	if r.ticks++; r.door != nil {
		r.answerDoor()
	}
	if lobby, seat := r.net.Lobby(), r.net.Seat(); r.autoReady && !r.watching() && lobby.HasGuest && !lobby.Ready[seat] {
		r.net.SetReady(true)
	}
	notices := r.net.Step(r.online.parts.Clock.Now)
	if r.contest != nil {
		r.contest.follow()
	}
	for _, notice := range notices {
		r.take(notice)
	}
	r.online.parts.Runner.Follow()
	if lobby := r.net.Lobby(); lobby != r.shown || r.ticks%(ui.Second/2) == 0 { // the ping, and the seconds of a wait
		if r.shown = lobby; lobby.HasGuest && !r.watching() {
			r.otherName = r.name(1 - r.net.Seat())
		}
		r.kit.Stack.Changed()
	}
	if r.online.attempt != nil && r.ticks > lobbyPatience {
		r.online.fail(link.ErrNoAnswer)
	}
}

func (r *room) take(n netplay.Notice) {
	log := r.online.parts.EventLog
	r.kit.Stack.Changed()
	switch n.Kind {
	case netplay.Joined:
		log.Peer("joined")
		r.kit.Sound.Play(sound.Join)
		if r.parted = nil; r.door == nil {
			r.enter()
		} else if !r.online.parts.Runner.InMatch() {
			r.showLobby()
		}
	case netplay.Left:
		log.Peer("left")
		r.part(n.Err)
	case netplay.Waiting:
		log.Peer("waiting")
	case netplay.Back:
		log.Peer("back")
	case netplay.Started:
		r.autoReady = false
		r.startContest(n.Match)
	case netplay.Ended:
		r.contest.end()
	case netplay.Greeted:
		r.kit.Sound.Play(sound.MenuChange)
		r.kit.Toasts.Notify(text.Format("%s: %s", r.name(n.Seat), text.T(greetings[n.Greeting])))
	}
}

// part follows the other side's going. A match's verdict and results stay up, and say it themselves.
func (r *room) part(why error) {
	o := r.online
	r.parted = why
	switch {
	case o.attempt != nil:
		o.fail(why)
	case r.contest != nil:
		r.kit.Sound.Play(sound.Lost)
	case r.door == nil:
		o.leave()
		o.tell(o.explain(why))
	case errors.Is(why, netplay.ErrLeft), errors.Is(why, netplay.ErrLost):
		r.kit.Sound.Play(sound.Lost)
		r.kit.Toasts.Notify(r.partingNote())
	default:
		o.tell(o.explain(why))
	}
}

func (r *room) partingNote() string {
	switch {
	case r.door != nil && errors.Is(r.parted, netplay.ErrLeft):
		return text.Format("%s has left", r.otherName)
	case r.door != nil && errors.Is(r.parted, netplay.ErrLost):
		return text.Format("The connection to %s was lost", r.otherName)
	}
	return r.online.explain(r.parted).title
}

func (r *room) toggleReady() { r.net.SetReady(!r.net.Lobby().Ready[r.net.Seat()]) }

func (r *room) greetRow() ui.Item {
	return ui.Button(text.T("Say"), text.T("A few words for the other player."), func() {
		var choices []ui.Item
		for number, greeting := range greetings {
			choices = append(choices, ui.Button(text.T(greeting), "", func() { r.net.Greet(number) }))
		}
		r.kit.Ask("say", text.T("Say"), "", choices...)
	})
}

// askToLeave asks only if that would end something for someone else.
func (r *room) askToLeave() {
	switch lobby := r.net.Lobby(); {
	case r.door != nil && (lobby.HasGuest || lobby.Watchers > 0):
		r.kit.Confirm(text.T("Close the room?"), text.T("Everyone in it is sent away."), text.T("Close it"), r.online.leave)
	case r.net.Seat() == 1 && r.parted == nil:
		r.kit.Confirm(text.T("Leave the room?"), text.T("The tally starts again if you come back."), text.T("Leave"), r.online.leave)
	default:
		r.online.leave()
	}
}

// close gives up a match that is under way, and keeps its replay.
func (r *room) close() {
	if r.net.Leave(); r.contest != nil {
		r.contest.follow()
		r.contest.end()
	}
}

// status is the ping, the path and the audience.
func (r *room) status() string {
	var facts []string
	if path := r.net.Path(); path.Silence > longSilence {
		facts = append(facts, text.Format("No answer for %d s", int(path.Silence.Seconds())))
	} else if r.parted == nil && (r.door == nil || r.net.Lobby().HasGuest) {
		facts = append(facts, text.Format("Ping %d ms", int(path.RTT.Round(time.Millisecond).Milliseconds())), text.T("Direct"))
		if path.Relayed {
			facts[1] = text.T("Relayed")
		}
	}
	if watchers := r.net.Lobby().Watchers; watchers > 0 {
		facts = append(facts, text.Format("%d watching", watchers))
	}
	return text.Facts(facts...)
}
