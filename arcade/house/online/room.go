package online

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"isodrop/arcade/data/config"
	"isodrop/arcade/data/store"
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

// room is this machine's stay in a room. It turns what netplay reports into screens, sounds and the event log.
type room struct {
	connection
	doorman
	news
	online *Online
	kit    *ui.Kit
	net    *netplay.Room
	visit  store.Visit // a host has only its stake

	ticks     int
	shown     netplay.Lobby // as the screens last had it
	known     terms         // as this machine's player last saw them
	autoReady bool
	contest   *contest // the match under way or the last one, until the lobby is shown again
	questions []question
	parted    error // why a visitor's host is gone

	met  map[int]netplay.Person // by ID, also after they have gone
	gone map[int]error          // and why they did, which only the host knows
}

func (o *Online) newRoom(c connection, how entrance) *room {
	r := &room{connection: c, online: o, kit: o.parts.Kit, visit: how.visit, autoReady: how.ready, met: map[int]netplay.Person{}, gone: map[int]error{}}
	me := o.mySeat(netplay.HostID) // a visitor's own number comes with the lobby
	if c.door == nil {
		r.net = netplay.NewVisitor(line{c.host}, netplay.Visit{Me: me, Ticket: r.visit.Ticket, Left: matchLeft(&r.visit.Stake)})
		return r
	}
	r.net = netplay.NewHost(netplay.HostOptions{Me: me, Rules: o.parts.Prefs.Config().Rules.Engine(), NextSeed: o.parts.Runner.NextSeed, Date: time.Now})
	o.parts.EventLog.Room(c.door.Code().String(), c.door.WatchCode().String())
	r.enter()
	return r
}

// mySeat is this machine's player, who is player 1 of the settings, given their ID in the room.
func (o *Online) mySeat(id int) netplay.Seat {
	cfg, spec := o.parts.Prefs.Config(), o.parts.Player
	me := netplay.Seat{Name: numbered(cfg.Players[0].Name, id), Kind: spec.String(), Player: cfg.Setup(engine.Versus, 0).Players[0]}
	if !spec.Human() {
		// A computer has the side's own handicap, and nobody's help.
		side := o.parts.Prefs.Settings.Config()
		if me.Name, me.Player = spec.Name(), side.Setup(engine.Versus, 0).Players[0]; side.Players[0].NeedsHelp {
			me.Player.Assist = 0
		}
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

// numbered tells apart those who have kept the name that every game starts with.
func numbered(name string, id int) string {
	if name == config.Default(config.PlayerKey(0, "name")) {
		return strings.TrimSuffix(name, "1") + strconv.Itoa(max(id, netplay.HostID))
	}
	return name
}

// watching reports whether this machine has no seat in the next match.
func (r *room) watching() bool { return r.net.Seat() == engine.NoSeat }

// name is of anyone who is, or has been, in the room.
func (r *room) name(id int) string {
	p := cmp.Or(r.net.Lobby().Person(id), r.met[id])
	return shownName(numbered(p.Name, id), p.Kind)
}

// shownName takes the kind of seat, or "" where that is not known yet.
func shownName(name, kind string) string {
	return cmp.Or(play.ShownName(name, play.LevelOf(kind)), text.T("Nameless"))
}

func (r *room) enter() {
	r.online.endAttempt()
	r.net.SetSeat(r.online.mySeat(r.net.Lobby().Me))
	r.known, r.visit.Host = r.terms(), r.name(netplay.HostID)
	r.keepVisit()
	r.showLobby()
}

func (r *room) tick() {
	if r.ticks++; r.door != nil {
		r.answerDoor()
	}
	if r.autoReady && r.rival().ID != 0 && !r.ready() {
		r.known = r.terms()
		r.net.SetReady(true)
	}
	notices := r.net.Step(r.online.parts.Clock.Now)
	if r.contest != nil {
		r.contest.follow()
	}
	for _, notice := range notices {
		r.take(notice)
	}
	if r.online.room != r { // a notice has closed it
		return
	}
	r.online.parts.Runner.Follow()
	r.followLobby()
	r.withdrawQuestions()
	r.settleStake()
	if r.ageSpeech(); r.ticks%(ui.Second/2) == 0 { // the ping, and the seconds of a wait
		r.kit.Stack.Changed()
	}
	if r.online.attempt != nil && r.ticks > lobbyPatience {
		r.online.fail(link.ErrNoAnswer)
	}
}

func (r *room) followLobby() {
	lobby := r.net.Lobby()
	if *lobby == r.shown {
		return
	}
	for _, p := range lobby.Everyone() {
		if p.Admitted {
			r.met[p.ID] = p
		}
	}
	r.tellComingsAndGoings(&r.shown, lobby)
	r.shown = *lobby
	r.kit.Stack.Changed()
}

func (r *room) take(n netplay.Notice) {
	log := r.online.parts.EventLog
	r.kit.Stack.Changed()
	switch n.Kind {
	case netplay.Joined:
		log.Peer("joined")
		r.kit.Sound.Play(sound.Join)
		if r.door == nil {
			r.enter()
		} else if n.Who == r.rival().ID && !r.online.parts.Runner.InMatch() {
			r.showLobby()
		}
	case netplay.Left:
		log.Peer("left")
		if r.door == nil {
			r.part(n.Err)
		} else {
			r.seeOut(n.Who, n.Err)
		}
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
		r.say(n.Who, text.Format("%s: %s", r.name(n.Who), text.T(greetings[n.Greeting])))
	}
}

// part follows the host's going. A match's verdict and results stay up, and say it themselves.
func (r *room) part(why error) {
	o := r.online
	switch r.parted = why; {
	case o.attempt != nil:
		o.fail(why)
	case r.contest != nil:
		r.kit.Sound.Play(sound.Lost)
	case r.droppedOut():
		o.leave()
		lost := o.explain(why)
		r.kit.Sound.Play(sound.Lost)
		r.kit.Ask("rejoin", lost.title, lost.advice, o.rejoinButton(r.visit), ui.Button(text.T("Not yet"), "", nil))
	default:
		o.leave()
		o.tell(o.explain(why))
	}
}

func (r *room) droppedOut() bool { return errors.Is(r.parted, netplay.ErrLost) }

// seeOut follows a visitor's going.
func (r *room) seeOut(id int, why error) {
	r.gone[id] = why
	usual := errors.Is(why, netplay.ErrLeft) || errors.Is(why, netplay.ErrLost) || errors.Is(why, netplay.ErrRemoved)
	if usual {
		return
	}
	if what := r.online.explain(why); r.online.parts.Runner.InMatch() {
		r.say(0, what.title)
	} else {
		r.online.tell(what)
	}
}

// askToLeave asks only if that would end something for someone else.
func (r *room) askToLeave() {
	switch {
	case r.door != nil && len(r.net.Lobby().Everyone()) > 1:
		r.kit.Confirm(text.T("Close the room?"), text.T("Everyone in it is sent away."), text.T("Close it"), r.online.leave)
	case r.door == nil && !r.watching() && r.parted == nil:
		r.kit.Confirm(text.T("Leave the room?"), text.T("Your wins are kept for as long as it stays open."), text.T("Leave"), r.online.leave)
	default:
		r.online.leave()
	}
}

// close gives up a match that is under way, and keeps its replay.
func (r *room) close() {
	if r.net.Leave(); r.contest != nil {
		r.contest.follow()
		r.contest.end()
		r.dropContest()
	}
	path, _ := r.net.Path()
	if mishap := r.droppedOut() || r.parted == nil && path.Silence >= netplay.LongSilence; r.door == nil && r.shown.Revision > 0 && !mishap {
		r.online.endVisit(r.visit)
	}
}

// status is the ping, the path and the audience.
func (r *room) status() string {
	var facts []string
	if path, connected := r.net.Path(); path.Silence >= netplay.LongSilence {
		facts = append(facts, text.Format("No answer for %d s", int(path.Silence.Seconds())))
	} else if connected {
		facts = append(facts, text.Format("Ping %d ms", int(path.RTT.Round(time.Millisecond).Milliseconds())), text.T("Direct"))
		if path.Relayed {
			facts[1] = text.T("Relayed")
		}
	}
	if watchers := len(r.net.Lobby().Watchers()); watchers > 0 {
		facts = append(facts, text.Format("%d watching", watchers))
	}
	return text.Facts(facts...)
}
